// attempt_limit.h: how often one address may try to sign in. It is told the time. For one thread.
#pragma once

#include <chrono>
#include <map>

#include "server/ip_address.h"

namespace yard::gate {

class AttemptLimit {
public:
    /// Counts the attempt. Every count starts again on the minute.
    [[nodiscard]] bool allows(const server::IpAddress& client, std::chrono::sys_seconds now) {
        if (const auto minute = std::chrono::floor<std::chrono::minutes>(now); minute != minute_) {
            minute_ = minute;
            counts_.clear();
        }
        const server::IpAddress subscriber = subscriber_of(client);
        if (counts_.size() >= max_clients && !counts_.contains(subscriber)) return false;
        return ++counts_[subscriber] <= max_attempts;
    }

private:
    static constexpr int max_attempts = 10;
    static constexpr std::size_t max_clients = 100'000;  ///< Far more than could be hashed for in a minute.

    std::chrono::sys_time<std::chrono::minutes> minute_;
    std::map<server::IpAddress, int> counts_;
};

}  // namespace yard::gate
