// The bench's nodes.
#include "engine/core/angles.h"
#include "engine/exhibit/part_highlight.h"
#include "engine/geometry/modeller.h"
#include "games/pc/view/bench_view.h"

namespace yard::pc {
namespace {

constexpr float glow_radii = 2.5f;
constexpr ColourOverlay clash{.colour = 0xff2a1f, .albedo_mix = 0.75f, .unlit_mix = 0.15f};
constexpr Colour hover_colour = 0xffd166;
constexpr Colour glow_colour = 0x2fe673;
/// Of a screw that has only been started.
constexpr float screw_stand = 0.07f;
constexpr float screw_turns = 1.25f;
constexpr float reaching_share = 0.3f;

void scale_about(std::span<Node> nodes, Vec3 centre, float scale) {
    for (Node& node : nodes) {
        node.pose.position = centre + (node.pose.position - centre) * scale;
        node.scale *= scale;
    }
}

/// With its tip at the origin, and its handle toward +Z.
MeshHandle screwdriver() {
    Modeller tool;
    tool.lathe({0xd6d4d0, 0.2f, 1}, {{0, 0}, {0.02f, 0.05f}, {0.02f, 0.6f}}, 8).turn_x(90);
    tool.cylinder({0xf5762a, 0.4f}, 0.07f, 0.5f, 12, 0.03f).turn_x(90).at(0, 0, 0.55f);
    tool.box({0x292c34, 0.8f}, 0.04f, 0.36f, 0.16f, 0.01f).repeat_around_y(3).turn_x(90).at(0, 0, 0.84f);
    return tool.finish();
}

/// Along -Z, as a fan blows.
MeshHandle airflow_arrow() {
    Modeller arrow;
    arrow.lathe({.tinted = true}, {{0, -0.45f}, {0.05f, -0.45f}, {0.05f, 0.2f}, {0.14f, 0.2f}, {0, 0.5f}}).turn_x(-90);
    return arrow.finish();
}

}  // namespace

void BenchView::lay_out() {
    environment_.light(display_.is_dark, effects_.dimming());
    nodes_.clear();
    pick_list_.clear();
    workbench_.add(nodes_, camera(), display_.is_dark);
    for (std::size_t part = 0; part < part_count; ++part) {
        if (poses_.is_shown(part)) add_part(static_cast<Part>(part));
    }
    if (poses_.box_scale() > 0) add_box();
    if (poses_.is_shown(Board)) add_hinges();
    add_leads();
    for (std::size_t slot = 0; slot < slot_count; ++slot) {
        if (is_in(state_.open, slot) && slot != Cables) add_slot(slot);
    }
    if (is_fan(work_.part) && poses_.is_shown(work_.part) && !state_.is_diagnosis) add_airflow_arrow(work_.part);
    effects_.add(nodes_, environment_.sprites(), model_.fixings, desk_.monitor, camera().target + camera().offset);
    environment_.show(nodes_);
}

void BenchView::add_box() {
    const Bounds& box = desk_.box;
    environment_.add_soft_shadow(box, poses_.box_scale(), camera());
    const auto add = [&](float inset, float bottom, float top, Colour colour) {
        const Vec3 size(box.size().x - inset, top - bottom, box.size().z - inset);
        nodes_.push_back(box_factory_.make(size, {at_height(on_ground(box.centre()), (bottom + top) / 2)}, colour));
    };
    add(0.04f, 0, box.max.y - 0.1f, 0xf5762a);
    add(0, box.max.y - 0.2f, box.max.y - 0.01f, 0xc49a6c);
    add(0.2f, box.max.y - 0.04f, box.max.y, 0x8792a3);
    scale_about(std::span(nodes_).last(3), at_height(on_ground(box.centre()), 0),
                glm::smoothstep(0.0f, 1.0f, poses_.box_scale()));
}

void BenchView::add_part(Part part) {
    const Pose& placement = poses_.placement(part);
    const Bounds box = model_.box(part, placement);
    const bool is_fitted = is_in(state_.fitted, part);
    const float seen_through = is_fitted && part_facts[part].kind == Kind::Case ? xray() : 0;
    if (!is_fitted || part == CaseFrame)
        environment_.add_soft_shadow(box, part == PanelLeft ? 0.2f : 0.8f - 0.6f * seen_through, camera());

    const bool is_odd = part == Ram1 && is_in(state_.faults, WrongStick);
    const exhibit::ExhibitModel::Part& pieces = is_odd ? model_.odd_stick : model_.machine.parts()[part];
    const std::span<Node> nodes = model_.machine.add(nodes_, pieces, placement);
    for (std::size_t piece = 0; piece < nodes.size(); ++piece) {
        // A fan's rings are alike on both faces, and their light still leaves by the glass when it is turned round.
        if (is_fan(part) && is_fitted && !poses_.is_flying(part) && !nodes[piece].mesh->lights.empty())
            nodes[piece].pose = pieces.pieces[piece].pose;
    }
    if (poses_.scale(part) != 1) scale_about(nodes, box.centre(), poses_.scale(part));
    if (seen_through == 0) pick_list_.add(nodes_, nodes, part);
    effects_.dress(part, placement, pieces.pieces, nodes);
    exhibit::see_through(nodes, seen_through);
    tint(nodes, part);
    // Those of a clear cooler would seem to float.
    if (is_fitted && (part != CpuCooler || !effects_.is_cooler_clear())) add_screws(part);
}

void BenchView::tint(std::span<Node> nodes, Part part) const {
    const bool is_fitted = is_in(state_.fitted, part) || part == Cables;
    for (Node& node : nodes) {
        if (is_fitted && !heat_.empty() && heat_[part].albedo_mix > 0) node.overlay = heat_[part];
        if (is_in(state_.clashing, part)) node.overlay = clash;
        if (hovered() == Gesture::Carry && hovered_.value_or(Handle{}).part == part) node.outline = hover_colour;
        // An outline shows through whatever hides it, and most of a lead is hidden.
        if (part != Cables && (state_.selected == part || state_.held == part))
            node.outline = exhibit::selection_colour;
    }
}

void BenchView::add_hinges() {
    const Pose& board = poses_.placement(Board);
    for (const Hinge& hinge : model_.fixings.hinges) {
        // A clip stays open until its part is nearly home.
        const float share = poses_.fastened(hinge.holds);
        const float open = hinge.holds == Processor ? 1 - share : std::min(2 - 2 * share, 1.0f);
        nodes_.push_back({.mesh = hinge.mesh, .pose = board * hinge.swing(open)});
    }
    if (is_in(state_.faults, DeadBoard)) nodes_.push_back({.mesh = model_.fixings.swollen_capacitors, .pose = board});
}

void BenchView::add_screws(Part part) {
    if ((poses_.is_flying(part) && !is_fan(part)) || (part == NvmeDrive && state_.is_drive_tilted)) return;
    const std::span<const Screw> screws = model_.screws(part);
    const Pose mount = rides_on_board(part) ? poses_.placement(Board) : Pose{};
    const bool is_driven = !is_in(state_.loose, part) || (hold().kind == Gesture::Screw && hold().part == part);
    for (std::size_t index = 0; index < screws.size(); ++index) {
        // Each screw's time goes first on bringing the screwdriver to it.
        const float share = poses_.fastened(part) * screws.size() - index;
        const float out = 1 - std::clamp((share - reaching_share) / (1 - reaching_share), 0.0f, 1.0f);
        const Pose backed_out{z_axis * screw_stand * out, rotation_about(z_axis, 2 * pi * screw_turns * out)};
        Pose pose = mount * screws[index].pose * backed_out;
        Node& node = nodes_.emplace_back(model_.fixings.screw, pose, screws[index].scale);
        if (out > 0 && state_.held_slot_glows) node.outline = hover_colour;
        if (!is_driven || share <= 0 || share >= 1) continue;

        const float to_come = std::max(1 - share / reaching_share, 0.0f);
        const Vec3 last = mount.to_world(screws[index > 0 ? index - 1 : 0].pose.position);
        pose.position = glm::mix(pose.position, last, to_come) + pose.rotation * z_axis * to_come * (1 - to_come);
        if (!screwdriver_) screwdriver_ = screwdriver();
        nodes_.push_back({screwdriver_, pose});
    }
}

void BenchView::add_leads() {
    for (const Lead lead : all_leads) {
        const std::span<Node> nodes = leads_.add(nodes_, lead);
        pick_list_.add(nodes_, nodes, Cables);
        tint(nodes, Cables);
        const bool is_hovered = hovered() == Gesture::Plug && hovered_.value_or(Handle{}).move.target == lead;
        const bool is_wanted = work_.task == Task::Plug && work_.lead == lead && state_.held_slot_glows;
        if (nodes.empty()) continue;
        if (is_hovered || is_wanted) nodes.back().outline = hover_colour;
        if (plug_in_hand() == lead || state_.selected == Cables) nodes.back().outline = exhibit::selection_colour;
    }
}

void BenchView::add_slot(std::size_t slot) {
    const Staging now = staging();
    const bool is_aimed_at = aimed_slot_ == slot && is_stick(slot) && is_stick(state_.held);
    const bool is_own = std::cmp_equal(slot, state_.held_slot) && state_.held_slot_glows;
    const bool clashes = slot != bench_slot && is_in(state_.clashing, slot);
    // A ghost would hide the socket's mark, or the paste.
    if (work_.is_fine() && !carried()) return;
    const bool is_suggested = is_in(state_.glowing, slot) && (state_.held < 0 || state_.is_forgiving);
    const bool glows = is_own || is_aimed_at || is_suggested;
    if (!glows && !clashes) {
        // A plain box, since seventeen translucent shapes would be unreadable.
        const Bounds box = now.seat_box(slot);
        Node& node = nodes_.emplace_back(box_factory_.make(box.size(), {box.centre()}, 0));
        exhibit::make_ghost({&node, 1}, (is_panel(slot) ? 0.012f : 0.05f) * (state_.held >= 0 ? 2 : 1));
        node.overlay.colour = 0x4f8fe0;
        return;
    }
    const bool is_near = is_own && !is_stick(slot) && carried() &&
                         miss_of(now, slot, sight().ray_through(gesture_.pixel())) <= glow_radii;
    const float opacity = is_near || aimed_slot_ == slot ? 0.7f : 0.35f;
    const std::span<Node> nodes = model_.machine.add(nodes_, model_.machine.parts()[part_in(slot)], now.seat(slot));
    exhibit::make_ghost(nodes, opacity * (is_panel(slot) ? 0.3f : 1));
    for (Node& node : nodes) {
        // Shaded, and only its outside, so that its shape can be read.
        node.overlay = {.colour = clashes ? clash.colour : glow_colour, .albedo_mix = 1, .unlit_mix = 0.45f};
        node.skips_depth_write = false;
        if (glows) node.outline = node.overlay.colour;
    }
}

void BenchView::add_airflow_arrow(Part fan) {
    if (!arrow_) arrow_ = airflow_arrow();
    const bool is_wrong = is_reversed(state_, fan) && state_.held_slot_glows;
    const Colour colour = is_wrong ? 0xff7a1f : 0x35b6ff;
    nodes_.push_back({.mesh = arrow_,
                      .pose = poses_.placement(fan) * Pose{model_.box(fan).centre()},
                      .tint = colour,
                      .casts_shadow = false,
                      .outline = colour,
                      .overlay = {.colour = colour, .unlit_mix = 0.6f}});
}

}  // namespace yard::pc
