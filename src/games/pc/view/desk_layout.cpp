#include "games/pc/view/desk_layout.h"

#include "engine/core/angles.h"

namespace yard::pc {
namespace {

constexpr float desk_gap = 0.35f;
/// So that a finger can tell the smallest parts apart.
constexpr float least_cell = 0.8f;
constexpr float box_height = 0.4f;
constexpr float box_rim = 0.15f;
/// Kept clear to the right of the box, for the part that is wanted next.
constexpr float ready_width = 1.9f;

/// In a row, it stands for the box and the room beside it.
constexpr Part work_space = Cables;
constexpr Part end_of_row = CaseFrame;

// From the case toward the player. Tall parts are at the ends, where they hide nothing.
constexpr std::array wide_rows{PanelFront, Board, work_space, PanelRight, end_of_row, CpuCooler, FanFront,
                               FanRear,    Card,  Supply,     end_of_row, Processor,  NvmeDrive, Ram1,
                               Ram2,       Ram4,  Ram3,       SataDrive,  end_of_row};
constexpr std::array upright_rows{Board,  work_space, end_of_row, Processor,  NvmeDrive,  Ram1,      Ram2,
                                  Ram4,   Ram3,       SataDrive,  end_of_row, CpuCooler,  FanFront,  FanRear,
                                  Supply, end_of_row, PanelFront, Card,       PanelRight, end_of_row};

/// Each lies on its broadest face, with its best side up.
Quat resting_turn(const BenchModel& model, Part part) {
    if (is_stick(part) || is_fan(part) || part == PanelFront) return facing(-pi / 2) * rotation_about(x_axis, -pi / 2);
    if (part == Supply) return facing(0);
    // A liquid cooler lies on its radiator.
    const bool has_radiator = part == CpuCooler && model.box(part).size().z > 1.7f;
    if (part == Card || has_radiator) return rotation_about(z_axis, pi);
    return rotation_about(z_axis, way_out(part).x > 0 ? pi / 2 : -pi / 2);
}

Vec3 resting_size(const BenchModel& model, Part part) {
    return model.box(part, {.rotation = resting_turn(model, part)}).size();
}

/// With the middle of its far edge at this point.
Pose resting_at(const BenchModel& model, Part part, Vec3 far_edge) {
    const Vec3 size = resting_size(model, part);
    return model.centred(part, {far_edge + Vec3(-size.x, size.y, 0) / 2.0f, resting_turn(model, part)});
}

}  // namespace

DeskLayout::DeskLayout(const BenchModel& model, bool is_upright_screen) : is_upright(is_upright_screen) {
    const Bounds& frame = model.box(CaseFrame);
    const Vec3 board = resting_size(model, Board);
    float far = frame.min.x - 2 * desk_gap;
    box = {{far - board.x - 2 * box_rim, 0, -board.z / 2 - box_rim}, {far, box_height, board.z / 2 + box_rim}};
    on_box = resting_at(model, Board, {far - box_rim, box_height, 0});
    monitor = {{0.9f, 0, frame.max.z + 2.9f}, facing(-pi / 2 - 0.12f)};

    const auto lay = [&](Part part, float x, float z) { home[part] = resting_at(model, part, {x, 0, z}); };
    const Vec3 glass = resting_size(model, PanelLeft);
    lay(PanelLeft, frame.min.x + glass.x - desk_gap, frame.min.z - 2 * desk_gap - glass.z / 2);

    const auto cell_of = [&](Part part) {
        if (part == work_space) return box.size() + z_axis * ready_width;
        return glm::max(resting_size(model, part), least_cell);
    };
    for (std::span<const Part> rest = is_upright ? upright_rows : std::span<const Part>(wide_rows); !rest.empty();) {
        const std::span<const Part> row(rest.begin(), std::ranges::find(rest, end_of_row));
        rest = rest.subspan(row.size() + 1);
        float width = 0;
        float depth = 0;
        std::optional<float> left;
        for (const Part part : row) {
            if (part == work_space) left = box.min.z - width;
            width += cell_of(part).z + desk_gap;
            depth = std::max(depth, cell_of(part).x);
        }
        float z = left.value_or((desk_gap - width) / 2);
        for (const Part part : row) {
            if (part != work_space) lay(part, far, z + cell_of(part).z / 2);
            z += cell_of(part).z + desk_gap;
        }
        far -= depth + desk_gap;
    }
}

Pose DeskLayout::ready(const BenchModel& model, Part part, bool has_box) const {
    const Vec3 size = resting_size(model, part);
    const Vec3 place = model.box(part).centre();
    if (way_out(part).x > 0) return resting_at(model, part, {place.x + 2 * desk_gap + size.x, 0, place.z});
    if (!has_box) return resting_at(model, part, {box.max.x, 0, std::clamp(place.z, -0.6f, 0.6f)});
    if (part == Board || size.z > ready_width) return home[part];
    // What goes on the board lies level with its place.
    const float far = rides_on_board(part) ? on_box.to_world(place).x + size.x / 2 : box.max.x;
    return resting_at(model, part, {far, 0, box.max.z + desk_gap + size.z / 2});
}

}  // namespace yard::pc
