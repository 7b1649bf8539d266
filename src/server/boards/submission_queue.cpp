#include "server/boards/submission_queue.h"

#include <utility>

#include "engine/core/text.h"
#include "server/auth/replies.h"
#include "server/common/refusal_log.h"

namespace yard::boards {
namespace {

using checker::Fault;
using server::Status;

/// So that no one account can fill the queue, or keep others waiting for long.
constexpr std::size_t max_slots_per_account = 2;

Status status_of(Fault fault) {
    switch (fault) {
        case Fault::Unreadable: return Status::BadRequest;
        case Fault::TooLarge: return Status::ContentTooLarge;
        case Fault::Unacceptable: return Status::UnprocessableContent;
        case Fault::NotChecked: return Status::Unavailable;
    }
    std::unreachable();
}

server::Response unavailable(std::string_view message) { return auth::error_reply(Status::Unavailable, message); }

}  // namespace

SubmissionQueue::SubmissionQueue(storage::BoardStore& store, const server::SubmissionLimits& limits, auth::Clock clock)
    : store_(store),
      rate_{.limit = limits.max_per_minute, .period = std::chrono::minutes(1)},
      clock_(std::move(clock)),
      queue_(limits.checkers, limits.max_waiting) {}

server::Answer SubmissionQueue::receive(Submission submission) {
    const Slot slot = take_slot(submission.sender);
    if (!slot) return auth::error_reply(Status::TooManyRequests, "What you sent earlier is still being checked.");
    if (!store_.count_submission(submission.sender, rate_, clock_())) {
        server::log_refusal("a run or a map, since its sender has sent too many", "--max-submission-rate");
        return auth::error_reply(Status::TooManyRequests,
                                 printed("You can send %d runs or maps a minute. Try again shortly.", rate_.limit));
    }
    const auto enqueue = [this, slot, process = std::move(submission.process)](std::string body) {
        // Shared, since the job is copied on its way to the queue.
        const auto upload = std::make_shared<std::string>(std::move(body));
        return auth::defer_to_store(
            queue_, [slot, process, upload] { return process(std::move(*upload)); }, unavailable,
            "--max-waiting-checks");
    };
    return server::Upload{.max_bytes = submission.max_bytes,
                          .then = enqueue,
                          .if_too_large = refusal_reply(checker::too_large(submission.what, submission.max_bytes))};
}

SubmissionQueue::Slot SubmissionQueue::take_slot(storage::AccountId sender) {
    const std::scoped_lock lock(mutex_);
    if (senders_.count(sender) >= max_slots_per_account) return nullptr;
    return {this, [entry = senders_.insert(sender)](SubmissionQueue* submissions) {
                const std::scoped_lock releasing(submissions->mutex_);
                submissions->senders_.erase(entry);
            }};
}

server::Response refusal_reply(const checker::Refusal& refusal) {
    return auth::error_reply(status_of(refusal.fault), refusal.message);
}

}  // namespace yard::boards
