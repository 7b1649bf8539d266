#include "games/park/editor/palette.h"

namespace yard::park::editor {
namespace {

constexpr DVec3 bay_size{3.4, 0, 5.7};
constexpr const char* asphalt = "#747d7c";

void add_assets(std::vector<Card>& cards, std::string_view group, maps::Category category) {
    for (const maps::Asset& asset : maps::catalogue()) {
        if (asset.category != category) continue;
        const Kind kind = category == maps::Category::Roads ? Kind::Road : Kind::Object;
        Item item{.kind = kind, .asset = &asset, .size = asset.size};
        if (asset.body == maps::Body::Dynamic) item.mass_kg = asset.mass_kg;
        cards.push_back({asset.id, asset.label, group, item});
    }
}

Item solid_box(DVec3 size, double centre_y, const char* colour, bool support) {
    return {.kind = Kind::Surface,
            .position = {0, centre_y, 0},
            .size = size,
            .colour = colour,
            .solid = true,
            .support = support};
}

std::vector<Card> make_palette() {
    using enum maps::Category;
    std::vector<Card> cards;
    add_assets(cards, "Roads", Roads);

    constexpr std::string_view gameplay = "Parking & gameplay";
    const maps::Asset& car = maps::Map().vehicle();
    cards.push_back(
        {maps::spawn_id, "Player spawn", gameplay, {Kind::Spawn, std::string(maps::spawn_id), &car, {}, car.size}});
    cards.push_back(
        {maps::target_id, "Target bay", gameplay, {Kind::Target, std::string(maps::target_id), nullptr, {}, bay_size}});
    cards.push_back({"parking", "Parking bay", gameplay, {.kind = Kind::Bay, .size = bay_size}});

    add_assets(cards, "Vehicles", Vehicles);
    add_assets(cards, "Buildings", Buildings);
    add_assets(cards, "Nature", Nature);
    add_assets(cards, "Paths & driveways", Paths);
    add_assets(cards, "Props & barriers", Props);

    constexpr std::string_view surfaces = "Ground surfaces";
    cards.push_back({"floor", "Asphalt floor", surfaces, solid_box({5, 0.3, 5}, -0.15, asphalt, true)});
    cards.push_back({"curb", "Curb / island", surfaces, solid_box({5, 0.44, 0.45}, 0.22, "#e2decf", false)});
    return cards;
}

}  // namespace

std::span<const Card> palette() {
    static const std::vector<Card> cards = make_palette();
    return cards;
}

const Card* find_card(std::string_view id) {
    const auto found = std::ranges::find(palette(), id, &Card::id);
    return found == palette().end() ? nullptr : &*found;
}

Item new_road(const maps::Asset& tile, DVec2 anchor, double heading_degrees) {
    return {Kind::Road, {}, &tile, at_height(anchor, 0), tile.size, heading_degrees};
}

Item new_zone() { return {.kind = Kind::Zone, .id = std::string(maps::zone_id), .size = {30, 0, 30}}; }

maps::Map empty_lot() {
    return {.id = "custom-level",
            .name = "Untitled lot",
            .spawn_position = {-5, 0, 5},
            .target = {{5, -5}, bay_size.x, bay_size.z},
            .surfaces = {{"ground", {0, -0.4, 0}, {90, 0.5, 90}, 0, "#9eaf8a", true, true},
                         {"court-floor", {0, -0.15, 0}, {30, 0.3, 30}, 0, asphalt, true, true}}};
}

}  // namespace yard::park::editor
