#include "games/pc/view/gestures.h"

#include "engine/core/angles.h"

namespace yard::pc {
namespace {

constexpr float drag_px = 8;
/// A hand that presses something home tends to push, too.
constexpr float push_px = 48;
constexpr float swing_px = 64;
/// A lever that is let go beyond this goes the rest of the way.
constexpr float over_centre = 0.3f;
/// Nearer to the middle than this, a twist has no direction.
constexpr float hub_px = 12;
/// So much rubbing cleans a part, however quickly it is done.
constexpr float rub_px = 500;
constexpr float tap_s = 0.2f;

/// These hold on to parts that are more often looked round, or tapped, so they wait to be sure.
bool is_wary(Gesture gesture) { return gesture == Gesture::Clean || gesture == Gesture::TakeOut; }

float duration_of(const Hold& hold) {
    switch (hold.kind) {
        case Gesture::Screw: return screw_s * part_facts[hold.part].screws;
        case Gesture::Paste: return 0.6f * max_paste / pea_of_paste;
        case Gesture::Clean: return 0.6f;
        default: return 0.4f;
    }
}

float bearing_of(Vec2 offset) { return portable::atan2(offset.y, offset.x); }

}  // namespace

void GestureRecogniser::press(Vec2 pixel, const Hold& hold, Vec2 centre) {
    phase_ = Phase::Pressed;
    hold_ = hold;
    start_ = pixel_ = pixel;
    centre_ = centre;
    seconds_ = 0;
}

GestureRecogniser::Event GestureRecogniser::move(Vec2 pixel) {
    const Vec2 last = std::exchange(pixel_, pixel);
    if (!is_under_way()) return Event::None;
    const Gesture kind = hold_.kind;
    if (kind == Gesture::Twist && std::min(glm::distance(last, centre_), glm::distance(pixel, centre_)) > hub_px)
        hold_.share += wrapped(bearing_of(pixel - centre_) - bearing_of(last - centre_)) / (pi / 2);

    const float travel = glm::distance(start_, pixel);
    const bool is_pushed = is_hold(kind) && !is_wary(kind);
    if (phase_ == Phase::Pressed && travel <= (is_pushed ? push_px : drag_px)) return Event::None;
    if (kind == Gesture::Clean) {
        phase_ = Phase::Moving;
        hold_.share += glm::distance(last, pixel) / rub_px;
        return finish_if_whole();
    }
    if (is_hold(kind) || kind <= Gesture::Tap) {
        phase_ = Phase::Up;
        return Event::None;
    }
    const bool has_begun = std::exchange(phase_, Phase::Moving) == Phase::Pressed;
    if (kind != Gesture::Swing) return has_begun && is_drag(kind) ? Event::Grabbed : Event::None;
    hold_.share = travel / swing_px;
    return finish_if_whole();
}

GestureRecogniser::Event GestureRecogniser::advance(float elapsed_s) {
    if (!is_under_way() || !is_hold(hold_.kind)) return Event::None;
    seconds_ += elapsed_s;
    const float working_s = is_wary(hold_.kind) ? std::clamp(seconds_ - tap_s, 0.0f, elapsed_s) : elapsed_s;
    hold_.share += working_s / duration_of(hold_);
    return finish_if_whole();
}

GestureRecogniser::Event GestureRecogniser::finish_if_whole() {
    if (hold_.share < 1) return Event::None;
    hold_.share = 1;
    phase_ = Phase::Spent;
    return Event::Completed;
}

GestureRecogniser::Event GestureRecogniser::release() {
    const Phase phase = std::exchange(phase_, Phase::Up);
    if (phase == Phase::Pressed) {
        if (seconds_ <= tap_s) return Event::Tapped;
        return hold_.kind == Gesture::Paste ? Event::Completed : Event::None;
    }
    if (phase != Phase::Moving || is_hold(hold_.kind)) return Event::None;
    if (is_drag(hold_.kind)) return Event::Dropped;
    return std::abs(hold_.share) >= over_centre ? Event::Completed : Event::None;
}

bool GestureRecogniser::has_pointer() const { return phase_ != Phase::Up; }

}  // namespace yard::pc
