#include "games/park/editor_view/plan_view.h"

#include "games/park/editor/layers.h"
#include "games/park/editor_view/pen.h"

namespace yard::park::builder {
namespace {

constexpr Colour backdrop = 0x566270;
constexpr Colour accent = 0x1f8bff;
constexpr Colour alarm = 0xff3b30;
constexpr Colour locked_grey = 0x39414f;
constexpr Colour white = 0xffffff;
constexpr Colour zone_gold = 0xffc233;
constexpr float ghost_opacity = 0.65f;

class PlanPainter {
public:
    PlanPainter(Scene& scene, const Editor& editor)
        : scene_(&scene),
          editor_(&editor),
          document_(&editor.document()),
          proposal_(editor.proposal()),
          proposed_items_(proposal_ != nullptr ? stack_of(proposal_->edit.map) : Items()),
          pen_(scene, editor.viewport()) {}

    void add_items(ItemLooks& looks) {
        pen_.next_layer();
        pen_.fill_outside({}, {backdrop});
        // The grids lie on the floors and roads, under what stands on them.
        const auto first_standing = std::ranges::find_if(
            items(), [](const Item& item) { return default_layer_of(item) > DefaultLayer::Roads; });
        for (const Item& item : items()) {
            if (&item == &*first_standing) add_grids();
            if (is_shown(item)) add_item(looks, item);
        }
    }

    void add_findings(const Findings& findings) {
        if (findings.route) scene_->nodes.emplace_back(findings.route_node()).layer = pen_.next_layer();
        if (!findings.blocked_at) return;
        const DVec2 at = *findings.blocked_at;
        const float opacity = findings.is_stale ? 0.4f : 1;
        pen_.next_layer();
        pen_.dot(at, 72, {alarm, 0.3f * opacity});
        pen_.next_layer();
        pen_.dot(at, 28, {alarm, opacity});
        pen_.next_layer();
        const double arm_m = 5 * editor_->viewport().metres_per_pixel();
        for (const DVec2 arm : {DVec2(arm_m, arm_m), DVec2(arm_m, -arm_m)})
            pen_.line(at - arm, at + arm, 3, {white, opacity});
    }

    void add_outlines() {
        std::vector<std::pair<Footprint, Colour>> outlines;
        for (const Item& item : items()) {
            if (const std::optional<Colour> colour = outline_of(item)) outlines.emplace_back(item.footprint(), *colour);
        }
        pen_.next_layer();
        for (const auto& [area, colour] : outlines) {
            if (colour == alarm) pen_.fill(area, {alarm, 0.3f});
        }
        pen_.next_layer();
        for (const auto& [area, colour] : outlines) pen_.outline(area, colour == white ? 1.5 : 4, {white});
        pen_.next_layer();
        for (const auto& [area, colour] : outlines) {
            if (colour != white) pen_.outline(area, 2, {colour});
        }
    }

    void add_controls() {
        pen_.next_layer();
        if (const std::optional<Footprint>& box = editor_->selection_box()) {
            pen_.fill(*box, {accent, 0.15f});
            pen_.outline(*box, 1.5, {accent});
            return;
        }
        if (proposal_ != nullptr || editor_->tool() != Tool::Select) return;
        const double pixel_m = editor_->viewport().metres_per_pixel();
        const std::vector<Handle> handles = handles_of(*document_, pixel_m);
        for (const auto& [position, corner, root] : handles) {
            if (corner) {
                pen_.fill({position, 13 * pixel_m, 13 * pixel_m}, {accent});
            } else {
                pen_.line(root, position, 2, {accent});
                pen_.dot(position, 18, {accent});
            }
        }
        pen_.next_layer();
        for (const auto& [position, corner, root] : handles) {
            if (corner) {
                pen_.fill({position, 9 * pixel_m, 9 * pixel_m}, {white});
            } else {
                pen_.dot(position, 13, {white});
            }
        }
    }

private:
    [[nodiscard]] const Items& items() const { return proposal_ != nullptr ? proposed_items_ : document_->items(); }
    [[nodiscard]] bool is_proposed(const Item& item) const {
        return proposal_ != nullptr && proposal_->edit.subjects.contains(item.id);
    }
    [[nodiscard]] bool is_ghost(const Item& item) const { return is_proposed(item) && proposal_->is_ghost; }
    [[nodiscard]] bool is_shown(const Item& item) const {
        return !document_->hidden().contains(item.id) || is_ghost(item);
    }

    [[nodiscard]] std::optional<Colour> outline_of(const Item& item) const {
        if (!is_shown(item)) return std::nullopt;
        if (is_proposed(item) && !proposal_->edit.verdict) return alarm;
        if (is_ghost(item)) return white;
        if (document_->selection().contains(item.id))
            return document_->locked().contains(item.id) ? locked_grey : accent;
        if (std::ranges::contains(document_->blocking_errors(), item.id, &maps::Issue::item_id)) return alarm;
        if (document_->is_overlapping(item.id)) return alarm;
        return item.id == editor_->hovered() ? std::optional(white) : std::nullopt;
    }

    void add_grids() {
        const double pixels_per_metre = 1 / editor_->viewport().metres_per_pixel();
        pen_.next_layer();
        pen_.grid({}, 1, {white, std::min(static_cast<float>(pixels_per_metre) / 130, 0.13f)});
        pen_.grid(document_->map().anchor_of({0.5, 0.5}), maps::cell_size_m, {white, 0.36f});
    }

    void add_item(ItemLooks& looks, const Item& item) {
        const std::uint16_t layer = pen_.next_layer();
        if (item.kind == Kind::Zone) {
            pen_.fill_outside(item.footprint(), {0x0f1724, 0.4f});
            pen_.next_layer();
            pen_.dashed_outline(item.footprint(), 3, {zone_gold});
            return;
        }
        const std::size_t first = scene_->nodes.size();
        looks.add(scene_->nodes, item, document_->map().vehicle());
        looks.add_direction(scene_->nodes, item);
        for (Node& node : std::span(scene_->nodes).subspan(first)) {
            node.layer = layer;
            if (!is_ghost(item)) continue;
            node.opacity = ghost_opacity;
            node.casts_shadow = false;
        }
    }

    Scene* scene_;
    const Editor* editor_;
    const Document* document_;
    const Proposal* proposal_;
    Items proposed_items_;
    Pen pen_;
};

}  // namespace

void draw_plan(Scene& scene, const Editor& editor, ItemLooks& looks, const Findings& findings) {
    scene.nodes.clear();
    scene.layers = 0;
    // High, so that shadows show heights without hiding what is beside them.
    scene.lighting = {.toward_sun = {-0.26f, 0.9f, -0.34f}, .sun_strength = 0.72f};
    PlanPainter painter(scene, editor);
    painter.add_items(looks);
    painter.add_findings(findings);
    painter.add_outlines();
    painter.add_controls();
}

}  // namespace yard::park::builder
