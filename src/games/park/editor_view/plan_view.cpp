#include "games/park/editor_view/plan_view.h"

#include "games/park/editor/layers.h"
#include "games/park/editor_view/mark_painter.h"

namespace yard::park::editor {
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
          preview_(editor.preview()),
          proposed_items_(preview_ != nullptr ? stack_of(preview_->edit.content) : Items()),
          painter_(scene, editor.viewport()) {}

    void add_items(ItemModels& item_models) {
        item_models.start_on(preview_ != nullptr ? preview_->edit.content : document_->map());
        painter_.next_layer();
        painter_.fill_outside({}, {backdrop});
        // The grids lie on the floors and roads, under what stands on them.
        const auto first_standing = std::ranges::find_if(
            items(), [](const Item& item) { return default_layer_of(item) > DefaultLayer::Roads; });
        for (const Item& item : items()) {
            if (&item == &*first_standing) add_grids();
            if (is_shown(item)) add_item(item_models, item);
        }
    }

    void add_findings(const SolverMarks& solver_marks) {
        if (solver_marks.route)
            scene_->frame_nodes.emplace_back(solver_marks.route_node()).layer = painter_.next_layer();
        if (!solver_marks.blocked_at) return;
        const DVec2 at = *solver_marks.blocked_at;
        const float opacity = solver_marks.is_stale ? 0.4f : 1;
        painter_.next_layer();
        painter_.dot(at, 72, {alarm, 0.3f * opacity});
        painter_.next_layer();
        painter_.dot(at, 28, {alarm, opacity});
        painter_.next_layer();
        const double arm_m = 5 * editor_->viewport().metres_per_pixel();
        for (const DVec2 arm : {DVec2(arm_m, arm_m), DVec2(arm_m, -arm_m)})
            painter_.line(at - arm, at + arm, 3, {white, opacity});
    }

    void add_outlines() {
        std::vector<std::pair<Footprint, Colour>> outlines;
        for (const Item& item : items()) {
            if (const std::optional<Colour> colour = outline_of(item)) outlines.emplace_back(item.footprint(), *colour);
        }
        painter_.next_layer();
        for (const auto& [area, colour] : outlines) {
            if (colour == alarm) painter_.fill(area, {alarm, 0.3f});
        }
        painter_.next_layer();
        for (const auto& [area, colour] : outlines) painter_.outline(area, colour == white ? 1.5 : 4, {white});
        painter_.next_layer();
        for (const auto& [area, colour] : outlines) {
            if (colour != white) painter_.outline(area, 2, {colour});
        }
    }

    void add_controls() {
        painter_.next_layer();
        if (const std::optional<Footprint>& box = editor_->selection_box()) {
            painter_.fill(*box, {accent, 0.15f});
            painter_.outline(*box, 1.5, {accent});
            return;
        }
        if (preview_ != nullptr || editor_->tool() != Tool::Select) return;
        const double pixel_m = editor_->viewport().metres_per_pixel();
        const std::vector<Handle> handles = handles_of(*document_, pixel_m);
        for (const auto& [position, corner, root] : handles) {
            if (corner) {
                painter_.fill({position, 13 * pixel_m, 13 * pixel_m}, {accent});
            } else {
                painter_.line(root, position, 2, {accent});
                painter_.dot(position, 18, {accent});
            }
        }
        painter_.next_layer();
        for (const auto& [position, corner, root] : handles) {
            if (corner) {
                painter_.fill({position, 9 * pixel_m, 9 * pixel_m}, {white});
            } else {
                painter_.dot(position, 13, {white});
            }
        }
    }

private:
    [[nodiscard]] const Items& items() const { return preview_ != nullptr ? proposed_items_ : document_->items(); }
    [[nodiscard]] bool is_proposed(const Item& item) const {
        return preview_ != nullptr && preview_->edit.affected.contains(item.id);
    }
    [[nodiscard]] bool is_ghost(const Item& item) const { return is_proposed(item) && preview_->is_ghost; }
    [[nodiscard]] bool is_shown(const Item& item) const {
        return !document_->hidden().contains(item.id) || is_ghost(item);
    }

    [[nodiscard]] std::optional<Colour> outline_of(const Item& item) const {
        if (!is_shown(item)) return std::nullopt;
        if (is_proposed(item) && !preview_->edit.verdict) return alarm;
        if (is_ghost(item)) return white;
        if (document_->selection().contains(item.id))
            return document_->locked().contains(item.id) ? locked_grey : accent;
        if (std::ranges::contains(document_->blocking_errors(), item.id, &maps::Issue::item_id)) return alarm;
        if (document_->is_overlapping(item.id)) return alarm;
        return item.id == editor_->hovered() ? std::optional(white) : std::nullopt;
    }

    void add_grids() {
        const double pixels_per_metre = 1 / editor_->viewport().metres_per_pixel();
        painter_.next_layer();
        painter_.grid({}, 1, {white, std::min(static_cast<float>(pixels_per_metre) / 130, 0.13f)});
        painter_.grid(document_->map().anchor_of({0.5, 0.5}), maps::cell_size_m, {white, 0.36f});
    }

    void add_item(ItemModels& item_models, const Item& item) {
        const std::uint16_t layer = painter_.next_layer();
        if (item.kind == Kind::Zone) {
            painter_.fill_outside(item.footprint(), {0x0f1724, 0.4f});
            painter_.next_layer();
            painter_.dashed_outline(item.footprint(), 3, {zone_gold});
            return;
        }
        const std::size_t first = scene_->frame_nodes.size();
        item_models.add(scene_->frame_nodes, item, document_->map().vehicle());
        item_models.add_direction(scene_->frame_nodes, item);
        for (Node& node : std::span(scene_->frame_nodes).subspan(first)) {
            node.layer = layer;
            if (!is_ghost(item)) continue;
            node.opacity = ghost_opacity;
            node.casts_shadow = false;
        }
    }

    Scene* scene_;
    const Editor* editor_;
    const Document* document_;
    const EditPreview* preview_;
    Items proposed_items_;
    MarkPainter painter_;
};

}  // namespace

void draw_plan(Scene& scene, const Editor& editor, ItemModels& item_models, const SolverMarks& solver_marks) {
    scene.begin_frame();
    scene.layers = 0;
    // High, so that shadows show heights without hiding what is beside them.
    scene.look.lighting = {.toward_sun = {-0.26f, 0.9f, -0.34f}, .sun_strength = 0.72f};
    PlanPainter painter(scene, editor);
    painter.add_items(item_models);
    painter.add_findings(solver_marks);
    painter.add_outlines();
    painter.add_controls();
}

}  // namespace yard::park::editor
