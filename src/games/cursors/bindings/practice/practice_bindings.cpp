// Solo practice. Its module also has everything that a room's has.
#include "engine/bindings/js.h"
#include "games/cursors/practice/practice.h"

namespace yard::cursors {
namespace {

using ClientHandle = js::Typed<"Client">;
using Pins = js::Typed<"Readonly<Point>[]">;

std::shared_ptr<Practice> start(unsigned level) { return std::make_shared<Practice>(level); }

/// The handle keeps the practice alive.
ClientHandle client_of(const std::shared_ptr<Practice>& practice) {
    return emscripten::val(std::shared_ptr<Client>(practice, &practice->client()));
}

Pins pins_of(const Practice& practice) {
    return js::array_of(practice.pins(), [](const Practice::Pin& pin) { return pin.pointer; });
}

}  // namespace

EMSCRIPTEN_BINDINGS(cursors_practice) {
    js::declare<ClientHandle, Pins>();

    emscripten::class_<Practice>("Practice")
        .smart_ptr_constructor("SharedPractice", &start)
        .function("press(contact)", &Practice::press)
        .function("lift(contact, pins)", &Practice::lift)
        .function("letGo", &Practice::let_go)
        .function("pin", &Practice::pin)
        .function("pins", &pins_of)
        .function("advance(elapsedSeconds)", &Practice::advance)
        .function("load(level)", &Practice::load)
        .function("sandboxLevel", &Practice::sandbox_level)
        .function("setSandboxMass(mass)", &Practice::set_sandbox_mass);
    emscripten::function("clientOf(practice)", &client_of);
    emscripten::constant("maxPins", static_cast<int>(Practice::max_pins));
    emscripten::constant("minSandboxMass", Practice::min_sandbox_mass);
    emscripten::constant("maxSandboxMass", Practice::max_sandbox_mass);
}

}  // namespace yard::cursors
