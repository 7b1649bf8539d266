#include "engine/scene/tyre_marks.h"

#include <utility>

namespace yard {

void TyreMarks::add(const Sprite& mark) {
    if (ring_.size() < capacity) ring_.emplace_back();
    ring_[laid_++ % capacity] = mark;
}

void TyreMarks::clear() {
    ring_.clear();
    laid_ = 0;
    ++clearings_;
}

bool TyreTrack::roll_to(TyreMarks& marks, Vec3 contact, Vec3 normal, const Tread& tread) {
    const Vec3 run = contact - from_.value_or(contact);
    const float widths = glm::length(run) / tread.width_m;
    if (from_ && widths < 2) return false;
    if (!std::exchange(from_, contact) || widths > 20) return false;
    marks.add({.centre = contact - run / 2.0f,
               .across = glm::cross(normal, glm::normalize(run)) * (tread.width_m / 2),
               .along = run / 2.0f,
               .colour = tread.colour,
               .opacity = tread.opacity,
               .shape = Sprite::Shape::Tread});
    return true;
}

}  // namespace yard
