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

Game::Place::Place(Setting setting) : venue(std::move(setting.venue)), view(venue, std::move(setting.venue_scene)) {}

Game::Game(Venue venue, VenueScene venue_scene, std::shared_ptr<ControllerRegistry> controllers, Navigator::Method aim)
    : home_({std::move(venue), std::move(venue_scene)}), aim_(aim), controllers_(std::move(controllers)) {
    home_.view.update(nullptr, nullptr, 0, {});
}

bool Game::offers(Mode mode) const {
    const Rules& rules = rules_of(mode);
    if (rules.can_end() && rules.is_on_track != (venue().circuit != nullptr)) return false;
    if (rules.has_ball) return make_pitch_ != nullptr || !venue().goals.empty();
    return !rules.can_end() || !venue().checkpoints.empty();
}

Result<void> Game::start(Mode mode) {
    if (!offers(mode)) return failure("A Park map is for free roaming only.");
    if (!records_.is_open(mode)) return failure("That challenge is still locked.");
    const Rules& rules = rules_of(mode);
    const bool needs_pitch = rules.has_ball && venue().goals.empty();
    if (needs_pitch && !pitch_) pitch_ = std::make_unique<Place>(make_pitch_());
    place_ = needs_pitch ? pitch_.get() : &home_;
    clear_round();
    const Rules* before = local_ ? &local_->round().rules() : nullptr;
    if (before != nullptr && (before->mode == mode || (before->is_multiplayer && rules.is_multiplayer))) {
        local_->begin(place_->venue, mode);
    } else {
        local_.reset();  // First, so that two worlds are never held at once.
        local_ = std::make_unique<LocalSession>(place_->venue, mode, *controllers_, field_.get());
    }
    return {};
}

void Game::return_to_menu() {
    if (local_ && local_->round().rules().is_multiplayer) updates_.notes.emplace_back("ended");
    local_.reset();
    for (Ghosts& ghosts : ghosts_) ghosts.set_rival(std::nullopt);
    place_ = &home_;
    clear_round();
}

void Game::clear_round() {
    result_.reset();
    messages_ = {};
    place_->view.clear_round();
}

void Game::set_pads(std::vector<Controller> pads) {
    controllers_->set_pads(std::move(pads));
    if (session() != nullptr) session()->reseat();
}

void Game::on_pad_input(int pad) {
    controllers_->set_used(pad, true);
    if (session() != nullptr) session()->on_pad_input(pad);
}

void Game::mark_duplicate(int pad) {
    controllers_->set_used(pad, false);
    if (session() != nullptr) session()->reseat();
}

int Game::advance(double elapsed_s, std::span<const Command> commands, const Display& display) {
    const int steps = session() != nullptr ? session()->advance(elapsed_s, commands) : 0;
    for (Message& message : messages_) message.steps_left = std::max(message.steps_left - steps, 0);
    if (session() != nullptr) handle_updates(display);
    aim_arrows();
    place_->view.update(session(), ghost(), unless_stalled(elapsed_s), display);
    return steps;
}

const Replay* Game::ghost() const {
    return session() != nullptr ? ghosts_[std::to_underlying(session()->round().rules().mode)].raced() : nullptr;
}

void Game::aim_arrows() {
    for (std::size_t player = 0; player < max_seats; ++player) {
        const std::optional<std::size_t> racer = session() != nullptr ? session()->racer_seen_by(player) : std::nullopt;
        aims_[player] =
            racer ? (place_->navigator.*aim_)(session()->round(), *session()->round().racer(*racer)) : std::nullopt;
    }
}

PanelHud Game::hud(std::size_t panel) const {
    return hud_of(*session(), view(), panel, aims_[view().panels()[panel].player]);
}

void Game::handle_updates(const Display& display) {
    Session::Updates updates = session()->take_updates();
    if (updates.became_multiplayer) {
        updates_.notes.emplace_back("started");
        messages_ = {};
    }
    for (const SeatChange& change : updates.seat_changes) {
        updates_.notes.push_back(note_of(change));
        messages_[change.player] = {};
    }
    if (updates.became_single_player) updates_.notes.emplace_back("ended");
    for (const Event& event : updates.events) {
        if (!display.reduced_motion) place_->view.show(event);
        announce(event);
    }
    if (session()->round().has_ended() && !result_) finish_round(std::move(updates.finished_run));
}

/// To whoever sees the car that it happened to. What is everyone's is heard once.
void Game::announce(const Event& event) {
    const Round& round = session()->round();
    const Racer* subject = event.racer ? round.racer(*event.racer) : nullptr;
    const bool is_everyones =
        !event.racer || (event.kind == Event::Kind::Won && (subject == nullptr || !subject->is_rival));
    if (is_everyones) updates_.cues.push_back({event.kind});
    for (std::size_t player = 0; player < max_seats; ++player) {
        const std::optional<std::size_t> racer = session()->racer_seen_by(player);
        if (!racer || (!is_everyones && racer != event.racer)) continue;
        show_message(player, message_for(event, round, *racer));
        if (is_everyones) continue;
        updates_.cues.push_back({event.kind, player, std::min(event.amount / chassis::top_speed_mps, 1.0f),
                                 round.racer(*racer)->car.up().y < 0});
    }
}

void Game::show_message(std::size_t player, std::string text) {
    if (!text.empty()) messages_[player] = {std::move(text), message_steps};
}

std::string_view Game::message(std::size_t player) const {
    return messages_[player].steps_left > 0 ? std::string_view(messages_[player].text) : "";
}

void Game::finish_round(std::optional<Replay> run) {
    const Mode mode = session()->round().rules().mode;
    const RoundResult& result = result_.emplace(result_of(session()->round(), records_, session()->liveries()));
    if (!run || !result.is_won) return;
    if (result.unlocked) show_message(0, std::string(rules_of(*result.unlocked).name) + " unlocked");
    records_.offer(mode, {static_cast<int>(run->outcome.steps), static_cast<int>(run->outcome.score)});
    updates_.won_run = std::move(run);
    updates_.mode = mode;
}

Result<void> Game::set_rival(std::string_view ghost_bytes) {
    return load_ghost(ghost_bytes).transform([this](Replay ghost) {
        if (session() != nullptr) ghosts_of(session()->round().rules().mode).set_rival(std::move(ghost));
    });
}

bool Game::offer_ghost(Mode mode, std::string_view run_bytes) {
    Result<Replay> run = load_ghost(run_bytes);
    return run && rules_of(mode).is_challenge() &&
           ghosts_of(mode).offer(std::move(*run), simulation, fingerprint_of(venue(), mode));
}

}  // namespace yard::rc
