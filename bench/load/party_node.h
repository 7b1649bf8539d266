// party_node.h: the real program, on which anyone may start any number of parties, and its metrics.
#pragma once

#include <map>

#include "server_process.h"

namespace yard::bench {

/// By their names, with any labels and without the prefix.
using Metrics = std::map<std::string, double>;

/// By the server's own count, since a party's messages need not say which tick they are from.
struct Ticks {
    double all;
    double on_time;  ///< Under 10 ms late.
};

class PartyNode {
public:
    /// The option is --data or --database.
    PartyNode(const std::string& program, const std::string& store_option, const std::string& store);

    [[nodiscard]] const ServerProcess& server() const { return server_; }
    /// Gives its pass.
    [[nodiscard]] std::string start_party() const;
    [[nodiscard]] Metrics metrics() const;
    [[nodiscard]] Ticks ticks() const;

private:
    std::uint16_t metrics_port_;
    ServerProcess server_;
};

}  // namespace yard::bench
