#include "games/park/online/preview.h"

#include <algorithm>
#include <array>
#include <utility>

#include "engine/core/colour.h"

namespace yard::park {
namespace {

constexpr DVec2 picture_size{600, 400};
constexpr double margin_m = 4;
constexpr double min_side = 4;  ///< In the picture's units, so that a cone still shows.
constexpr std::size_t max_shapes = 600;

constexpr Colour background = 0x6f8f5a;
constexpr Colour bay_colour = 0xb9bec6;
constexpr Colour target_colour = 0xffd23f;
constexpr Colour car_colour = 0xe5484d;
/// Indexed by maps::Category.
constexpr std::array<Colour, 6> category_colours{0x4f7fc4, 0xd9b48f, 0x2f7d46, 0xc9c2b2, 0xf08a3c, 0x565b65};

struct Shape {
    Footprint area;
    Colour colour = 0;
    bool is_round = false;

    [[nodiscard]] double square_metres() const { return area.width * area.length; }
};

Colour colour_of(const maps::Asset& asset) { return category_colours[std::to_underlying(asset.category)]; }

/// From the bottom up.
std::vector<Shape> scenery_of(const maps::Map& map) {
    std::vector<maps::Surface> surfaces = map.surfaces;
    const auto top_of = [](const maps::Surface& surface) { return surface.position.y + surface.size.y / 2; };
    std::ranges::stable_sort(surfaces, {}, top_of);

    std::vector<Shape> shapes;
    const auto add_surfaces = [&](bool above_roads) {
        for (const maps::Surface& surface : surfaces) {
            if ((top_of(surface) > 0) != above_roads) continue;
            shapes.push_back({surface.footprint(), parse_colour(surface.colour).value_or(background)});
        }
    };
    add_surfaces(false);
    for (const maps::Road& road : map.roads) shapes.push_back({map.footprint_of(road), colour_of(*road.asset)});
    add_surfaces(true);
    for (const maps::Bay& bay : map.bays) shapes.push_back({bay.area, bay_colour});
    for (const maps::Object& object : map.objects) {
        const bool is_plant = object.asset->category == maps::Category::Nature;
        shapes.push_back({object.footprint(), colour_of(*object.asset), is_plant});
    }
    return shapes;
}

/// Drops the smallest shapes, and keeps the order of the rest.
void thin_out(std::vector<Shape>& shapes) {
    while (shapes.size() > max_shapes) shapes.erase(std::ranges::min_element(shapes, {}, &Shape::square_metres));
}

/// What is driven through. Surfaces do not count, since the ground often reaches far beyond it.
std::vector<Footprint> areas_of_interest(const maps::Map& map) {
    std::vector<Footprint> areas{map.spawn_footprint(), map.target};
    if (map.zone) {
        areas.push_back(*map.zone);
        return areas;
    }
    for (const maps::Road& road : map.roads) areas.push_back(map.footprint_of(road));
    for (const maps::Object& object : map.objects) areas.push_back(object.footprint());
    return areas;
}

/// Seen from above, with +X to the right and +Z down.
class Frame {
public:
    explicit Frame(const std::vector<Footprint>& areas) {
        DVec2 low = areas.front().centre;
        DVec2 high = low;
        for (const Footprint& area : areas) {
            for (const DVec2 corner : area.corners()) {
                low = glm::min(low, corner);
                high = glm::max(high, corner);
            }
        }
        const DVec2 scales = picture_size / (high - low + 2 * margin_m);
        centre_ = (low + high) / 2.0;
        scale_ = std::min(scales.x, scales.y);
    }

    [[nodiscard]] std::string draw(const Shape& shape) const {
        Footprint area = shape.area;
        area.centre = (area.centre - centre_) * scale_ + picture_size / 2.0;
        area.width = std::max(area.width * scale_, min_side);
        area.length = std::max(area.length * scale_, min_side);
        const std::string fill = colour_text(shape.colour);
        if (shape.is_round) {
            return printed(R"(<circle cx="%.0f" cy="%.0f" r="%.0f" fill="%s"/>)", area.centre.x, area.centre.y,
                           std::min(area.width, area.length) / 2, fill.c_str());
        }
        std::string points;
        for (const DVec2 corner : area.corners()) points += printed(" %.0f %.0f", corner.x, corner.y);
        return printed(R"(<path d="M%sz" fill="%s"/>)", points.c_str(), fill.c_str());
    }

private:
    DVec2 centre_{0};
    double scale_ = 1;  ///< Picture units in a metre.
};

}  // namespace

std::string preview_of(const maps::Map& map) {
    std::vector<Shape> shapes = scenery_of(map);
    thin_out(shapes);
    shapes.push_back({map.target, target_colour});
    shapes.push_back({map.spawn_footprint(), car_colour});

    const Frame frame(areas_of_interest(map));
    std::string svg = printed(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %g %g">)"
                              R"(<rect width="100%%" height="100%%" fill="%s"/>)",
                              picture_size.x, picture_size.y, colour_text(background).c_str());
    for (const Shape& shape : shapes) svg += frame.draw(shape);
    return svg + "</svg>";
}

}  // namespace yard::park
