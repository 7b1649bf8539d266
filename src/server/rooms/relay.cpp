#include "server/rooms/relay.h"

#include <utility>

#include "server/common/log.h"

namespace yard::rooms {
namespace {

/// Both are well within a lease's term, so the player is already trying again when a frozen owner's lease ends.
constexpr std::chrono::seconds answer_timeout{1};
constexpr std::chrono::seconds silence_timeout{2};

}  // namespace

Relay::Relay(const RoomKind& kind, RelayTicket ticket, storage::LeaseHolder owner, std::stop_token stopping,
             server::EventLoop& loop, RoomMetrics& metrics)
    : PlayerSocket(loop, metrics),
      kind_(kind),
      ticket_(std::move(ticket)),
      owner_(std::move(owner)),
      stopping_(std::move(stopping)) {}

void Relay::on_admitted() {
    ++metrics().relayed_players;
    on_stop_.emplace(stopping_, closer(server::going_away));
    const Result<server::Endpoint> address = server::parse_endpoint(owner_.address);
    if (!address) return end(failure(address.error()));
    // on_closing() hangs up, so nothing calls back after it.
    uplink_ = server::open_uplink(loop(), {.callee = *address,
                                           .path = std::string(relay_path),
                                           .secret = owner_.key,
                                           .note = write_ticket(ticket_),
                                           .answer_timeout = answer_timeout,
                                           .silence_timeout = silence_timeout,
                                           .on_message = std::bind_front(&Relay::pass_to_player, this),
                                           .on_end = std::bind_front(&Relay::end, this)});
}

void Relay::on_message(std::string_view bytes) {
    if (bytes.empty()) return socket().close(abuse_code());  // As the room would, but the link cannot carry it.
    if (uplink_) uplink_->send(server::make_body(std::string(bytes)));
}

void Relay::on_closing() {
    --metrics().relayed_players;
    if (uplink_) uplink_->hang_up();
}

void Relay::pass_to_player(std::string_view bytes) {
    const server::Body message = server::make_body(std::string(bytes));
    if (kind_.is_snapshot(bytes)) return socket().send_latest(message);
    socket().send(message);
}

void Relay::end(const Result<std::uint16_t>& ending) {
    if (!ending) {
        ++metrics().failed_relays;
        log(server::LogLevel::Warning, "Cannot relay to room {} at {}: {}", kind_.label_of(ticket_.room),
            owner_.address, ending.error());
    }
    socket().close(ending.value_or(server::try_again_later));
}

}  // namespace yard::rooms
