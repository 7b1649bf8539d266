#include "server/http/send_queue.h"

#include <algorithm>
#include <utility>

namespace yard::server {

bool SendQueue::push(Body message, Delivery delivery) {
    if (delivery == Delivery::Latest) {
        // The new one goes to the back, since it may depend on what was queued after the stale one.
        if (const auto stale = std::ranges::find(entries_, delivery, &Entry::delivery); stale != entries_.end()) {
            bytes_ -= stale->message->size();
            entries_.erase(stale);
        }
    }
    if (bytes_ + message->size() > max_bytes_) return false;
    bytes_ += message->size();
    entries_.push_back({std::move(message), delivery});
    return true;
}

Body SendQueue::pop() {
    if (entries_.empty()) return nullptr;
    Body message = std::move(entries_.front().message);
    entries_.pop_front();
    bytes_ -= message->size();
    return message;
}

}  // namespace yard::server
