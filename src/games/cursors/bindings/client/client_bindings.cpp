// What the page does to a client.
#include "engine/bindings/js.h"
#include "games/cursors/view/client.h"

namespace yard::cursors {
namespace {

using Messages = js::Typed<"Uint8Array<ArrayBuffer>[]">;
using CloseReasonName = js::Typed<
    "'reload' | 'takenOver' | 'signedOut' | 'noSuchRoom' | 'roomFull' | 'misbehaved' | 'newerSave' | undefined">;

CloseReasonName close_reason_of(int close_code) {
    constexpr std::array names{"reload", "takenOver", "signedOut", "noSuchRoom", "roomFull", "misbehaved", "newerSave"};
    static_assert(std::to_underlying(CloseReason::NewerSave) - std::to_underlying(CloseReason::Reload) + 1 ==
                  names.size());
    const auto index = static_cast<std::size_t>(close_code - std::to_underlying(CloseReason::Reload));
    return index < names.size() ? js::text(names[index]) : emscripten::val::undefined();
}

bool receive(Client& client, const std::string& bytes) { return client.receive(bytes); }
Messages take_outgoing(Client& client) { return js::array_of(client.take_outgoing(), js::copy_of); }
void resize(Client& client, Vec2 size, float covered) { client.camera().resize(size, covered); }
void turn_wheel(Client& client, float steps, Vec2 pixel) { client.camera().zoom_by_steps(steps, pixel); }
void vote(Client& client, bool is_yes) { client.send(CastVote{is_yes}); }
void set_collision(Client& client, bool is_on) { client.send(SetCollision{is_on}); }
void set_wrapping(Client& client, bool is_on) { client.send(SetWrapping{is_on}); }

}  // namespace

EMSCRIPTEN_BINDINGS(cursors_client) {
    js::declare<Messages, CloseReasonName>();

    emscripten::value_object<Vec2>("Point").field("x", &Vec2::x).field("y", &Vec2::y);
    emscripten::value_object<Contact>("Contact")
        .field("id", &Contact::id)
        .field("pixel", &Contact::pixel)
        .field("isTouch", &Contact::is_touch)
        .field("seconds", &Contact::time_s);

    emscripten::class_<Client>("Client")
        .smart_ptr_constructor("SharedClient", &std::make_shared<Client>)
        .function("receive(bytes)", &receive)
        .function("loseRoom", &Client::lose_room)
        .function("takeOutgoing", &take_outgoing)
        .function("takeCompletedLevel", &Client::take_completed_level)
        .function("puzzleCount", &Client::puzzle_count)
        .function("press(contact)", &Client::press)
        .function("move(contact)", &Client::move)
        .function("lift(contact)", &Client::lift)
        .function("letGo", &Client::let_go)
        .function("leave", &Client::leave)
        .function("resize(size, coveredHeight)", &resize)
        .function("turnWheel(steps, pixel)", &turn_wheel)
        .function("framePuzzle", &Client::frame_puzzle)
        .function("advance(elapsedSeconds)", &Client::advance)
        .function("proposeLevel(level)", &Client::propose_level)
        .function("vote(isYes)", &vote)
        .function("setCollision(isOn)", &set_collision)
        .function("setWrapping(isOn)", &set_wrapping)
        .function("geometrySerial", &Client::geometry_serial);
    emscripten::function("closeReasonOf(closeCode)", &close_reason_of);
    emscripten::constant("protocolVersion", protocol_version);
}

}  // namespace yard::cursors
