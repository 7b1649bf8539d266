// The bench's nodes.
#include "engine/core/portable.h"
#include "engine/exhibit/part_highlight.h"
#include "games/pc/view/bench_view.h"

namespace yard::pc {
namespace {

constexpr float squash_s = 0.09f;
constexpr float glow_radii = 2.5f;
constexpr ColourOverlay clash{.colour = 0xff2a1f, .albedo_mix = 0.75f, .unlit_mix = 0.15f};
// The held part waits in a corner. Both are in shares of half the stage.
constexpr Vec2 waiting_place{0.72f, -0.66f};
constexpr float waiting_radius = 0.26f;

void scale_about(std::span<Node> nodes, Vec3 centre, float scale) {
    for (Node& node : nodes) {
        node.pose.position = centre + (node.pose.position - centre) * scale;
        node.scale = scale;
    }
}

}  // namespace

void BenchView::lay_out() {
    environment_.light(display_.is_dark, model_.light());
    environment_.add_soft_shadow(box_of(CaseFrame), 1 - 0.7f * xray(), camera());
    nodes_.clear();
    pick_list_.clear();
    if (!has(Board)) add_bench();
    for (assembly::SocketId slot = 0; slot < slot_count; ++slot) {
        if (has(slot)) add_fitted(slot);
        if (is_in(view_state_.open, slot)) add_open(slot);
    }
    if (view_state_.paste > 0 && !has(CpuCooler)) {
        const Bounds cpu = box_of(Processor);
        nodes_.push_back(
            box_factory_.make({0.05f, 0.13f, 0.13f}, {{cpu.min.x, cpu.centre().y, cpu.centre().z}}, 0x777c85));
    }
    if (view_state_.held >= 0) add_held(view_state_.held);
    environment_.show(nodes_);
}

void BenchView::add_bench() {
    const Bounds board = box_of(bench_slot);
    const auto add = [&](Vec3 size, float x, float y, Colour colour) {
        nodes_.push_back(box_factory_.make(size, {{board.max.x + x, y, board.centre().z}}, colour));
    };
    const float length = board.size().z + 0.5f;
    const Vec3 foot(board.max.x - 0.35f, 0, board.centre().z);
    environment_.add_soft_shadow({foot - Vec3(0.85f, 0, length / 2), foot + Vec3(0.85f, 2, length / 2)}, 1, camera());
    add({1.7f, bench_height - 0.06f, length}, -0.35f, (bench_height - 0.06f) / 2, 0xb98b5c);
    add({1.5f, 0.06f, length - 0.2f}, -0.35f, bench_height - 0.03f, 0x2f6f8f);
    add({0.12f, board.size().y * 0.6f, length * 0.5f}, 0.08f, bench_height + board.size().y * 0.3f, 0xb98b5c);
}

void BenchView::add_fitted(assembly::SocketId slot) {
    const std::size_t part = part_in(slot);
    const std::span<Node> nodes = model_.add(nodes_, model_.parts()[part], placement_in(slot));
    for (std::size_t piece = 0; piece < nodes.size(); ++piece) {
        // A fan's rings are alike on both faces, and their light still leaves by the glass when it is turned round.
        if ((part == FanFront || part == FanRear) && !nodes[piece].mesh->lights.empty())
            nodes[piece].pose = model_.parts()[part].pieces[piece].pose;
    }
    const float seconds = seconds_seated_[slot];
    if (part == Cables) {
        const auto drawn = static_cast<std::size_t>(nodes.size() * std::min(seconds / cable_draw_s, 1.0f));
        for (Node& node : nodes.subspan(drawn)) node.opacity = 0;
    } else if (seconds < squash_s) {
        scale_about(nodes, middle_of(slot), 1 - 0.09f * portable::sin(pi * seconds / squash_s));
    }
    const float seen_through = part_facts[part].kind == Kind::Case ? xray() : 0;
    if (seen_through <= 0.5f) pick_list_.add(nodes_, nodes, part);
    exhibit::see_through(nodes, seen_through);
    for (Node& node : nodes) {
        if (!heat_.empty() && heat_[part].albedo_mix > 0) node.overlay = heat_[part];
        if (is_in(view_state_.clashing, part)) node.overlay = clash;
        if (std::cmp_equal(part, view_state_.selected) || std::cmp_equal(part, view_state_.held))
            node.outline = exhibit::selection_colour;
    }
}

void BenchView::add_open(assembly::SocketId slot) {
    const bool is_own = std::cmp_equal(slot, view_state_.held_slot) && view_state_.held_slot_glows;
    const bool clashes = slot != bench_slot && is_in(view_state_.clashing, slot);
    if (!is_own && !clashes && !is_in(view_state_.glowing, slot)) {
        // A plain box, since seventeen translucent shapes would be unreadable.
        if (slot == Cables) return;
        Node& box = nodes_.emplace_back(box_factory_.make(box_of(slot).size(), {middle_of(slot)}, 0));
        exhibit::make_ghost({&box, 1}, is_panel(slot) ? 0.02f : 0.08f);
        box.overlay.colour = 0x4f8fe0;
        return;
    }
    const bool is_near = is_own && pointer_ && miss_of(slot, camera().ray_through(*pointer_)) <= glow_radii;
    const std::span<Node> nodes = model_.add(nodes_, model_.parts()[part_in(slot)], placement_in(slot));
    exhibit::make_ghost(nodes, (is_near ? 0.8f : exhibit::ghost_pulse(seconds_)) * (is_panel(slot) ? 0.3f : 1));
    for (Node& node : nodes) {
        // Shaded, and only its outside, so that its shape can be read.
        node.overlay = {.colour = clashes ? clash.colour : node.overlay.colour, .albedo_mix = 1, .unlit_mix = 0.45f};
        node.skips_depth_write = false;
        if (is_own || is_in(view_state_.glowing, slot)) node.outline = node.overlay.colour;
    }
}

void BenchView::add_held(std::size_t part) {
    const Camera view = camera();
    const Bounds& box = model_.parts()[part].bounds;
    const bool follows = is_dragging_ && pointer_;
    if (part == Board && has(bench_slot) && !follows) return;  // It waits on the bench, with its parts on.
    Vec2 screen = follows ? pointer_.value_or(waiting_place) : waiting_place;
    if (seconds_refused_ < shake_s) screen.x += 0.035f * portable::sin(seconds_refused_ / shake_s * 6 * pi);

    // Close to the eye and shrunk to match, so that nothing is ever in front of it.
    constexpr float nearness = 0.25f;
    const float fitting =
        waiting_radius * view.half_height_m * std::min(view.aspect, 1.0f) * 2 / glm::length(box.size());
    const Vec3 middle = view.ray_through(screen).at(glm::length(view.offset) * nearness);
    // What is flat from front to back would be seen edge on from the side of the case.
    const Quat turn = rotation_about(y_axis, box.size().z < box.size().x / 3 ? -pi / 4 : 0);
    const std::span<Node> nodes = model_.add(nodes_, model_.parts()[part], {middle - turn * box.centre(), turn});
    scale_about(nodes, middle, nearness * (follows ? std::min(1.0f, fitting * 1.5f) : fitting));
    for (Node& node : nodes) {
        node.casts_shadow = false;
        node.outline = exhibit::selection_colour;
    }
    pick_list_.add(nodes_, nodes, part);
}

}  // namespace yard::pc
