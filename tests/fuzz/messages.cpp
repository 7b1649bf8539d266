// A series of messages, each after its length. They go to a Cursors room and to a client, to both ends of a link
// between nodes, and to both ends of the checker's socket.
#include "games/cursors/common/protocol.h"
#include "games/cursors/sim/room.h"
#include "games/cursors/view/picture.h"
#include "series.h"
#include "server/checker/wire.h"
#include "server/cipher/channel.h"
#include "server/rooms/relay_ticket.h"
#include "target.h"

namespace yard::fuzz {
namespace {

using namespace cursors;

constexpr std::string_view node_key = "key";

/// Whatever a player sends, the room's answers can be read, and its save restored.
bool feed_room(const Series& series) {
    std::vector<ClientMessage> messages;
    for (const std::string& bytes : series) {
        if (const auto message = decode_client_message(bytes)) messages.push_back(*message);
    }
    if (messages.empty()) return false;
    Room room;
    const PlayerId player = room.join({1, "Ada"});
    for (const ClientMessage& message : messages) {
        check_round_trip(message, decode_client_message);
        room.receive(player, message);
        room.step();
        for (const ServerMessage& news : room.take_messages()) require(decode_server_message(encode(news)).has_value());
        require(decode_server_message(encode(room.snapshot())).has_value());
    }
    require(Room().restore(room.save()).has_value());
    return true;
}

/// After each message, the player tries to take hold of the first body, or lets go.
bool feed_client(const Series& series) {
    Client client;
    bool has_heard = false;
    for (const std::string& bytes : series) {
        const std::optional<ServerMessage> message = decode_server_message(bytes);
        if (!message) continue;
        check_round_trip(*message, decode_server_message);
        has_heard = client.receive(bytes);
        client.advance(0.04);
        const Picture picture = picture_of(client);
        if (picture.bodies.empty()) continue;
        const Camera& camera = client.camera();
        const Contact contact{.pixel = (picture.bodies[0].label - camera.to_world(Vec2(0))) * camera.zoom()};
        client.is_idle() ? client.press(contact) : client.lift(contact);
    }
    return has_heard;
}

/// Nothing that was made without the key gets through.
bool feed_relay(const std::string& bytes) {
    cipher::Acceptor acceptor{std::string(node_key)};
    require(!acceptor.accept(acceptor.challenge() + bytes));
    std::ignore = cipher::answer_challenge(node_key, bytes, "");
    require(!cipher::Channel({}, {}).open(bytes) && !cipher::Channel({}, {}).open_last(bytes));
    const rooms::RelayTicket ticket = rooms::read_ticket(bytes);
    require(write_ticket(rooms::read_ticket(write_ticket(ticket))) == write_ticket(ticket));
    return !ticket.room.empty();
}

bool feed_checker(const std::string& bytes) {
    const std::optional<checker::JobRequest> request = checker::decode_request(bytes);
    if (request) {
        const std::string written = encode_request(request->job, request->limits);
        const std::optional<checker::JobRequest> again = checker::decode_request(written);
        require(again && encode_request(again->job, again->limits) == written);
    }
    const auto answer = checker::decode_answer(bytes);
    if (answer)
        require(checker::decode_answer(encode_answer(*answer)).transform(checker::encode_answer) ==
                encode_answer(*answer));
    return request || answer;
}

/// What each side sends while a player drags the first body of a level, whistles and calls a vote.
std::pair<Series, Series> play(std::uint32_t level) {
    Room room(built_in_levels(), level);
    const PlayerId player = room.join({1, "Ada"});
    room.join({2, "Bob"});
    const Snapshot start = room.snapshot();
    const bool has_wires = !start.wire_ends.empty();
    const Vec2 place = has_wires ? start.wire_ends[0].position : start.bodies[0].position();
    Series said{encode(ProposeLevel{static_cast<std::int32_t>(level)}), encode(SetCollision{})};
    Series heard;
    for (const ServerMessage& message : room.greeting_for(player)) heard.push_back(encode(message));
    for (const ClientMessage& message : std::initializer_list<ClientMessage>{
             SetWrapping{true}, Grab{{has_wires ? Target::Kind::WireEnd : Target::Kind::Body}, place},
             Move{place + 400.0f}, Whistle{place}, Release{}, ProposeReset{}}) {
        said.push_back(encode(message));
        room.receive(player, message);
        room.step();
        heard.push_back(encode(room.snapshot()));
    }
    return {said, heard};
}

}  // namespace

bool feed(std::string_view bytes) {
    const Series series = split(bytes);
    if (series.empty()) return false;
    return feed_room(series) + feed_client(series) + feed_relay(series[0]) + feed_checker(series[0]) > 0;
}

std::vector<std::string> seeds() {
    std::vector<std::string> all{
        joined({rooms::write_ticket({"cursors", "main", "1", "a hash"})}),
        joined({checker::encode_request({.game = "park", .level = "map", .replay = "run"}, {1, 2, 3})}),
        joined({checker::encode_answer(checker::JobResult{})})};
    for (std::uint32_t level = 1; level <= built_in_levels().size(); ++level) {
        const auto [said, heard] = play(level);
        all.insert(all.end(), {joined(said), joined(heard)});
    }
    return all;
}

}  // namespace yard::fuzz
