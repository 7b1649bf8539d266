#include "games/cursors/online/hosted_room.h"

#include <utility>

#include "games/cursors/common/protocol.h"

namespace yard::cursors {
namespace {

rooms::LoadedGame load_named_room(const net::RoomSave& save, net::Outbox& outbox) {
    if (is_newer_save(save.level, save.bytes)) return {};
    auto hosted = std::make_unique<HostedRoom>(save.level, outbox);
    std::string fault = save.bytes.empty() ? "" : hosted->room().restore(save.bytes).error_or("");
    return {std::move(hosted), std::move(fault)};
}

/// A message starts with its type, which is its place in the variant.
bool is_snapshot(std::string_view bytes) {
    static const auto type = static_cast<char>(ServerMessage(Snapshot{}).index());
    return bytes.starts_with(type);
}

}  // namespace

const rooms::RoomKind named_room{
    .name = "cursors", .protocol_version = protocol_version, .load = load_named_room, .is_snapshot = is_snapshot};

void HostedRoom::join(const net::Player& player) {
    greet(player.key, ids_[player.key] = room_.join({static_cast<AccountId>(player.key), player.name, player.colour}));
}

void HostedRoom::add_watcher(net::PlayerKey player) { greet(player, Welcome::watcher); }

void HostedRoom::leave(net::PlayerKey player) {
    if (const auto seat = ids_.extract(player)) room_.leave(seat.mapped());
}

bool HostedRoom::receive(net::PlayerKey player, std::string_view bytes) {
    const std::optional<ClientMessage> message = decode_client_message(bytes);
    if (message) receive(player, *message);
    return message.has_value();
}

void HostedRoom::receive(net::PlayerKey player, const ClientMessage& message) {
    if (const auto seat = ids_.find(player); seat != ids_.end()) room_.receive(seat->second, message);
}

void HostedRoom::tick() {
    room_.step();
    for (ServerMessage& message : room_.take_messages()) outbox_.send_to_all(encode(std::move(message)));

    Snapshot snapshot = room_.snapshot();
    snapshot.is_unsaved = outbox_.is_unsaved();
    const Progress progress{snapshot.level, snapshot.is_complete};
    if (std::exchange(progress_, progress) != progress) outbox_.save_soon();
    outbox_.send_snapshot(encode(std::move(snapshot)));
}

void HostedRoom::greet(net::PlayerKey player, PlayerId id) {
    for (ServerMessage& message : room_.greeting_for(id)) outbox_.send(player, encode(std::move(message)));
}

}  // namespace yard::cursors
