// controller_registry.h: the connected controllers, and which of them are opted out. It outlives every session.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/rc/sim/venue.h"

namespace yard::rc {

struct Controller {
    static constexpr int keyboard = -1;  ///< Includes the touch screen.

    int index = keyboard;  ///< The browser's, which may have gaps.
    int connection = 0;    ///< Differs from that of any pad that had the index before.
    std::string name;      ///< The model's name, which is the only way to recognise a pad that reconnects.
    bool is_used = false;  ///< It has given input, so there is a player behind it.

    bool operator==(const Controller& other) const { return index == other.index && connection == other.connection; }
};

class ControllerRegistry {
public:
    /// The keyboard's player number in multiplayer, if it has joined.
    std::optional<std::size_t> keyboard_player;

    /// The pad that last had each seat, on an earlier page. It has the same one again, if that is free.
    std::array<std::optional<int>, max_seats> former_pads;

    [[nodiscard]] std::size_t wanted_seat_of(const Controller& controller) const;

    /// All the pads that can be read.
    void set_pads(std::vector<Controller> pads);
    void set_used(int index, bool is_used);

    /// A pad stays out until it is admitted, even if it is plugged in again at the same index.
    void drop(const Controller& controller);
    void admit(int index);
    [[nodiscard]] bool is_dropped(const Controller& controller) const;

    // Each is sorted by index.
    [[nodiscard]] const std::vector<Controller>& pads() const { return pads_; }
    [[nodiscard]] std::vector<Controller> admitted_pads() const;
    [[nodiscard]] std::vector<Controller> dropped_pads() const;

private:
    std::vector<Controller> pads_;
    std::vector<Controller> dropped_;
};

}  // namespace yard::rc
