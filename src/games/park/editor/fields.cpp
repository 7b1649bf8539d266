#include "games/park/editor/fields.h"

#include <utility>

#include "kits/town/maps/checks.h"

namespace yard::park::editor {
namespace {

namespace limits = maps::limits;

void road_fields(Form& form, Item& road, const maps::Map& map) {
    DVec2 cell = cell_at(map, road.place());
    form.number("Column", cell.x, limits::cell);
    form.number("Row", cell.y, limits::cell);
    road.position = at_height(map.anchor_of(cell), 0);

    constexpr std::array<std::string_view, 4> rotations{"0°", "90°", "180°", "270°"};
    auto quarters = static_cast<std::size_t>(road.heading_degrees / 90);
    if (form.choice("Rotation", quarters, rotations)) road.heading_degrees = 90.0 * quarters;
}

void size_fields(Form& form, Item& item) {
    if (item.kind == Kind::Surface) {
        form.number("Width", item.size.x, limits::surface_side, "m");
        form.number("Height", item.size.y, limits::surface_side, "m");
        form.number("Length", item.size.z, limits::surface_side, "m");
        return;
    }
    const limits::Range side = item.kind == Kind::Zone ? limits::zone_side : limits::bay_side;
    form.number("Width", item.size.x, side, "m");
    form.number("Length", item.size.z, side, "m");
}

void body_fields(Form& form, Item& object) {
    constexpr std::array bodies{"Scenery", "Fixed", "Movable"};
    form.fact("Body", bodies[std::to_underlying(object.asset->body)]);
    if (object.asset->body != maps::Body::Dynamic) return;
    double mass_kg = object.mass_kg.value_or(object.asset->mass_kg);
    if (form.number("Mass", mass_kg, limits::mass, "kg")) object.mass_kg = mass_kg;
}

template <class Choice>
void menu_field(Form& form, std::string_view label, Choice& choice, std::span<const std::string_view> names) {
    std::size_t chosen = std::to_underlying(choice);
    if (form.choice(label, chosen, names, Field::Type::Menu)) choice = static_cast<Choice>(chosen);
}

void surface_fields(Form& form, Item& surface) {
    menu_field(form, "Look", surface.look, maps::look_names);
    form.colour("Colour", surface.colour);
    if (form.toggle("Solid collider", surface.solid) && !surface.solid) surface.support = false;
    if (form.toggle("Driving surface", surface.support) && surface.support) surface.solid = true;
}

void vehicle_field(Form& form, maps::Map& map) {
    std::vector<std::string_view> ids;
    for (const maps::Asset& asset : maps::catalogue()) {
        if (asset.drive) ids.push_back(asset.id);
    }
    std::size_t chosen = std::ranges::find(ids, map.vehicle().id) - ids.begin();
    if (form.choice("Player vehicle", chosen, ids, Field::Type::Gallery))
        map.chosen_vehicle = maps::find_asset(ids[chosen]);
}

}  // namespace

void fill_in(Form& form, Item& item, const maps::Map& map) {
    if (item.is_road()) {
        road_fields(form, item, map);
        return;
    }
    form.number("X", item.position.x, limits::coordinate, "m");
    const bool has_height = item.kind == Kind::Object || item.kind == Kind::Surface || item.kind == Kind::Spawn;
    if (has_height) form.number("Y", item.position.y, limits::coordinate, "m");
    form.number("Z", item.position.z, limits::coordinate, "m");
    if (item.can_be_resized()) size_fields(form, item);
    if (item.can_be_turned()) form.number("Heading", item.heading_degrees, limits::heading, "°");
    if (item.kind == Kind::Object) body_fields(form, item);
    if (item.kind == Kind::Surface) surface_fields(form, item);
    if (item.kind == Kind::Bay) form.toggle("Wheel stop", item.wheel_stop);
}

// An optional setting stays out of the file until it is changed.
void fill_in(Form& form, maps::Map& map) {
    form.text(name_label, map.name);
    form.text("Level ID", map.id);
    if (std::string label = map.challenge_label(); form.text("Challenge label", label)) map.challenge = label;
    menu_field(form, "Mood", map.mood, maps::mood_names);

    constexpr std::array<std::string_view, 3> tiers{"Easy", "Medium", "Hard"};
    if (std::size_t tier = std::to_underlying(map.tier()); form.choice("Difficulty", tier, tiers)) {
        map.difficulty = static_cast<maps::Difficulty>(tier);
    }
    if (int order = map.campaign_order.value_or(0); form.number("Campaign order", order, limits::campaign_order)) {
        map.campaign_order = order;
    }
    form.number("Time limit", map.time_limit_s, limits::time_limit, "s");
    form.number("Small impact penalty", map.small_penalty, limits::penalty);
    form.number("Hard impact penalty", map.hard_penalty, limits::penalty);
    form.number("Grid origin X", map.grid_origin.x, limits::coordinate, "m");
    form.number("Grid origin Z", map.grid_origin.y, limits::coordinate, "m");
    form.fact("Road cell size", printed("%g m", maps::cell_size_m));
    vehicle_field(form, map);
}

Result<void> check_edited(const maps::Map& map, Items changed) {
    Form form;
    for (Item& item : changed) fill_in(form, item, map);
    if (!form.verdict()) return form.verdict();
    if (const maps::Asset& vehicle = map.vehicle(); !maps::fits(vehicle, map.target)) {
        return failure(printed("A target bay of %g × %g m is too small for the %s, which is %.7g × %.7g m.",
                               map.target.width, map.target.length, std::string(vehicle.label).c_str(), vehicle.size.x,
                               vehicle.size.z));
    }
    return maps::check_consistency(map);
}

}  // namespace yard::park::editor
