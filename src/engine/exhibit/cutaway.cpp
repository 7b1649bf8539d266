#include "engine/exhibit/cutaway.h"

#include <array>
#include <cmath>
#include <utility>

#include "engine/exhibit/part_highlight.h"

namespace yard::exhibit {
namespace {

constexpr float fade_per_s = 4;
constexpr float noticed_change = 0.06f;

/// Within the part's box, as shares of its size from its middle.
constexpr std::array<Vec3, 7> aim_points{
    {{0, 0, 0}, {0.3f, 0, 0}, {-0.3f, 0, 0}, {0, 0.3f, 0}, {0, -0.3f, 0}, {0, 0, 0.3f}, {0, 0, -0.3f}}};

}  // namespace

void Cutaway::aim(const LineOfSight& sight, const ExhibitModel& model, const ExplodePlan& plan) {
    if (sight.part < 0) {
        sight_ = sight;
        for (Part& part : parts_) part.is_in_the_way = false;
        return;
    }
    const Bounds& box = model.parts()[sight.part].bounds;
    const Vec3 middle = box.centre() + plan.offset_of(sight.part, sight.explode);
    const bool has_moved = glm::distance(sight.eye, sight_.eye) > noticed_change * glm::distance(sight.eye, middle);
    if (sight.part == sight_.part && sight.explode == sight_.explode && !has_moved) return;
    sight_ = sight;

    std::vector<Node> nodes;
    const auto distance_to = [&](std::size_t part, const Ray& ray) {
        nodes.clear();
        model.add(nodes, model.parts()[part], {plan.offset_of(part, sight.explode)});
        std::erase_if(nodes, [](const Node& node) { return !node.casts_shadow; });  // Glass hides nothing.
        return exhibit::distance_to_part(ray, nodes);
    };
    for (Part& part : parts_) part.is_in_the_way = false;
    for (const Vec3 point : aim_points) {
        const Ray ray{sight.eye, glm::normalize(middle + point * box.size() - sight.eye)};
        const std::optional<float> reach = distance_to(sight.part, ray);
        if (!reach) continue;
        for (std::size_t part = 0; part < parts_.size(); ++part) {
            if (!parts_[part].is_in_the_way)
                parts_[part].is_in_the_way = distance_to(part, ray).value_or(*reach) < *reach;
        }
    }
}

bool Cutaway::fade(float elapsed_s) {
    bool has_changed = false;
    for (Part& part : parts_) {
        const float opacity = move_toward(part.opacity, part.is_in_the_way ? 0 : 1, fade_per_s * elapsed_s);
        has_changed |= std::exchange(part.opacity, opacity) != opacity;
    }
    return has_changed;
}

}  // namespace yard::exhibit
