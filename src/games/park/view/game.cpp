#include "games/park/view/game.h"

#include "games/park/sim/ghost.h"

namespace yard::park {
namespace {

constexpr float linger_s = 1.5f;
/// A stall must not pause something that has no pause menu.
constexpr double max_watched_frame_s = 0.25;

}  // namespace

Game::Game(std::shared_ptr<const Course> course) : course_(std::move(course)), player_(course_), sensor_(*course_) {}

void Game::restart() {
    player_.restart();
    stop_watching();
}

Result<bool> Game::race(std::string_view run_bytes) {
    Result<Replay> ghost = load_ghost(*course_, run_bytes);
    if (!ghost) return failure(ghost.error());
    if (ghost_ && !outranks(*ghost, *ghost_, course_->fingerprint)) return false;
    ghost_ = std::move(*ghost);
    return true;
}

Result<void> Game::take_on(std::string_view ghost_bytes) {
    return load_ghost(*course_, ghost_bytes).transform([this](Replay ghost) { rival_ = std::move(ghost); });
}

std::optional<int> Game::score_to_beat() const {
    return raced().transform([](const Replay& ghost) { return static_cast<int>(ghost.outcome.score); });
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
    if (watched_ && watched_->phase() != Phase::Playing) seconds_since_watched_ended_ += elapsed_s;
    if (watched_ && seconds_since_watched_ended_ > linger_s) stop_watching();
    if (watched_) {
        elapsed_s = std::min(elapsed_s, max_watched_frame_s);
        watched_->advance(elapsed_s, {});
    }
    const int steps = watched_ ? 0 : player_.advance(elapsed_s, input);
    const std::optional<Replay>& ghost = raced();
    view_.update(std::min(elapsed_s, stall_s), display, ghost && !watched_ ? &*ghost : nullptr);
    return steps;
}

Dashboard Game::dashboard() const {
    Dashboard dashboard = dashboard_of(shown());
    dashboard.is_watching = watched_.has_value();
    dashboard.closeness = sensor_.closeness(shown().car_pose(), shown().attempt().world().motion());
    return dashboard;
}

}  // namespace yard::park
