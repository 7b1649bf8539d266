// snapshots.h: what a room says while its players circle the first level's block and pull it.
#pragma once

#include <string>

namespace yard::bench {

/// As it is sent, and the largest of a minute's play.
[[nodiscard]] std::string snapshot_of_pulling(std::size_t players);

}  // namespace yard::bench
