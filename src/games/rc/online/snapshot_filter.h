// snapshot_filter.h: chooses what one client's snapshots hold, within its share of bytes. Each body gains priority for
// as long as it is left out, and the faster the nearer it is to a car that the client drives or watches.
#pragma once

#include "games/rc/net/messages.h"

namespace yard::rc {

/// Everything that could be sent for one step.
struct Candidates {
    struct Body {
        std::size_t index;  ///< A racer, or from max_racers on, an entry of the toys.
        Vec3 place;
        float weight;
        std::size_t bytes;
    };

    /// With `has_ball`, the toys matter as much as the cars.
    Candidates(Snapshot everything, bool has_ball);

    Snapshot whole;
    std::vector<Body> bodies;
};

class SnapshotFilter {
public:
    /// With the messages in between, and the headers of WebSocket, TCP and IP, it comes to under 6 kB a second.
    static constexpr int bytes_per_snapshot = 300;

    explicit SnapshotFilter(std::size_t toy_count) : priorities_(max_racers + toy_count) {}

    /// For any other message, which takes from the same share.
    void spend(std::size_t bytes);
    /// `followed` has a bit for each racer that the client drives or watches. Those and the cars near them always go.
    [[nodiscard]] Snapshot choose(const Candidates& candidates, std::uint32_t followed);

private:
    std::vector<float> priorities_;  ///< By racer, and then by toy.
    int allowance_ = 0;
};

}  // namespace yard::rc
