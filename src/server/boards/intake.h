// intake.h: the way in for runs and maps: who may send one just now, and the queue for the checker.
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
    /// Runs when its turn comes, on a thread that is there to wait for the checker. It may use the store.
    std::function<server::Response(std::string upload)> deal_with;
};

/// Any thread may call it. It must outlive the Server that gets its answers.
class Intake {
public:
    Intake(storage::BoardStore& store, const server::SubmissionLimits& limits, auth::Clock clock);

    /// Nothing is read from a sender who is over a limit. Blocks on the store.
    [[nodiscard]] server::Answer receive(Submission submission);
    /// Waits for those being dealt with, and drops the rest.
    void stop() { queue_.stop(); }

private:
    /// Counts against its account until the last copy is destroyed. Null if the account has too many.
    using Place = std::shared_ptr<void>;
    [[nodiscard]] Place take_place(storage::AccountId sender);

    storage::BoardStore& store_;
    storage::SubmissionRate rate_;
    auth::Clock clock_;
    std::mutex mutex_;
    std::multiset<storage::AccountId> senders_;
    server::Worker queue_;  ///< Last, since its jobs hold places.
};

[[nodiscard]] server::Response refusal_reply(const checker::Refusal& refusal);

}  // namespace yard::boards
