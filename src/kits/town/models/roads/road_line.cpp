#include "kits/town/models/roads/road_line.h"

namespace yard::models::roads {
namespace {

Vec2 nearest_axis(Vec2 direction) {
    return std::abs(direction.x) > std::abs(direction.y) ? Vec2(glm::sign(direction.x), 0)
                                                         : Vec2(0, glm::sign(direction.y));
}

}  // namespace

RoadLine::RoadLine(const Outline& path) : points_{path.front()} {
    for (const Vec2 to : path) {
        const Vec2 from = points_.back();
        const float length = glm::distance(from, to);
        if (length < 0.02f) continue;  // Where two arcs meet, their ends may differ by a rounding.
        const int count = std::max(std::round(length / step_m), 1.0f);
        for (int step = 1; step <= count; ++step) points_.push_back(from + (to - from) * (1.0f * step / count));
    }
    lefts_ = offset(points_, 1, Ends::Open);
    for (const int end : {0, steps()}) lefts_[end] = points_[end] + nearest_axis(lefts_[end] - points_[end]);
}

Vec2 RoadLine::point(int step, float along, float across) const {
    return glm::mix(glm::mix(points_[step], points_[step + 1], along), glm::mix(lefts_[step], lefts_[step + 1], along),
                    across);
}

Outline RoadLine::beside(float across) const {
    Outline line = points_;
    for (std::size_t at = 0; at < line.size(); ++at) line[at] = glm::mix(points_[at], lefts_[at], across);
    return line;
}

void RoadLine::paint(Modeller& model, const Material& material, Layer layer, int step, float near, float far,
                     float gap_m) const {
    const float from = gap_m / glm::distance(points_[step], points_[step + 1]);
    const float to = 1 - from;
    model
        .patch(material, {point(step, from, near), point(step, to, near), point(step, to, far), point(step, from, far)})
        .at(0, height_of(layer), 0);
}

}  // namespace yard::models::roads
