// scenarios.h: what `load` can measure. Each gives JSON, which bench/server.ts turns into figures.
#pragma once

#include <nlohmann/json.hpp>

namespace yard::bench {

/// Who comes beside the players.
enum class Disturbance : std::uint8_t { None, BadClients, Submissions };

/// How late the ticks are with 1,000 players on one core.
[[nodiscard]] nlohmann::json measure_punctuality(const std::string& program, Disturbance disturbance);

/// The CPU time that a server takes for players in rooms of 8, and what it gives them for it.
[[nodiscard]] nlohmann::json measure_our_cost(const std::string& program, std::size_t players);
[[nodiscard]] nlohmann::json measure_bare_cost(const std::string& reading, std::size_t players);
[[nodiscard]] nlohmann::json measure_colyseus_cost(const std::string& node, const std::string& script,
                                                   std::size_t players);

/// How late the ticks are while parties of 8 on one core play round after round of Park.
[[nodiscard]] nlohmann::json measure_parties(const std::string& program, std::size_t players);
/// The same while they race in RC's shop, which the server simulates, and the bytes that each is sent.
[[nodiscard]] nlohmann::json measure_racers(const std::string& program, std::size_t players);
/// What two nodes on that PostgreSQL spend on racing parties, with every guest direct and with every guest relayed.
[[nodiscard]] nlohmann::json measure_relay(const std::string& program, const std::string& database,
                                           std::size_t players);

/// The largest snapshot in a minute of pulling, and the same as JSON.
[[nodiscard]] nlohmann::json measure_snapshot(std::size_t players);

/// The server's memory and descriptors, each minute, while players and rooms come and go.
[[nodiscard]] nlohmann::json measure_soak(const std::string& program, std::size_t minutes);

}  // namespace yard::bench
