// rails.cpp: crash barriers, a corrugated beam on posts along each of an asset's lines.
#include "kits/palette/palette.h"
#include "kits/town/models/recipes.h"

namespace yard::models {
namespace {

constexpr float height_m = 0.4f;
constexpr float post_spacing_m = 1.25f;
constexpr float ramp_start_z = 0.7f;
// A rail is low and costs points, so it has to stand out against grass and pavement alike.
constexpr Material beam_paint = palette::satin(palette::red);
constexpr Material post_paint = palette::satin(palette::white);

void post(Modeller& model, Vec2 at, Vec2 along) {
    const Outline path{at - along * maps::rail_thickness_m / 2.0f, at + along * maps::rail_thickness_m / 2.0f};
    model.sweep(post_paint, rectangle(maps::rail_thickness_m, height_m), path).at(0, height_m / 2, 0);
}

/// Corrugated on both faces, since cars pass on either.
Shape& beam(Modeller& model, const Outline& line) {
    Outline section{{0.02f, 0.14f}, {0.065f, 0.19f}, {0.025f, 0.25f}, {0.065f, 0.31f}, {0.03f, 0.37f}};
    for (int index = 4; index >= 0; --index) section.push_back(section[index] * Vec2(-1, 1));
    return model.sweep(beam_paint, section, line).faceted();
}

/// Half a spacing from each end, so that the rhythm carries on into the next rail.
void posts_along(Modeller& model, const Outline& line) {
    float length = 0;
    for (std::size_t at = 1; at < line.size(); ++at) length += glm::distance(line[at - 1], line[at]);
    const float spacing = length / std::max(std::round(length / post_spacing_m), 1.0f);
    float ahead = spacing / 2;
    for (std::size_t at = 1; at < line.size(); ++at) {
        const float side = glm::distance(line[at - 1], line[at]);
        const Vec2 along = (line[at] - line[at - 1]) / side;
        while (ahead < side) {
            post(model, line[at - 1] + along * ahead, along);
            ahead += spacing;
        }
        ahead -= side;
    }
}

/// For a line along +Z: the beam dives into the ground at its far end.
void ramped_rail(Modeller& model, const Outline& line) {
    const Vec2 knee(line.front().x, ramp_start_z);
    posts_along(model, {line.front(), {knee.x, 1.25f}});
    for (Vec3& point : beam(model, {line.front(), knee, line.back()}).points) {
        if (point.z > ramp_start_z + 1) point.y = (point.y - 0.14f) * 0.25f;
    }
}

}  // namespace

void build_rails(Modeller& model, const maps::Asset& asset) {
    for (const Outline& line : asset.rails()) {
        if (asset.id == "barrierStraightEnd") {
            ramped_rail(model, line);
            continue;
        }
        const bool is_corner_post = line.size() == 2 && glm::distance(line[0], line[1]) < 0.2f;
        if (!is_corner_post) beam(model, line);
        posts_along(model, line);
    }
}

}  // namespace yard::models
