// seats.h: which controller drives which player's car, and whose seat is held for a pad that has dropped out.
#pragma once

#include "games/rc/sim/controller_registry.h"
#include "games/rc/sim/venue.h"

namespace yard::rc {

struct Seat {
    Controller controller;
    std::optional<int> steps_held;  ///< While its pad is disconnected: the steps until the seat is freed.
    bool has_returned = false;      ///< Its pad has reconnected, so it counts as used before giving any input.
};

struct SeatChange {
    enum class Kind : std::uint8_t { Joined, Left, Held, Returned };
    Kind kind;
    std::size_t player;
    Controller controller;
};

class Seats {
public:
    static constexpr int hold_steps = 15 * steps_per_second;

    /// In single-player there is one seat, for a pad; the keyboard needs none.
    explicit Seats(bool is_shared) : is_shared_(is_shared) {}

    /// Opens the other seats. The pad that has the first leaves it if it wants another.
    void share(const ControllerRegistry& controllers);
    /// Closes all but this player's, which becomes the first.
    void keep_only(std::size_t player);

    /// Holds or frees the seats of those who have gone, gives a held one back to a newly connected pad of the same
    /// make, and seats whoever else has no place, lowest index first.
    std::vector<SeatChange> follow(const ControllerRegistry& controllers);
    /// Alone, a held seat goes to any pad that the player picks up instead.
    void offer_to(const Controller& pad);
    /// Counts one step of play off each hold. Returns whether one has run out, which `follow` then frees.
    bool count_down();

    [[nodiscard]] const std::optional<Seat>& of(std::size_t player) const { return seats_[player]; }
    [[nodiscard]] bool is_shared() const { return is_shared_; }
    [[nodiscard]] bool is_held(std::size_t player) const;
    /// Nothing if the controller at that index drives no car.
    [[nodiscard]] std::optional<std::size_t> player_of(int index) const;
    [[nodiscard]] int count() const;
    [[nodiscard]] int count_held() const;

private:
    using Changes = std::vector<SeatChange>;

    [[nodiscard]] std::vector<Controller> candidates(const ControllerRegistry& controllers) const;
    void take_back(std::size_t player, std::vector<Controller>& arrivals, bool needs_index, Changes& changes);
    void give(const Controller& controller, std::size_t wanted_player, Changes& changes);

    std::array<std::optional<Seat>, max_seats> seats_;
    std::vector<Controller> known_pads_;  ///< Pads that were already connected, and so cannot be reconnections.
    bool is_shared_;
};

}  // namespace yard::rc
