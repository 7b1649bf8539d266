#include "kits/town/maps/link/map_codec.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "engine/core/colour.h"
#include "kits/town/maps/link/item_list.h"

namespace yard::maps::link {
namespace {

/// Part of the format, so it never changes.
constexpr std::string_view common_words =
    "ground floor wall road kerb hedge bay gatepost pavement bench back roof door top bed pond pool fence window tower "
    "stall awning arrow dash field path deck cabin column parasol surface parking object water stripe barrier the ";

/// Beyond every limit of a map's, and within an int.
constexpr std::uint32_t largest = 100'000;

/// A link's numbers as a map's.
double checked(Coder& coder, Number number) {
    const double value = value_of(number);
    if (std::abs(value) <= largest) return value;
    coder.fail();
    return 0;
}

void code_numbers(Coder& coder, std::initializer_list<double*> values) {
    for (double* value : values)
        *value = checked(coder, code_number(coder, number_of(*value), 0, {Topic::Setting, 2 * ColumnCount}));
}

void code_area(Coder& coder, Footprint& area) {
    code_numbers(coder, {&area.centre.x, &area.centre.y, &area.width, &area.length, &area.heading_degrees});
}

/// The value to code next, if there is one.
template <class Value>
Value* code_presence(Coder& coder, std::optional<Value>& value) {
    if (coder.raw(value.has_value(), 1) == 0) return nullptr;
    return value ? &*value : &value.emplace();
}

void code_settings(Coder& coder, Map& map) {
    map.id = coder.text(map.id);
    map.name = coder.text(map.name);
    if (std::string* label = code_presence(coder, map.challenge)) *label = coder.text(*label);
    for (int* whole :
         {&map.time_limit_s, &map.hard_penalty, &map.small_penalty, code_presence(coder, map.campaign_order)}) {
        if (whole != nullptr) *whole = static_cast<int>(coder.natural(*whole, largest, Topic::Setting));
    }
    if (Difficulty* tier = code_presence(coder, map.difficulty))
        *tier = static_cast<Difficulty>(coder.natural(std::to_underlying(*tier), 2, Topic::Setting));
    if (coder.raw(map.chosen_vehicle != nullptr, 1) == 1) map.chosen_vehicle = code_asset(coder, map.chosen_vehicle);
    DVec3& spawn = map.spawn_position;
    code_numbers(coder,
                 {&map.grid_origin.x, &map.grid_origin.y, &spawn.x, &spawn.y, &spawn.z, &map.spawn_heading_degrees});
    code_area(coder, map.target);
    if (Footprint* zone = code_presence(coder, map.zone)) code_area(coder, *zone);
}

Number paint_of(std::string_view colour) {
    Number capitals = 0;
    for (const char digit : colour) capitals = 2 * capitals + (digit >= 'A' && digit <= 'F' ? 1 : 0);
    return capitals << 24U | parse_colour(colour).value_or(0);
}

std::string colour_of(Number paint) {
    std::string colour = colour_text(paint & 0xffffffU);
    for (unsigned place = 1; place <= 6; ++place) {
        if ((paint >> (30 - place) & 1U) != 0 && colour[place] >= 'a') colour[place] -= 'a' - 'A';
    }
    return colour;
}

/// Copies values from one of the map's things to its Item, or back.
struct Transfer {
    Coder& coder;
    Item& item;
    bool is_to_item;

    void name(std::string& id) const { is_to_item ? item.id = id : id = item.id; }
    void asset(const Asset*& asset) const { is_to_item ? item.asset = asset : asset = item.asset; }
    void numbers(std::initializer_list<std::pair<Column, double*>> fields) const {
        for (const auto& [column, value] : fields) {
            if (is_to_item) {
                item.values[column] = number_of(*value);
            } else {
                *value = checked(coder, item.values[column]);
            }
        }
    }
};

void transfer(Road& road, const Transfer& to) {
    double rotation = road.rotation_degrees;
    to.asset(road.asset);
    to.numbers({{Heading, &rotation}, {X, &road.cell.x}, {Z, &road.cell.y}});
    road.rotation_degrees = static_cast<int>(rotation);
}

void transfer(Object& object, const Transfer& to) {
    double mass_kg = object.mass_kg.value_or(0);
    DVec3& at = object.position;
    to.asset(object.asset);
    to.numbers({{Heading, &object.heading_degrees}, {X, &at.x}, {Y, &at.y}, {Z, &at.z}, {Mass, &mass_kg}});
    if (mass_kg != 0) object.mass_kg = mass_kg;
}

void transfer(Surface& surface, const Transfer& to) {
    double flags = (surface.solid ? 1 : 0) + (surface.support ? 1 : 0);  // Only what is solid can support.
    DVec3& at = surface.position;
    to.numbers({{Flags, &flags}, {Heading, &surface.heading_degrees}, {X, &at.x}, {Y, &at.y}, {Z, &at.z}});
    to.numbers({{Width, &surface.size.x}, {Height, &surface.size.y}, {Length, &surface.size.z}});
    surface.solid = flags >= 1;
    surface.support = flags >= 2;
    if (to.is_to_item) to.item.values[Paint] = paint_of(surface.colour);
    surface.colour = colour_of(to.item.values[Paint]);
}

void transfer(Bay& bay, const Transfer& to) {
    double flags = bay.wheel_stop ? 1 : 0;
    Footprint& area = bay.area;
    to.numbers({{Flags, &flags}, {Width, &area.width}, {Length, &area.length}, {Heading, &area.heading_degrees}});
    to.numbers({{X, &area.centre.x}, {Z, &area.centre.y}});
    bay.wheel_stop = flags != 0;
}

/// Adds the key that each has in the editor's order.
template <class Thing>
void code_things(Coder& coder, std::vector<Thing>& things, const ListShape& shape, const char* key_prefix,
                 std::vector<std::string>& keys) {
    std::vector<Item> items(things.size());
    for (const bool is_to_item : {true, false}) {
        for (std::size_t index = 0; index < items.size(); ++index) {
            const Transfer to{coder, items[index], is_to_item};
            to.name(things[index].id);
            transfer(things[index], to);
            if (!is_to_item) keys.push_back(key_prefix + things[index].id);
        }
        if (!is_to_item) break;
        code_list(coder, items, shape);
        things = std::vector<Thing>(items.size());
    }
}

/// It mostly runs through `keys` one by one.
void code_order(Coder& coder, std::vector<std::string>& order, const std::vector<std::string>& keys) {
    order.resize(coder.natural(order.size(), keys.size(), Topic::ItemCount));
    std::size_t next = 0;
    for (std::string& key : order) {
        const auto skip = static_cast<int>(std::ranges::find(keys, key) - keys.begin()) - static_cast<int>(next);
        next += coder.integer(skip, keys.size(), Topic::OrderStep);
        if (next >= keys.size()) return coder.fail();
        key = keys[next++];
    }
}

template <class Choice>
Choice code_choice(Coder& coder, Choice choice, int bits, std::size_t known) {
    const std::uint64_t number = coder.raw(std::to_underlying(choice), bits);
    return static_cast<Choice>(number < known ? number : 0);
}

std::string_view without_number(std::string_view id) { return id.substr(0, id.find_last_not_of("0123456789") + 1); }

}  // namespace

void code_map(Coder& coder, Map& map) {
    static constexpr std::array road_columns{Heading, X, Z};
    static constexpr std::array object_columns{Y, Heading, X, Z, Mass};
    static constexpr std::array surface_columns{Paint, Flags, Height, Y, Width, Length, Heading, X, Z};
    static constexpr std::array bay_columns{Flags, Width, Length, Heading, X, Z};

    coder.expect_words(common_words);
    code_settings(coder, map);
    std::vector<std::string> keys;
    code_things(coder, map.surfaces, {0, false, surface_columns}, "surface:", keys);
    code_things(coder, map.roads, {1, true, road_columns}, "road:", keys);
    code_things(coder, map.objects, {2, true, object_columns}, "object:", keys);
    code_things(coder, map.bays, {3, false, bay_columns}, "parking:", keys);
    for (const char* key : {"target:target", "spawn:spawn", "zone:playable-zone"}) keys.emplace_back(key);
    if (std::vector<std::string>* order = code_presence(coder, map.editor_order)) code_order(coder, *order, keys);
}

void code_looks(Coder& coder, Map& map) {
    map.mood = code_choice(coder, map.mood, 5, mood_names.size());
    std::map<std::string_view, const Surface*> latest;
    for (Surface& surface : map.surfaces) {
        // "hedge-2" most likely looks as "hedge-1" does.
        const Surface* twin = std::exchange(latest[without_number(surface.id)], &surface);
        const SurfaceLook guess = twin != nullptr ? twin->look : SurfaceLook::Plain;
        const bool is_same = coder.flag(surface.look == guess, {Topic::IsSameLook, twin != nullptr});
        surface.look = is_same ? guess : code_choice(coder, surface.look, 7, look_names.size());
    }
}

}  // namespace yard::maps::link
