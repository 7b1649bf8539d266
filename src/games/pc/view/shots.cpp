#include "games/pc/view/shots.h"

#include "games/pc/sim/startup.h"

namespace yard::pc {
namespace {

/// The share of the picture that the subject fills.
constexpr float shot_fill = 0.9f;

struct Angle {
    float azimuth;
    float polar;
};

constexpr float side_on = -pi / 2;
constexpr Angle over_desk{side_on + 0.06f, 0.85f};
constexpr Angle case_and_desk{side_on + 0.1f, 1.18f};
constexpr Angle at_drive{side_on + 0.3f, 1};
constexpr Angle over_board{side_on, 0.55f};
constexpr Angle at_stick{side_on + 0.75f, 0.85f};
constexpr Angle into_case{side_on + 0.2f, 1.2f};
constexpr Angle level{side_on + 0.14f, 1.42f};
constexpr Angle far_side{pi / 2 + 0.25f, 1.25f};
constexpr Angle front_corner{-0.7f, 1.3f};
constexpr Angle rear_corner{-2.5f, 1.3f};
constexpr Angle at_rear_fan{side_on + 0.5f, 1.45f};
constexpr Angle with_monitor{side_on + 0.3f, 1.36f};

/// Gathers what must be in a picture. Slopes are from the camera's axis, across and up.
class Framing {
public:
    Framing(Angle angle, const exhibit::Display& display)
        : orbit_{.azimuth = angle.azimuth, .polar = angle.polar, .distance = 1},
          back_(orbit_.toward_eye()),
          right_(glm::normalize(glm::cross(y_axis, back_))),
          up_(glm::cross(back_, right_)) {
        const Camera camera = OrbitCamera(bench_orbit, orbit_).camera(display.aspect);
        const Vec2 edge_slope = Vec2(display.aspect, 1) * camera.half_height_m;
        middle_slope_ = edge_slope * display.free_centre();
        spread_ = edge_slope * display.free_size() * shot_fill;
    }

    void add(const Bounds& box) {
        for (int corner = 0; corner < 8; ++corner) {
            const Vec3 point = glm::mix(box.min, box.max, Vec3(corner & 1, corner >> 1 & 1, corner >> 2));
            const Vec2 across(glm::dot(point, right_), glm::dot(point, up_));
            high_ = glm::max(high_, across + (middle_slope_ + spread_) * glm::dot(point, back_));
            low_ = glm::min(low_, across + (middle_slope_ - spread_) * glm::dot(point, back_));
        }
        subject_.include(box);
    }

    /// The eye is where the planes that just touch the subject, on opposite sides of the picture, meet.
    [[nodiscard]] Orbit orbit() const {
        const Vec2 eye_depth = (high_ - low_) / (2.0f * spread_);
        const float depth = glm::dot(subject_.centre(), back_);
        const Vec2 middle = (high_ + low_) / 2.0f - middle_slope_ * depth;
        return {right_ * middle.x + up_ * middle.y + back_ * depth, orbit_.azimuth, orbit_.polar,
                std::max(eye_depth.x, eye_depth.y) - depth};
    }

private:
    Orbit orbit_;
    Vec3 back_;
    Vec3 right_;
    Vec3 up_;
    Vec2 middle_slope_;
    Vec2 spread_;
    Vec2 low_{std::numeric_limits<float>::max()};
    Vec2 high_{std::numeric_limits<float>::lowest()};
    Bounds subject_;
};

Angle angle_for(const Staging& staging) {
    const auto [task, part, lead] = staging.work;
    if (task == Task::Survey) return staging.has(Board) ? case_and_desk : over_desk;
    if (staging.slot_of(part) == bench_slot) return over_desk;
    if (task == Task::Watch) return with_monitor;
    if (task == Task::PowerOn) return front_corner;
    if (task == Task::Plug) return std::array{level, at_rear_fan, into_case, far_side}[lead];
    if (task == Task::Inspect && is_panel(part)) return level;
    if (way_out(part).x > 0) return far_side;
    if (part == PanelFront) return front_corner;
    if (rides_on_board(part) && !staging.has(Board)) {
        if (task != Task::Fasten || part == Processor) return over_board;
        return is_stick(part) ? at_stick : at_drive;
    }
    if (task == Task::Place) return into_case;
    if (task != Task::Fasten) return level;
    switch (part) {
        case Supply: return rear_corner;
        case FanFront: return front_corner;
        case FanRear: return at_rear_fan;
        default: return level;
    }
}

void add_desk(Framing& framing, const Staging& staging) {
    framing.add(staging.model.box(CaseFrame));
    if (!staging.has(Board)) framing.add(staging.desk.box);
    for (std::size_t part = PanelLeft; part < Cables; ++part) {
        // In for service, the glass panel stands for all three.
        const bool is_spare_panel = is_panel(part) && part != PanelLeft && staging.state.removable != 0;
        if (!is_in(staging.state.on_desk, part) || is_spare_panel) continue;
        const Bounds box = staging.model.box(part, staging.desk.home[part]);
        // Half of a panel is enough to take hold of.
        framing.add(is_panel(part) ? cube_round(box.centre(), 0.4f) : box);
    }
}

void add_placing(Framing& framing, const Staging& staging, Part part) {
    Bounds waiting = staging.model.box(part, staging.rest(part));
    waiting.max.y += 0.3f;
    framing.add(is_panel(part) ? cube_round(waiting.centre(), 0.6f) : at_least(waiting, 0.5f));
    // The first step shows what it is all going into.
    const Bounds place = staging.seat_box(part == Supply ? std::size_t{CaseFrame} : staging.slot_of(part));
    framing.add(at_least(place, rides_on_board(part) ? 0.9f : 2));
}

/// The upper ends of all four, so that each is a finger wide, and the camera stays still from one to the next.
void add_sticks(Framing& framing, const Staging& staging) {
    Bounds sticks = staging.seat_box(Ram1);
    sticks.include(staging.seat_box(Ram4));
    sticks.min.y = sticks.max.y - 0.65f;
    sticks.max.y += 0.1f;
    framing.add(sticks);
}

void add_run(Framing& framing, const Staging& staging) {
    framing.add(staging.model.box(CaseFrame));
    if (startup_of(staging.state.condition()).halt >= Halt::NoPost)
        framing.add(bounds_of_box({4.6f, 4.1f, 0.4f}, staging.desk.monitor * Pose{y_axis * 2.05f}));
}

}  // namespace

Orbit shot_of(const Staging& staging, const Leads& leads, const exhibit::Display& display) {
    const auto [task, part, lead] = staging.work;
    Framing framing(angle_for(staging), display);
    if (staging.state.is_diagnosis && task == Task::Inspect && is_stick(part)) {
        add_sticks(framing, staging);
        return framing.orbit();
    }
    const Bounds place = staging.seat_box(part == Board && staging.has(bench_slot) ? bench_slot : std::size_t{part});
    switch (task) {
        case Task::Survey: add_desk(framing, staging); break;
        case Task::Place: add_placing(framing, staging, part); break;
        case Task::Watch: add_run(framing, staging); break;
        case Task::Paste: framing.add(at_least(staging.seat_box(Processor), 0.9f)); break;
        case Task::Lever:
        case Task::Align:
        case Task::Fasten:
            framing.add(at_least(place, rides_on_board(part) ? 0.8f : 1.7f));
            if (part == Processor)
                framing.add(cube_round(staging.seat(part).to_world(staging.model.lever_handle(1)), 0.2f));
            break;
        case Task::Plug:
            framing.add(cube_round(leads.connector(lead), 1.2f));
            framing.add(cube_round(leads.hanging(lead), 1.2f));
            break;
        default: framing.add(part == Cables || is_panel(part) ? staging.model.box(CaseFrame) : at_least(place, 2.6f));
    }
    return framing.orbit();
}

}  // namespace yard::pc
