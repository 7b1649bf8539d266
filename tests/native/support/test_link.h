// test_link.h: one direction of a TCP connection over a poor network, in simulated time.
#pragma once

#include <deque>
#include <string>
#include <vector>

#include "engine/core/random.h"

namespace yard::test {

struct Network {
    double round_trip_s = 0;
    double jitter_s = 0;  ///< The round trip varies by this much either way.
    double loss = 0;      ///< The share of packets that are lost. Each stalls all that follow until it is sent again.
    double stall_s = 0.3;
};

class Link {
public:
    Link(const Network& network, std::uint64_t seed) : network_(network), random_(seed) {}

    void send(std::string bytes, double now_s) {
        double due_s = now_s + (network_.round_trip_s + network_.jitter_s * random_.between(-1, 1)) / 2;
        if (random_.between(0, 1) < network_.loss) due_s += network_.stall_s;
        last_due_s_ = std::max(last_due_s_, due_s);
        bytes_sent += bytes.size();
        ++messages_sent;
        in_flight_.emplace_back(last_due_s_, std::move(bytes));
    }

    /// Nothing that is sent from now arrives before then.
    void stall_until(double time_s) { last_due_s_ = std::max(last_due_s_, time_s); }
    void cut() { in_flight_.clear(); }

    std::vector<std::string> take_arrivals(double now_s) {
        std::vector<std::string> arrivals;
        for (; !in_flight_.empty() && in_flight_.front().first <= now_s; in_flight_.pop_front())
            arrivals.push_back(std::move(in_flight_.front().second));
        return arrivals;
    }

    std::size_t bytes_sent = 0;
    std::size_t messages_sent = 0;

private:
    Network network_;
    Random random_;
    double last_due_s_ = 0;
    std::deque<std::pair<double, std::string>> in_flight_;
};

}  // namespace yard::test
