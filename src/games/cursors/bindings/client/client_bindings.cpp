// What the page does to a client.
#include "engine/bindings/js.h"
#include "games/cursors/view/client.h"

namespace yard::cursors {
namespace {

js::Array<js::Bytes> take_outgoing(Client& client) { return js::array_of(client.take_outgoing(), js::copy_of); }
void resize(Client& client, Vec2 size, float covered) { client.camera().resize(size, covered); }
void turn_wheel(Client& client, float steps, Vec2 pixel) { client.camera().zoom_by_steps(steps, pixel); }
void vote(Client& client, bool is_yes) { client.send(CastVote{is_yes}); }
void set_collision(Client& client, bool is_on) { client.send(SetCollision{is_on}); }
void set_wrapping(Client& client, bool is_on) { client.send(SetWrapping{is_on}); }

}  // namespace

EMSCRIPTEN_BINDINGS(cursors_client) {
    emscripten::class_<Client>("Client")
        .smart_ptr_constructor("SharedClient", &std::make_shared<Client>)
        .function("receive(bytes)", js::adapt<&Client::receive>)
        .function("loseRoom", &Client::lose_room)
        .function("takeOutgoing", js::adapt<take_outgoing>)
        .function("takeCompletedLevel", &Client::take_completed_level)
        .function("puzzleCount", &Client::puzzle_count)
        .function("press(contact)", js::adapt<&Client::press>)
        .function("move(contact)", js::adapt<&Client::move>)
        .function("lift(contact)", js::adapt<&Client::lift>)
        .function("letGo", &Client::let_go)
        .function("leave", &Client::leave)
        .function("resize(size, coveredHeight)", js::adapt<resize>)
        .function("turnWheel(steps, pixel)", js::adapt<turn_wheel>)
        .function("framePuzzle", &Client::frame_puzzle)
        .function("advance(elapsedSeconds)", &Client::advance)
        .function("proposeLevel(level)", &Client::propose_level)
        .function("vote(isYes)", &vote)
        .function("setCollision(isOn)", &set_collision)
        .function("setWrapping(isOn)", &set_wrapping)
        .function("geometrySerial", &Client::geometry_serial);
    emscripten::constant("protocolVersion", protocol_version);
}

}  // namespace yard::cursors
