#include "games/rc/sim/seats.h"

namespace yard::rc {

using enum SeatChange::Kind;

namespace {

/// Starts a hold if the seat's controller is away, or ends one that nobody would come back to. Returns whether the
/// controller has only now gone.
bool check_presence(Seat& seat, const std::vector<Controller>& present, const ControllerRegistry& controllers) {
    if (const auto there = std::ranges::find(present, seat.controller); there != present.end()) {
        seat.controller = *there;
        seat.steps_held.reset();
        return false;
    }
    const bool has_just_gone = !seat.steps_held;
    const bool is_wanted = (seat.controller.is_used || seat.has_returned) && !controllers.is_dropped(seat.controller);
    seat.steps_held = is_wanted ? seat.steps_held.value_or(Seats::hold_steps) : 0;
    return has_just_gone;
}

}  // namespace

void Seats::share(const ControllerRegistry& controllers) {
    is_shared_ = true;
    std::optional<Seat>& first = seats_[0];
    if (first && controllers.wanted_seat_of(first->controller) != 0) first.reset();
}

void Seats::keep_only(std::size_t player) {
    seats_ = {std::optional(seats_[player])};
    is_shared_ = false;
}

std::vector<Controller> Seats::candidates(const ControllerRegistry& controllers) const {
    std::vector<Controller> present = controllers.admitted_pads();
    // Dropping a pad is about sharing the screen. It must not leave someone who plays alone with a dead one.
    if (!is_shared_ && present.empty()) return controllers.pads();
    if (is_shared_ && controllers.keyboard_player) present.emplace(present.begin());
    return present;
}

std::vector<SeatChange> Seats::follow(const ControllerRegistry& controllers) {
    Changes changes;
    const std::vector<Controller> present = candidates(controllers);
    std::vector<Controller> arrivals = present;
    std::erase_if(arrivals, [this](const Controller& pad) { return std::ranges::contains(known_pads_, pad); });
    known_pads_ = controllers.pads();

    std::array<bool, max_seats> has_just_gone{};
    for (std::size_t player = 0; std::optional<Seat> & seat : seats_)
        has_just_gone[player++] = seat && check_presence(*seat, present, controllers);
    // Of two pads of one make, each has its own seat back if the browser gives it its old index.
    for (const bool needs_index : {true, false}) {
        for (std::size_t player = 0; player < max_seats; ++player) take_back(player, arrivals, needs_index, changes);
    }
    for (std::size_t player = 0; player < max_seats; ++player) {
        std::optional<Seat>& seat = seats_[player];
        if (!seat || !seat->steps_held) continue;
        const auto successor = std::ranges::find(arrivals, seat->controller.index, &Controller::index);
        const bool is_replaced = has_just_gone[player] && successor != arrivals.end();
        if (is_replaced || seat->steps_held == 0) {
            changes.push_back({Left, player, seat->controller});
            seat.reset();
            if (is_replaced) give(*successor, player, changes);
        } else if (has_just_gone[player]) {
            changes.push_back({Held, player, seat->controller});
        }
    }
    for (const Controller& controller : present) {
        if (!player_of(controller.index))
            give(controller, is_shared_ ? controllers.wanted_seat_of(controller) : 0, changes);
    }
    return changes;
}

void Seats::take_back(std::size_t player, std::vector<Controller>& arrivals, bool needs_index, Changes& changes) {
    std::optional<Seat>& seat = seats_[player];
    if (!seat || seat->steps_held.value_or(0) == 0) return;
    const auto pad = std::ranges::find_if(arrivals, [&](const Controller& arrival) {
        return arrival.index != Controller::keyboard && arrival.name == seat->controller.name &&
               (!needs_index || arrival.index == seat->controller.index);
    });
    if (pad == arrivals.end()) return;
    seat = {.controller = *pad, .has_returned = true};
    changes.push_back({Returned, player, *pad});
    arrivals.erase(pad);
}

/// That seat if it is free, or else the lowest that is, if any.
void Seats::give(const Controller& controller, std::size_t wanted_player, Changes& changes) {
    std::size_t player = seats_[wanted_player] ? 0 : wanted_player;
    while (player < max_seats && seats_[player]) ++player;
    if (player >= (is_shared_ ? max_seats : 1)) return;
    seats_[player] = Seat{controller};
    changes.push_back({Joined, player, controller});
}

bool Seats::is_held(std::size_t player) const {
    const std::optional<Seat>& seat = seats_[player];
    return seat && seat->steps_held;
}

void Seats::offer_to(const Controller& pad) {
    if (!is_shared_ && is_held(0)) seats_[0] = Seat{pad};
}

bool Seats::count_down() {
    bool has_run_out = false;
    for (std::optional<Seat>& seat : seats_) {
        if (seat && seat->steps_held && --*seat->steps_held == 0) has_run_out = true;
    }
    return has_run_out;
}

std::optional<std::size_t> Seats::player_of(int index) const {
    for (std::size_t player = 0; const std::optional<Seat>& seat : seats_) {
        if (seat && !seat->steps_held && seat->controller.index == index) return player;
        ++player;
    }
    return std::nullopt;
}

int Seats::count() const {
    return static_cast<int>(std::ranges::count_if(seats_, [](const auto& seat) { return seat.has_value(); }));
}

int Seats::count_held() const {
    return static_cast<int>(std::ranges::count_if(seats_, [](const auto& seat) { return seat && seat->steps_held; }));
}

}  // namespace yard::rc
