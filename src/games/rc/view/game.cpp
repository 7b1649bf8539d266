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

Game::Game(Venue venue, VenueScene venue_scene, std::shared_ptr<ControllerRegistry> controllers)
    : venue_(std::move(venue)), view_(venue_, std::move(venue_scene)), controllers_(std::move(controllers)) {
    view_.update(nullptr, nullptr, 0, {});
}

bool Game::offers(Mode mode) const { return !rules_of(mode).can_end() || !venue_.checkpoints.empty(); }

Result<void> Game::start(Mode mode) {
    if (!offers(mode)) return failure("A Park map is for free roaming only.");
    if (!records_.is_open(mode)) return failure("That challenge is still locked.");
    clear_round();
    const bool keeps_players =
        session_ && (session_->round().rules().mode == mode ||
                     (session_->round().rules().is_multiplayer && rules_of(mode).is_multiplayer));
    if (keeps_players) {
        session_->begin(mode);
    } else {
        session_.reset();  // First, so that two worlds are never held at once.
        session_ = std::make_unique<Session>(venue_, mode, *controllers_);
    }
    return {};
}

void Game::return_to_menu() {
    if (session_ && session_->round().rules().is_multiplayer) updates_.notes.emplace_back("ended");
    session_.reset();
    for (Ghosts& ghosts : ghosts_) ghosts.set_rival(std::nullopt);
    clear_round();
}

void Game::clear_round() {
    result_.reset();
    messages_ = {};
    view_.clear_round();
}

void Game::set_pads(std::vector<Controller> pads) {
    controllers_->set_pads(std::move(pads));
    if (session_) session_->reseat();
}

void Game::on_pad_input(int pad) {
    controllers_->set_used(pad, true);
    if (session_) session_->on_pad_input(pad);
}

void Game::mark_duplicate(int pad) {
    controllers_->set_used(pad, false);
    if (session_) session_->reseat();
}

int Game::advance(double elapsed_s, std::span<const Command> commands, const Display& display) {
    const int steps = session_ ? session_->advance(elapsed_s, commands) : 0;
    for (Message& message : messages_) message.steps_left = std::max(message.steps_left - steps, 0);
    if (session_) handle_updates(display);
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

void Game::handle_updates(const Display& display) {
    Session::Updates updates = session_->take_updates();
    if (updates.became_multiplayer) {
        updates_.notes.emplace_back("started");
        messages_ = {};
    }
    for (const SeatChange& change : updates.seat_changes) {
        updates_.notes.push_back(note_of(change));
        messages_[change.player] = {};
    }
    if (updates.became_single_player) updates_.notes.emplace_back("ended");
    const Round& round = session_->round();
    for (const Event& event : updates.events) {
        if (!display.reduced_motion) view_.show(event);
        show_message(event.player, message_for(event, round));
        const Racer* racer = round.racer(event.player);
        updates_.cues.push_back({event.kind, event.player, std::min(event.amount / chassis::top_speed_mps, 1.0f),
                                 racer != nullptr && racer->car.up().y < 0});
    }
    if (round.has_ended() && !result_) finish_round(std::move(updates.finished_run));
}

void Game::show_message(std::size_t player, std::string text) {
    if (!text.empty()) messages_[player] = {std::move(text), message_steps};
}

std::string_view Game::message(std::size_t player) const {
    return messages_[player].steps_left > 0 ? std::string_view(messages_[player].text) : "";
}

void Game::finish_round(std::optional<Replay> run) {
    const Mode mode = session_->round().rules().mode;
    const RoundResult& result = result_.emplace(result_of(session_->round(), records_));
    if (!run || !result.is_won) return;
    if (result.unlocked) show_message(0, std::string(rules_of(*result.unlocked).name) + " unlocked");
    records_.offer(mode, {static_cast<int>(run->outcome.steps), static_cast<int>(run->outcome.score)});
    updates_.won_run = std::move(run);
    updates_.mode = mode;
}

Result<void> Game::set_rival(std::string_view ghost_bytes) {
    return load_ghost(ghost_bytes).transform([this](Replay ghost) {
        if (session_) ghosts_of(session_->round().rules().mode).set_rival(std::move(ghost));
    });
}

bool Game::offer_ghost(Mode mode, std::string_view run_bytes) {
    Result<Replay> run = load_ghost(run_bytes);
    return run && rules_of(mode).is_challenge() &&
           ghosts_of(mode).offer(std::move(*run), simulation, fingerprint_of(venue_, mode));
}

}  // namespace yard::rc
