// uplink.h: an encrypted WebSocket that this server opens to another, which is expected to send often. See link.h.
#pragma once

#include "engine/core/result.h"
#include "server/http/event_loop.h"
#include "server/http/message.h"

namespace yard::server {

struct UplinkOptions {
    Endpoint callee;
    std::string path;                           ///< The only one of these three that can be read on the way.
    std::string secret;                         ///< The callee's.
    std::string note;                           ///< What the callee needs in order to take the call.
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

    /// Arrives, and in order, or else the link ends. It waits for the handshake if need be. It may not be empty.
    virtual void send(Body message) = 0;
    virtual void hang_up() = 0;
};

/// Call it on the loop.
[[nodiscard]] std::shared_ptr<Uplink> open_uplink(EventLoop& loop, UplinkOptions options);

}  // namespace yard::server
