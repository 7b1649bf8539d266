// race_messages.h: what is said in a race whose cars do not collide. Each player simulates their own, shows it to the
// others by its poses, and proves its result by its inputs. docs/party-protocol.md gives the bytes.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "engine/core/colour.h"
#include "engine/core/maths.h"

namespace yard::net {

inline constexpr std::uint32_t max_racers = 16;
inline constexpr std::size_t max_vehicle_bytes = 64;

// From a client.

/// Others only draw it, so nothing depends on its being true.
struct CarPose {
    std::uint32_t time_ms = 0;  ///< By its driver's clock.
    Vec3 position{0};
    float heading = 0;  ///< About Y, within half a turn either way.
};

/// In the game's own words. Only the first after each welcome counts.
struct VehicleChoice {
    std::string vehicle;
};

/// Of a replay, in order.
struct RunPart {
    std::string bytes;
    bool is_last = false;
};

/// Each is within a socket's limit on a message.
[[nodiscard]] std::vector<RunPart> parts_of(const std::string& run);

using RacerMessage = std::variant<CarPose, VehicleChoice, RunPart>;

// From the server.

struct RaceWelcome {
    std::uint32_t you = 0;
    bool is_watching = false;
    bool has_run = false;  ///< The server has the player's, and needs no other.
};

struct Racer {
    std::uint32_t id = 0;
    Colour colour = 0;
    std::string vehicle;
};

/// Those who are connected.
struct Field {
    std::vector<Racer> racers;
};

/// Those that have come since the last.
struct Poses {
    struct Entry {
        std::uint32_t racer = 0;
        CarPose pose;
    };

    std::vector<Entry> entries;
};

using RaceMessage = std::variant<RaceWelcome, Field, Poses>;

[[nodiscard]] std::string encode(RacerMessage message);
[[nodiscard]] std::string encode(RaceMessage message);
[[nodiscard]] std::optional<RacerMessage> decode_racer_message(std::string_view bytes);
[[nodiscard]] std::optional<RaceMessage> decode_race_message(std::string_view bytes);

}  // namespace yard::net
