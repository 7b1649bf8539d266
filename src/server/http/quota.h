// quota.h: counts what each client holds, up to a limit. For one thread.
#pragma once

#include <map>
#include <memory>

#include "server/common/ip_address.h"

namespace yard::server {

class Quota {
    using Counts = std::map<IpAddress, int>;

    struct Release {
        Counts::iterator entry;

        void operator()(Counts* counts) const {
            if (--entry->second == 0) counts->erase(entry);
        }
    };

public:
    /// One share, given back on destruction; null if refused. It must not outlive its quota.
    using Ticket = std::unique_ptr<Counts, Release>;

    /// The limit is at least 1.
    explicit Quota(int limit) : limit_(limit) {}

    /// Without a client, everyone draws on the same count.
    [[nodiscard]] Ticket take(const IpAddress& client = {}) {
        const auto entry = counts_.try_emplace(subscriber_of(client)).first;
        if (entry->second >= limit_) return nullptr;
        ++entry->second;
        return {&counts_, Release{entry}};
    }

private:
    int limit_;
    Counts counts_;
};

}  // namespace yard::server
