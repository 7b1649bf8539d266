// lead_clock.h: the moment of the server's future that a client plays, just far enough ahead for its inputs to arrive
// in time.
#pragma once

#include <cstdint>
#include <deque>

namespace yard::net {

/// Times are in the server's ticks.
class LeadClock {
public:
    void advance(double elapsed_s);
    /// Starts again ahead of the server's newest tick, if it is not.
    void keep_ahead_of(double tick);

    /// The inputs of the ticks before `end` have gone out, and were due to go this long ago.
    void note_sent(std::uint32_t end, double ticks_ago);
    /// The server had the inputs before `heard` when it ran the ticks before `served`.
    void note_heard(std::uint32_t heard, std::uint32_t served);

    [[nodiscard]] double tick() const { return clock_ + lead_; }

private:
    struct Sending {
        std::uint32_t end;
        double clock;
    };

    double clock_ = 0;  ///< This machine's.
    double lead_ = 0;
    double goal_ = 0;
    std::deque<Sending> sendings_;
    std::deque<double> leads_needed_;  ///< By each recent input.
};

}  // namespace yard::net
