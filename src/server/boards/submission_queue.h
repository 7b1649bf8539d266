// submission_queue.h: rate-limits the runs and maps that players send, and queues them for the checker.
#pragma once

#include <mutex>
#include <set>

#include "server/auth/accounts.h"
#include "server/checker/job.h"
#include "server/common/worker.h"
#include "server/http/message.h"
#include "server/http/options.h"

namespace yard::boards {

struct Submission {
    storage::AccountId sender = 0;
    const char* what = "";  ///< Such as "replay", for the refusal of one that is too large.
    std::size_t max_bytes = 0;
    /// Runs when its turn comes, on a thread that may wait for the checker. It may use the store.
    std::function<server::Response(std::string upload)> process;
};

/// Any thread may call it. It must outlive the Server that gets its answers.
class SubmissionQueue {
public:
    SubmissionQueue(storage::BoardStore& store, const server::SubmissionLimits& limits, auth::Clock clock);

    /// Nothing is read from a sender who is over a limit. Blocks on the store.
    [[nodiscard]] server::Answer receive(Submission submission);
    /// Waits for those in progress, and drops the rest.
    void stop() { queue_.stop(); }

private:
    /// Counts against its account until the last copy is destroyed. Null if the account has too many.
    using Slot = std::shared_ptr<void>;
    [[nodiscard]] Slot take_slot(storage::AccountId sender);

    storage::BoardStore& store_;
    storage::SubmissionRate rate_;
    auth::Clock clock_;
    std::mutex mutex_;
    std::multiset<storage::AccountId> senders_;
    server::Worker queue_;  ///< Last, since its jobs hold slots.
};

[[nodiscard]] server::Response refusal_reply(const checker::Refusal& refusal);

}  // namespace yard::boards
