#include "games/pc/view/desk_layout.h"

#include "engine/core/angles.h"

namespace yard::pc {
namespace {

constexpr float desk_gap = 0.35f;
/// So that a finger can tell the smallest parts apart.
constexpr float least_cell = 1.05f;
constexpr float box_height = 0.4f;
constexpr float box_rim = 0.15f;
/// Kept clear to the right of the box, for the part that is wanted next.
constexpr float ready_width = 1.9f;
constexpr float gathered_width = 6.2f;

/// In a row, it stands for the box and the room beside it.
constexpr Part work_space = Cables;
constexpr Part end_of_row = CaseFrame;

// From the case toward the player. Tall parts are at the ends, where they hide nothing.
constexpr std::array wide_rows{PanelFront, Board, work_space, PanelRight, end_of_row, CpuCooler, FanFront,
                               FanRear,    Card,  Supply,     end_of_row, Processor,  NvmeDrive, Ram1,
                               Ram2,       Ram4,  Ram3,       SataDrive,  end_of_row};
constexpr std::array upright_rows{Board,      work_space, end_of_row, CpuCooler, FanFront,   FanRear,   Supply,
                                  end_of_row, Processor,  NvmeDrive,  Ram1,      Ram2,       Ram4,      Ram3,
                                  SataDrive,  end_of_row, PanelFront, Card,      PanelRight, end_of_row};

constexpr std::array gathering_order{CpuCooler, FanFront, FanRear, Supply,    Card,      Processor,  NvmeDrive, Ram1,
                                     Ram2,      Ram4,     Ram3,    SataDrive, PanelLeft, PanelRight, PanelFront};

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

Vec3 cell_of(const BenchModel& model, Part part) { return glm::max(resting_size(model, part), least_cell); }

/// In rows no wider than the space in front of the case.
std::vector<Part> gathered_rows(const BenchModel& model, std::uint32_t parts) {
    std::vector<Part> rows;
    float width = 0;
    for (const Part part : gathering_order) {
        if (!is_in(parts, part)) continue;
        if (width > 0 && (is_panel(part) || width + cell_of(model, part).z > gathered_width)) {
            rows.push_back(end_of_row);
            width = 0;
        }
        rows.push_back(part);
        width += cell_of(model, part).z + desk_gap;
    }
    rows.push_back(end_of_row);
    return rows;
}

}  // namespace

DeskPlan desk_plan_for(const BenchViewState& state, float aspect) {
    DeskPlan plan{.is_upright = aspect < 1};
    if (!is_in(state.fitted, Board) || state.next_slot >= 0) return plan;
    plan.gathered = state.on_desk & ~bit(Cables);
    // An upright screen has no room for the glass beside a machine that is in for service.
    if (!plan.is_upright || state.removable == 0)
        plan.gathered &= ~(bit(PanelLeft) | bit(PanelRight) | bit(PanelFront));
    return plan;
}

DeskLayout::DeskLayout(const BenchModel& model, const DeskPlan& its_plan) : plan(its_plan) {
    const Bounds& frame = model.box(CaseFrame);
    const Vec3 board = resting_size(model, Board);
    const float far = frame.min.x - 2 * desk_gap;
    box = {{far - board.x - 2 * box_rim, 0, -board.z / 2 - box_rim}, {far, box_height, board.z / 2 + box_rim}};
    on_box = resting_at(model, Board, {far - box_rim, box_height, 0});
    monitor = {{0.9f, 0, frame.max.z + 2.9f}, facing(-pi / 2 - 0.12f)};

    const Vec3 glass = resting_size(model, PanelLeft);
    home[PanelLeft] =
        resting_at(model, PanelLeft, {frame.min.x + glass.x - desk_gap, 0, frame.min.z - 2 * desk_gap - glass.z / 2});
    lay_rows(model, plan.is_upright ? upright_rows : std::span<const Part>(wide_rows));
    lay_rows(model, gathered_rows(model, plan.gathered));
}

void DeskLayout::lay_rows(const BenchModel& model, std::span<const Part> rows) {
    const auto cell = [&](Part part) {
        return part == work_space ? box.size() + z_axis * ready_width : cell_of(model, part);
    };
    for (float far = box.max.x; !rows.empty();) {
        const std::span<const Part> row(rows.begin(), std::ranges::find(rows, end_of_row));
        rows = rows.subspan(row.size() + 1);
        float width = 0;
        float depth = 0;
        std::optional<float> left;
        for (const Part part : row) {
            if (part == work_space) left = box.min.z - width;
            width += cell(part).z + desk_gap;
            depth = std::max(depth, cell(part).x);
        }
        float z = left.value_or((desk_gap - width) / 2);
        for (const Part part : row) {
            if (part != work_space) home[part] = resting_at(model, part, {far, 0, z + cell(part).z / 2});
            z += cell(part).z + desk_gap;
        }
        far -= depth + desk_gap;
    }
}

Pose DeskLayout::ready(const BenchModel& model, Part part, bool has_box) const {
    const Vec3 size = resting_size(model, part);
    const Vec3 place = model.box(part).centre();
    if (way_out(part).x > 0) return resting_at(model, part, {place.x + 2 * desk_gap + size.x, 0, place.z});
    if (plan.gathered != 0) return home[part];
    if (!has_box) return resting_at(model, part, {box.max.x, 0, std::clamp(place.z, -0.6f, 0.6f)});
    if (part == Board || size.z > ready_width) return home[part];
    // What goes on the board lies level with its place.
    const float far = rides_on_board(part) ? on_box.to_world(place).x + size.x / 2 : box.max.x;
    return resting_at(model, part, {far, 0, box.max.z + desk_gap + size.z / 2});
}

}  // namespace yard::pc
