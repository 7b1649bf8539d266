#include "server/pads/forwarder.h"

#include <ranges>
#include <utility>

#include "server/common/log.h"
#include "server/common/refusal_log.h"
#include "server/pads/protocol.h"

namespace yard::pads {
namespace {

using namespace std::chrono_literals;
using net::CloseReason;
using server::Socket;

/// Thumbs make a third of that. The burst is what arrives at once when a stalled network recovers.
constexpr auto message_interval = 16ms;
constexpr auto burst_memory = 3s;
/// A phone in use speaks four times a second, but a locked one may keep its socket for minutes.
constexpr auto silence_before_giving_way = 5s;

server::Body report(Report type, std::string_view content) {
    return server::make_body(static_cast<char>(type) + std::string(content));
}

}  // namespace

void Forwarder::enter(Socket& socket, const Device& device, Time now) {
    make_room_for(device, now);
    server::Quota::Ticket ticket = per_address_.take(device.address);
    if (!ticket)
        server::log_refusal("a phone or its screen, since its address has too many", "--max-pads-per-client",
                            to_string(device.address));
    if (!ticket || !has_room_for(device)) return socket.close(std::to_underlying(CloseReason::RoomFull));

    members_.emplace(&socket, Member{device, std::move(ticket), {message_interval, burst_memory}, now});
    Group& group = groups_[device.code];
    (device.phone_id.empty() ? group.screen : group.phones[device.phone_id]) = &socket;
    report_presence_to(group);
}

void Forwarder::receive(Socket& socket, std::string_view bytes, Time now) {
    const auto found = members_.find(&socket);
    if (found == members_.end()) return;
    Member& sender = found->second;
    sender.last_heard = now;
    const bool is_flood = !sender.rate.allows(now);
    if (!is_flood && forward(sender.device, bytes)) return;
    log(server::LogLevel::Info, "{} lost its socket: it sent {}", to_string(sender.device.address),
        is_flood ? "too many messages for a pad" : "what is no message of a pad");
    dismiss(socket, CloseReason::Misbehaved);
}

void Forwarder::leave(Socket& socket) {
    const auto leaver = members_.extract(&socket);
    if (!leaver) return;
    const Device& device = leaver.mapped().device;
    Group& group = groups_.at(device.code);
    if (device.phone_id.empty()) group.screen = nullptr;
    group.phones.erase(device.phone_id);
    if (group.screen || !group.phones.empty()) return report_presence_to(group);
    groups_.erase(device.code);
}

void Forwarder::report_presence() const {
    for (const Group& group : groups_ | std::views::values) report_presence_to(group);
}

void Forwarder::make_room_for(const Device& device, Time now) {
    const auto found = groups_.find(device.code);
    if (found == groups_.end()) return;
    const auto& [screen, phones] = found->second;
    if (device.phone_id.empty()) {
        if (screen) dismiss(*screen, CloseReason::TakenOver);
    } else if (const auto older = phones.find(device.phone_id); older != phones.end()) {
        dismiss(*older->second, CloseReason::TakenOver);
    } else if (phones.size() == max_phones) {
        const auto last_heard = [this](Socket* phone) { return members_.at(phone).last_heard; };
        Socket* quietest = std::ranges::min(phones | std::views::values, {}, last_heard);
        if (now - last_heard(quietest) >= silence_before_giving_way) dismiss(*quietest, CloseReason::Idle);
    }
}

bool Forwarder::has_room_for(const Device& device) const {
    if (const auto found = groups_.find(device.code); found != groups_.end())
        return device.phone_id.empty() || found->second.phones.size() < max_phones;
    if (groups_.size() < max_groups_) return true;
    server::log_refusal("a screen for phones, since the server has too many", "--max-pad-screens");
    return false;
}

bool Forwarder::forward(const Device& sender, std::string_view bytes) const {
    const Group& group = groups_.at(sender.code);
    if (!sender.phone_id.empty()) {
        if (bytes.size() != buttons_bytes) return false;
        if (group.screen) group.screen->send(report(Report::Forwarded, sender.phone_id + std::string(bytes)));
        return true;
    }
    if (bytes.size() <= id_length || bytes.size() > id_length + max_note_bytes) return false;
    // The phone may have only just gone.
    if (const auto phone = group.phones.find(bytes.substr(0, id_length)); phone != group.phones.end())
        phone->second->send(report(Report::Forwarded, bytes.substr(id_length)));
    return true;
}

void Forwarder::dismiss(Socket& socket, CloseReason reason) {
    socket.close(std::to_underlying(reason));
    leave(socket);
}

void Forwarder::report_presence_to(const Group& group) {
    const server::Body to_phones = report(Report::Presence, std::string(1, group.screen ? '\1' : '\0'));
    std::string ids;
    for (const auto& [id, phone] : group.phones) {
        phone->send_latest(to_phones);
        ids += id;
    }
    if (group.screen) group.screen->send_latest(report(Report::Presence, ids));
}

}  // namespace yard::pads
