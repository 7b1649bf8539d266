#include "games/park/view/game.h"

#include "games/park/sim/ghost.h"

namespace yard::park {
namespace {

constexpr float linger_s = 1.5f;

}  // namespace

Game::Game(std::shared_ptr<const Course> course, bool is_test_drive)
    : course_(std::move(course)), player_(course_), is_test_drive_(is_test_drive), sensor_(*course_) {}

void Game::restart() {
    if (race_ && (race_->has_finished() || player_.phase() == Phase::Briefing)) return;
    player_.restart();
    record_change_.reset();
    stop_watching();
}

Result<bool> Game::offer_ghost(std::string_view run_bytes) {
    return load_ghost(*course_, run_bytes).transform([this](Replay ghost) {
        return ghosts_.offer(std::move(ghost), simulation, course_->fingerprint);
    });
}

Result<void> Game::set_rival(std::string_view ghost_bytes) {
    return load_ghost(*course_, ghost_bytes).transform([this](Replay ghost) { ghosts_.set_rival(std::move(ghost)); });
}

std::optional<int> Game::score_to_beat() const {
    const Replay* ghost = ghosts_.raced();
    return ghost != nullptr ? std::optional<int>(ghost->outcome.score) : std::nullopt;
}

void Game::record_campaign_win(Campaign& campaign, std::size_t level) {
    compare_with(campaign.best(level));
    campaign.record(level, player_.attempt().score());
}

void Game::compare_with(std::optional<int> best) {
    previous_best_ = best;
    record_change_ = keep_best(best, player_.attempt().score(), std::greater());
}

Result<void> Game::watch(std::string_view replay_bytes) {
    const Result<Replay> run = decode_replay(replay_bytes);
    if (!run) return failure(run.error());
    if (Result<void> runnable = check_runnable(*course_, *run); !runnable) return runnable;
    player_.pause();
    view_.show(watched_.emplace(course_, *run), &*run);
    seconds_since_watched_ended_ = 0;
    return {};
}

void Game::stop_watching() {
    view_.show(player_);
    watched_.reset();
}

int Game::advance(double elapsed_s, Input input, const Display& display) {
    if (watched_ && watched_->phase() != Phase::Playing) seconds_since_watched_ended_ += unless_stalled(elapsed_s);
    if (watched_ && seconds_since_watched_ended_ > linger_s) stop_watching();
    if (watched_) watched_->advance(elapsed_s, {});
    const int steps = watched_ ? 0 : player_.advance(elapsed_s, input);
    if (race_) race_->advance(elapsed_s, player_.car_pose());
    if (race_ && !race_->has_finished() && player_.phase() == Phase::Parked) race_->finish(player_.attempt().replay());
    view_.update(unless_stalled(elapsed_s), display, watched_ ? nullptr : ghosts_.raced(), race_ ? &*race_ : nullptr);
    return steps;
}

Dashboard Game::dashboard() const {
    Dashboard dashboard = dashboard_of(shown());
    dashboard.is_watching = watched_.has_value();
    dashboard.has_win_to_record = player_.phase() == Phase::Parked && !record_change_ && !is_test_drive_;
    dashboard.previous_best = previous_best_;
    dashboard.is_new_best = record_change_ == RecordChange::Improved;
    dashboard.closeness = sensor_.closeness(shown().car_pose(), shown().attempt().world().motion());
    return dashboard;
}

}  // namespace yard::park
