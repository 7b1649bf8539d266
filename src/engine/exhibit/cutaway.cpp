#include "engine/exhibit/cutaway.h"

#include <utility>

#include "engine/exhibit/silhouette.h"

namespace yard::exhibit {
namespace {

constexpr float fade_per_s = 4;
constexpr float noticed_change = 0.06f;

bool is_within(std::size_t part, std::size_t whole, const ExhibitModel& model) {
    for (std::optional above = part; above; above = model.parts()[*above].parent) {
        if (*above == whole) return true;
    }
    return false;
}

}  // namespace

void Cutaway::aim(const LineOfSight& sight, const ExhibitModel& model, const ExplodePlan& plan) {
    if (sight.part < 0) {
        sight_ = sight;
        for (Part& part : parts_) part.is_in_the_way = part.is_background = false;
        return;
    }
    const Bounds& box = model.parts()[sight.part].bounds;
    const Vec3 middle = box.centre() + plan.offset_of(sight.part, sight.explode);
    const bool has_moved = glm::distance(sight.eye, sight_.eye) > noticed_change * glm::distance(sight.eye, middle);
    if (sight.part == sight_.part && sight.explode == sight_.explode && !has_moved) return;
    sight_ = sight;

    std::vector<Node> nodes;
    const auto nodes_of = [&](std::size_t part) {
        nodes.clear();
        return model.add(nodes, model.parts()[part], {plan.offset_of(part, sight.explode)});
    };
    const Silhouette picked(nodes_of(sight.part), {middle - box.size() / 2.0f, middle + box.size() / 2.0f}, sight.eye);
    for (std::size_t part = 0; part < parts_.size(); ++part) {
        parts_[part].is_in_the_way = std::cmp_not_equal(part, sight.part) && picked.is_covered_by(nodes_of(part));
        parts_[part].is_background = !is_within(part, sight.part, model);
    }
}

bool Cutaway::fade(float elapsed_s) {
    bool has_changed = false;
    const auto move = [&](float& share, bool is_whole) {
        const float moved = move_toward(share, is_whole ? 1 : 0, fade_per_s * elapsed_s);
        has_changed |= std::exchange(share, moved) != moved;
    };
    for (Part& part : parts_) {
        move(part.opacity, !part.is_in_the_way);
        move(part.paleness, part.is_background);
    }
    return has_changed;
}

}  // namespace yard::exhibit
