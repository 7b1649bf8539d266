// uplink.h: a WebSocket of binary messages that this server opens to another, which is expected to speak often.
#pragma once

#include "core/result.h"
#include "server/event_loop.h"
#include "server/message.h"

namespace yard::server {

struct Call {
    Endpoint callee;
    std::string target;
    Header countersign;  ///< What the response must carry. Until it has, no message passes either way.
    std::chrono::milliseconds answer_timeout;   ///< To connect and shake hands.
    std::chrono::milliseconds silence_timeout;  ///< Between the callee's messages.
    std::function<void(std::string_view bytes)> on_message;
    /// Once, with the callee's close code or else what went wrong. Not after hang_up().
    std::function<void(const Result<std::uint16_t>& ending)> on_end;
};

/// For its loop only. No call blocks or calls back, and once it has ended they do nothing.
class Uplink {
public:
    virtual ~Uplink() = default;

    /// Arrives, and in order, or else the link ends. It waits for the handshake if need be.
    virtual void send(Body message) = 0;
    virtual void hang_up() = 0;
};

/// Call it on the loop.
[[nodiscard]] std::shared_ptr<Uplink> dial(EventLoop& loop, Call call);

}  // namespace yard::server
