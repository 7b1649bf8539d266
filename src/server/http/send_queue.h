// send_queue.h: what waits to go to one client. A slow one skips what is out of date, and never holds much.
#pragma once

#include <cstdint>
#include <deque>

#include "server/http/message.h"

namespace yard::server {

enum class Delivery : std::uint8_t {
    Certain,
    Latest,  ///< Replaced by the next of its kind.
};

class SendQueue {
public:
    explicit SendQueue(std::size_t max_bytes = std::size_t{1024} * 1024) : max_bytes_(max_bytes) {}

    /// False, with the message left out, if the client has fallen too far behind to be kept.
    [[nodiscard]] bool push(Body message, Delivery delivery);
    /// Null if nothing waits.
    [[nodiscard]] Body pop();

private:
    struct Entry {
        Body message;
        Delivery delivery;
    };

    std::size_t max_bytes_;
    std::size_t bytes_ = 0;
    std::deque<Entry> entries_;
};

}  // namespace yard::server
