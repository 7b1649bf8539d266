// Solo practice. Its module also has the client's bindings.
#include "engine/bindings/js.h"
#include "games/cursors/practice/practice.h"

namespace yard::cursors {
namespace {

std::shared_ptr<Practice> start(unsigned level) { return std::make_shared<Practice>(level); }

/// The handle keeps the practice alive.
std::shared_ptr<Client> client_of(const std::shared_ptr<Practice>& practice) { return {practice, &practice->client()}; }

js::Array<Vec2> pins_of(const Practice& practice) { return js::array_of(practice.pins(), &Practice::Pin::pointer); }

}  // namespace

EMSCRIPTEN_BINDINGS(cursors_practice) {
    emscripten::class_<Practice>("Practice")
        .smart_ptr_constructor("SharedPractice", &start)
        .function("press(contact)", js::adapt<&Practice::press>)
        .function("lift(contact, pins)", js::adapt<&Practice::lift>)
        .function("letGo", &Practice::let_go)
        .function("pin", &Practice::pin)
        .function("pins", js::adapt<pins_of>)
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
