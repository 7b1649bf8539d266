// messages.h: what is said in an online round. Its steps are numbered from when the server made it, and it stands still
// until the lineup's start. docs/rc-online.md gives the bytes.
#pragma once

#include <variant>

#include "games/rc/net/packing.h"
#include "games/rc/sim/livery.h"

namespace yard::rc {

inline constexpr std::uint32_t max_things = 4096;  ///< Loose ones, or prizes.

// From a client.

using TickInputs = std::array<Input, steps_per_tick>;

/// One for each tick.
struct Controls {
    std::uint32_t tick = 0;
    std::uint32_t seen_tick = 0;  ///< Of the latest snapshot, by which the server measures the delay.
    std::uint32_t viewed = 0;     ///< A bit for each racer that the screen follows.
    /// Each seat that is taken asks for a car.
    std::array<std::optional<TickInputs>, max_seats> seats;
};

// From the server.

struct Welcome {
    std::uint32_t you = 0;
};

struct Driver {
    std::uint32_t member = 0;  ///< Members are numbered from 1, and the server drives the rest.
    std::uint32_t player = 0;  ///< At that member's screen.
    Livery livery;

    [[nodiscard]] bool is_rival() const { return member == 0; }
};

struct Lineup {
    std::array<std::optional<Driver>, max_racers> drivers;
    std::optional<std::uint32_t> start_step;
};

/// A toy that is in neither list is as it was, so one that sleeps costs nothing.
struct ToyChanges {
    struct Rest {
        std::uint32_t toy = 0;
        PackedPose pose;
    };

    std::vector<std::uint32_t> moved;
    std::vector<Rest> rested;
};

/// Each car's round trip, in ticks. None if its driver is away.
struct Delays {
    std::array<std::optional<std::uint32_t>, max_racers> ticks;
};

/// As many of the cars and moving toys as there is room for. It stands alone, so any can be skipped.
struct Snapshot {
    struct CarEntry {
        PackedCar car;
        Input input;  ///< What to expect of it.
    };
    struct ToyEntry {
        std::uint32_t toy = 0;
        PackedBody body;
    };

    std::uint32_t step = 0;
    std::uint32_t steps_played = 0;
    std::uint32_t heard_tick = 0;  ///< The one after the receiver's latest controls.
    std::array<std::optional<CarEntry>, max_racers> cars;
    std::vector<ToyEntry> toys;
};

using ServerMessage = std::variant<Welcome, Lineup, Tally, ToyChanges, Delays, Snapshot>;

[[nodiscard]] std::string encode(Controls controls);
[[nodiscard]] std::string encode(ServerMessage message);
[[nodiscard]] std::optional<Controls> decode_controls(std::string_view bytes);
[[nodiscard]] std::optional<ServerMessage> decode_server_message(std::string_view bytes);

/// What an entry adds to a snapshot.
[[nodiscard]] std::size_t size_of(Snapshot::CarEntry entry);
[[nodiscard]] std::size_t size_of(Snapshot::ToyEntry entry);

}  // namespace yard::rc
