#include "kits/hotrod/parts/parts.h"

#include <array>

namespace yard::hotrod {
namespace {

constexpr auto all_kinds = std::to_array<Kind>({
    {"flathead", "engine", "Flathead V8", "Gentle, and never too fast for a bend.", 0.6f},
    {"battery", "battery", "Battery", "Wakes the engine and the lamps.", 0.2f},
    {"whitewall", "wheel", "Whitewall", "The same on track and sand.", 0.44f},
    {"bucket", "seat", "Bucket seat", "One for you. The other is for a friend.", 0.42f},
    {"pipes", "exhaust", "Side pipes", "No faster, but much louder.", 1.18f},
    {"blower", "engine", "Blown V8", "Leaps away, but is heavy on the nose.", 0.7f, {.thrust = 1.85f, .turn = 0.85f}},
    {"turbine",
     "engine",
     "Jet turbine",
     "The fastest, and slow to start or stop.",
     0.7f,
     {.thrust = 1.15f, .drag = 0.48f}},
    {"slick",
     "wheel",
     "Racing slick",
     "Sticks to the track and bogs down in sand.",
     0.44f,
     {.drag = 0.96f, .grip = 1.3f, .sand_drag = 1.7f, .sand_grip = 0.5f}},
    {"knobbly",
     "wheel",
     "Knobbly",
     "Turns tighter anywhere, for a little speed.",
     0.44f,
     {.drag = 1.02f, .grip = 1.45f, .turn = 1.25f}},
    {"cage",
     "cage",
     "Roll cage",
     "Stiffer in the bends, but heavier.",
     0.94f,
     {.thrust = 0.98f, .grip = 1.18f, .turn = 1.12f}},
    {"spoiler", "spoiler", "Spoiler", "More grip, and more drag.", 0.92f, {.drag = 1.03f, .grip = 1.35f}},
    {"pushbar",
     "pushbar",
     "Push bar",
     "Keeps its speed through a knock.",
     0.78f,
     {.thrust = 0.99f, .bump_loss = 0.35f}},
});

consteval KindId kind(std::string_view id) {
    KindId index = 0;
    while (all_kinds.at(index).id != id) ++index;
    return index;
}

constexpr auto all_parts = std::to_array<Part>({
    {kind("flathead"), {{3.7f, -1.1f}, 25}},
    {kind("battery"), {{2.9f, -2.6f}, 60}},
    {kind("whitewall"), {}, 2},
    {kind("whitewall"), {}, 3},
    {kind("whitewall"), {}, 4},
    {kind("whitewall"), {{1.7f, -3.3f}}},
    {kind("bucket"), {{0.2f, -3.6f}, 50}},
    {kind("bucket"), {}, 7},
    {kind("pipes"), {{-1.9f, -2.9f}, 20}},
    // The spares lie at the foot of the heaps.
    {kind("blower"), {{-1.5f, 7.6f}, 70}},
    {kind("turbine"), {{-8.4f, 5.4f}, 20}},
    {kind("slick"), {{2.6f, 7.2f}}},
    {kind("slick"), {{3.6f, 6.9f}}},
    {kind("slick"), {{3.3f, 5.9f}}},
    {kind("slick"), {{4.6f, 6.3f}}},
    {kind("knobbly"), {{-7.4f, -5.2f}}},
    {kind("knobbly"), {{-8.4f, -4.9f}}},
    {kind("knobbly"), {{-6.5f, -5.9f}}},
    {kind("knobbly"), {{-9.4f, -5.3f}}},
    {kind("cage"), {{-10.8f, 4.7f}, 15}},
    {kind("spoiler"), {{0.4f, 7.4f}, 75}},
    {kind("pushbar"), {{-4.9f, -7.1f}, 40}},
});

assembly::Blueprint make_blueprint() {
    assembly::Blueprint made;
    for (const Part& part : all_parts) made.part_types.push_back(all_kinds[part.kind].type);

    const auto socket = [&](std::string_view type, float x, float y, float z) {
        made.sockets.push_back({type, {x, y, z}, 0.55f});
    };
    socket("engine", 1.42f, 1.08f, 0.15f);
    socket("battery", 1.15f, 1.08f, -0.5f);
    socket("wheel", 1.35f, wheel_radius_m, 0.95f);
    socket("wheel", -1.35f, wheel_radius_m, 0.95f);
    socket("wheel", -1.35f, wheel_radius_m, -0.95f);
    socket("wheel", 1.35f, wheel_radius_m, -0.95f);
    socket("seat", -0.2f, 0.67f, 0.36f);
    socket("seat", -0.2f, 0.67f, -0.36f);
    socket("exhaust", 0, 0.35f, 0);
    socket("cage", -0.12f, 1.5f, 0);
    socket("spoiler", -1.55f, 1.435f, 0);
    socket("pushbar", 2.21f, 0.6f, 0);

    const auto row = [&](std::string_view label, std::string_view type, std::size_t needs) {
        made.rows.push_back({label, made.sockets_of(type), needs});
    };
    row("Engine", "engine", 1);
    row("Battery", "battery", 1);
    row("Wheels", "wheel", 4);
    row("Seat", "seat", 1);
    row("Side pipes", "exhaust", 0);
    row("Roll cage", "cage", 0);
    row("Spoiler", "spoiler", 0);
    row("Push bar", "pushbar", 0);
    return made;
}

}  // namespace

std::span<const Kind> kinds() { return all_kinds; }
std::span<const Part> parts() { return all_parts; }

const assembly::Blueprint& blueprint() {
    static const assembly::Blueprint made = make_blueprint();
    return made;
}

}  // namespace yard::hotrod
