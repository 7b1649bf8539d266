#include "games/rc/view/game.h"

#include "engine/core/text.h"

namespace yard::rc {
namespace {

constexpr int message_steps = 5 * steps_per_second;

std::string note_of(const SeatChange& change) {
    const int pad = change.controller.index;
    const std::string device = pad == Controller::keyboard ? "the keyboard" : printed("pad %d", pad);
    constexpr std::array verbs{"is driven by", "has left with", "is waiting for", "is back with"};
    return printed("P%zu %s %s", change.player + 1, verbs[std::to_underlying(change.kind)], device.c_str());
}

}  // namespace

Game::Game(Venue venue, Set set, std::shared_ptr<Roster> roster)
    : venue_(std::move(venue)), view_(venue_, std::move(set)), roster_(std::move(roster)) {
    view_.update(nullptr, nullptr, 0, {});
}

bool Game::offers(Mode mode) const { return !rules_of(mode).can_end() || !venue_.checkpoints.empty(); }

Result<void> Game::start(Mode mode) {
    if (!offers(mode)) return failure("A Park map is for free roaming only.");
    if (!records_.is_open(mode)) return failure("That challenge is still locked.");
    tidy();
    const bool keeps_players =
        session_ && (session_->round().rules().mode == mode ||
                     (session_->round().rules().is_multiplayer && rules_of(mode).is_multiplayer));
    if (keeps_players) {
        session_->begin(mode);
    } else {
        session_.reset();  // First, so that two worlds are never held at once.
        session_ = std::make_unique<Session>(venue_, mode, *roster_);
    }
    return {};
}

void Game::return_to_menu() {
    if (session_ && session_->round().rules().is_multiplayer) news_.notes.emplace_back("ended");
    session_.reset();
    for (Ghosts& ghosts : ghosts_) ghosts.set_rival(std::nullopt);
    tidy();
}

void Game::tidy() {
    verdict_.reset();
    messages_ = {};
    view_.tidy();
}

void Game::set_pads(std::vector<Controller> pads) {
    roster_->set_pads(std::move(pads));
    if (session_) session_->reseat();
}

void Game::hear_from(int pad) {
    roster_->set_used(pad, true);
    if (session_) session_->hear_from(pad);
}

void Game::disown(int pad) {
    roster_->set_used(pad, false);
    if (session_) session_->reseat();
}

int Game::advance(double elapsed_s, std::span<const Command> commands, const Display& display) {
    const int steps = session_ ? session_->advance(elapsed_s, commands) : 0;
    for (Message& message : messages_) message.steps_left = std::max(message.steps_left - steps, 0);
    if (session_) hear_from_session(display);
    aim_arrows();

    const Replay* ghost = session_ ? ghosts_of(session_->round().rules().mode).raced() : nullptr;
    view_.update(session_.get(), ghost, unless_stalled(elapsed_s), display);
    return steps;
}

void Game::aim_arrows() {
    for (std::size_t player = 0; player < max_players; ++player) {
        const Racer* racer = session_ ? session_->round().racer(player) : nullptr;
        aims_[player] = racer != nullptr ? navigator_.aim(session_->round(), *racer) : std::nullopt;
    }
}

PanelHud Game::hud(std::size_t panel) const {
    return hud_of(*session_, view_, panel, aims_[view_.panels()[panel].player]);
}

void Game::hear_from_session(const Display& display) {
    Session::News news = session_->take_news();
    if (news.became_multiplayer) {
        news_.notes.emplace_back("started");
        messages_ = {};
    }
    for (const SeatChange& change : news.seat_changes) {
        news_.notes.push_back(note_of(change));
        messages_[change.player] = {};
    }
    if (news.became_single_player) news_.notes.emplace_back("ended");
    const Round& round = session_->round();
    for (const Event& event : news.events) {
        if (!display.reduced_motion) view_.show(event);
        tell(event.player, message_for(event, round));
        const Racer* racer = round.racer(event.player);
        news_.cues.push_back({event.kind, event.player, std::min(event.amount / chassis::top_speed_mps, 1.0f),
                              racer != nullptr && racer->car.up().y < 0});
    }
    if (round.has_ended() && !verdict_) judge(std::move(news.finished_run));
}

void Game::tell(std::size_t player, std::string text) {
    if (!text.empty()) messages_[player] = {std::move(text), message_steps};
}

std::string_view Game::message(std::size_t player) const {
    return messages_[player].steps_left > 0 ? std::string_view(messages_[player].text) : "";
}

void Game::judge(std::optional<Replay> run) {
    const Mode mode = session_->round().rules().mode;
    const Verdict& verdict = verdict_.emplace(verdict_on(session_->round(), records_));
    if (!run || !verdict.is_won) return;
    if (verdict.unlocked) tell(0, std::string(rules_of(*verdict.unlocked).name) + " unlocked");
    records_.offer(mode, {static_cast<int>(run->outcome.steps), static_cast<int>(run->outcome.score)});
    news_.won_run = std::move(run);
    news_.mode = mode;
}

Result<void> Game::take_on(std::string_view ghost_bytes) {
    return load_ghost(ghost_bytes).transform([this](Replay ghost) {
 if (session_) ghosts_of(session_->round().rules().mode).set_rival(std::move(ghost)); });
}

bool Game::race(Mode mode, std::string_view run_bytes) {
    Result<Replay> run = load_ghost(run_bytes);
    return run && rules_of(mode).is_challenge() && ghosts_of(mode).offer(std::move(*run), simulation, fingerprint_of(venue_, mode));
}

}  // namespace yard::rc
