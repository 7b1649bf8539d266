// bare_server.h: the least that any WebSocket server of this game must do, with no game in it.
#pragma once

#include <cstdint>

namespace yard::bench {

enum class Reading : std::uint8_t {
    OnArrival,  ///< As a server on any event library does.
    OnTick,     ///< It wakes only 30 times a second, and makes two system calls for each player. None can do with less.
};

/// Prints its address on loopback, and serves until it is killed. Each tick it sends everyone a real snapshot, which
/// never changes.
[[noreturn]] void serve_bare(Reading reading);

}  // namespace yard::bench
