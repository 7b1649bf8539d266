#include "engine/studio/editor/editor.h"

#include <map>

#include "engine/exhibit/model_check.h"
#include "engine/studio/editor/commands.h"
#include "engine/studio/editor/stages.h"

namespace yard::studio {
namespace {

constexpr float stage_play_s = 1.1f;
constexpr float longest_play_s = 12;
constexpr float nudge_share = 0.05f;  ///< Of the model's size.
constexpr float nudge_turn = 0.05f;   ///< As a drag of this many screen heights.

Result<void> check_fit(const Model& model, const exhibit::Sidecar& sidecar) {
    const exhibit::Problems faults = model_errors(model, sidecar);
    if (!faults.empty()) return exhibit::broken_exhibit("sidecar", faults);
    return {};
}

std::ptrdiff_t xrayed_groups_in(const exhibit::Sidecar& sidecar) {
    return std::ranges::count_if(sidecar.groups, &exhibit::Group::is_xrayed);
}

/// Up is always the model's, and the other two are the level axes nearest to the screen's.
Vec3 along_nearest_axes(Vec3 on_screen, const Orbit& orbit) {
    const Vec2 toward = on_ground(orbit.toward_eye());
    const Vec3 back =
        std::abs(toward.x) > std::abs(toward.y) ? x_axis * glm::sign(toward.x) : z_axis * glm::sign(toward.y);
    return glm::cross(y_axis, back) * on_screen.x + y_axis * on_screen.y + back * on_screen.z;
}

}  // namespace

std::vector<std::size_t> listed_parts(const exhibit::Sidecar& sidecar) {
    std::vector<std::size_t> parts;
    for (std::size_t group = 0; group <= sidecar.groups.size(); ++group) {
        for (std::size_t part = 0; part < sidecar.parts.size(); ++part) {
            if (sidecar.parts[part].group.value_or(sidecar.groups.size()) == group) parts.push_back(part);
        }
    }
    return parts;
}

Result<void> Editor::attach(std::shared_ptr<const gltf::LoadedModel> loaded) {
    if (document_.content().is_blank()) return failure("It is not this draft’s model.");
    if (Result<void> fits = check_fit(loaded->model, document_.sidecar()); !fits) return fits;
    detach();
    loaded_ = std::move(loaded);
    viewer_ = std::make_unique<exhibit::Viewer>(document_.sidecar(), loaded_->model);
    viewer_->open_at({}, display_, false);
    view_ = {.explode = 1};
    return {};
}

void Editor::detach() {
    lose_pointer();
    viewer_.reset();
    loaded_.reset();
    playing_to_.reset();
    is_previewing_ = false;
}

float Editor::model_size() const {
    const Vec3 size = viewer_ ? viewer_->bounds().size() : Vec3(1);
    return std::max({size.x, size.y, size.z, 1e-9f});
}

Document& Editor::edit() {
    drop_gesture();
    return document_;
}

void Editor::revise() {
    hovered_.reset();
    if (viewer_ && viewer_->sidecar() != document_.sidecar()) viewer_->revise(document_.sidecar(), loaded_->model);
}

bool Editor::apply(Edit change) {
    drop_gesture();
    if (viewer_ && change.verdict) carry_views(change.content.exhibit.sidecar);
    const auto xrayed_before = xrayed_groups_in(document_.sidecar());
    const bool is_allowed = document_.apply(std::move(change));
    // Or marking a group for it would seem to do nothing.
    if (xrayed_groups_in(document_.sidecar()) > xrayed_before) view_.xray = 1;
    revise();
    return is_allowed;
}

void Editor::carry_views(exhibit::Sidecar& changed) {
    std::map<std::string_view, Vec3> old_offsets;
    for (std::size_t index = 0; const exhibit::Part& part : document_.sidecar().parts) {
        if (part.view) old_offsets[part.name] = viewer_->plan().offset_of(index, 1);
        ++index;
    }
    if (old_offsets.empty()) return;
    viewer_->revise(changed, loaded_->model);
    for (std::size_t index = 0; exhibit::Part & part : changed.parts) {
        const Vec3 offset = viewer_->plan().offset_of(index++, 1);
        const auto old = old_offsets.find(part.name);
        if (!part.view || old == old_offsets.end()) continue;
        part.view->position += offset - old->second;
        part.view->target += offset - old->second;
    }
}

Result<void> Editor::follow(Project project, std::string summary) {
    if (project.model_hash != document_.content().model_hash) return failure("It has another model.");
    if (Result<void> fits = loaded_ ? check_fit(loaded_->model, project.exhibit.sidecar) : Result<void>(); !fits)
        return fits;
    edit().apply({.content = std::move(project), .summary = std::move(summary)});
    revise();
    return {};
}

void Editor::undo() {
    edit().undo();
    revise();
}

void Editor::redo() {
    edit().redo();
    revise();
}

void Editor::choose(std::span<const std::size_t> parts, Choosing how) {
    const std::vector<exhibit::Part>& all = document_.sidecar().parts;
    if (parts.empty() || std::ranges::max(parts) >= all.size()) return;
    const auto is_selected = [&](std::size_t part) { return document_.selection().contains(all[part].name); };
    const bool takes_away = how == Choosing::Toggle && std::ranges::all_of(parts, is_selected);
    PartNames names = how == Choosing::Toggle ? document_.selection() : PartNames();
    for (const std::size_t part : parts) {
        names.insert(all[part].name);
        if (takes_away) names.erase(all[part].name);
    }
    const std::optional<std::size_t> from = document_.sidecar().find_part(last_chosen_);
    if (how == Choosing::Range && from) {
        const std::vector<std::size_t> listed = listed_parts(document_.sidecar());
        const auto [first, last] = std::minmax({std::ranges::find(listed, *from), std::ranges::find(listed, parts[0])});
        for (const std::size_t part : std::span(first, last + 1)) names.insert(all[part].name);
    } else {
        last_chosen_ = all[parts.front()].name;
    }
    document_.select(names);
}

void Editor::choose_next(int by) {
    std::vector<std::size_t> listed = listed_parts(edit().sidecar());
    if (is_previewing_)
        std::erase_if(listed, [&](std::size_t part) { return !document_.sidecar().parts[part].can_be_picked(); });
    if (listed.empty()) return;
    const std::vector<std::size_t> selected = document_.selected();
    const std::ptrdiff_t count = std::ssize(listed);
    const std::ptrdiff_t at =
        selected.empty() ? std::min(-by, 0) : std::ranges::find(listed, selected.front()) - listed.begin();
    choose({&listed[(at + by + count) % count], 1}, Choosing::Only);
}

void Editor::escape() {
    if (gesture_) {
        drop_gesture();
    } else if (!document_.selection().empty()) {
        document_.select({});
    } else if (is_previewing_) {
        toggle_preview();
    }
}

std::vector<Bounds> Editor::selected_boxes(float explode) const {
    std::vector<Bounds> boxes;
    if (!viewer_) return boxes;
    for (const std::size_t part : document_.selected()) {
        if (!document_.sidecar().parts[part].is_hidden) boxes.push_back(viewer_->box_of(part, explode));
    }
    return boxes;
}

void Editor::nudge(Vec3 direction) {
    if (!viewer_) return;
    if (is_previewing_ || document_.selection().empty()) {
        viewer_->turn(Vec2(direction) * nudge_turn);
        return;
    }
    std::vector<Vec3> vectors = selected_vectors(document_);
    for (Vec3& vector : vectors) vector += along_nearest_axes(direction, viewer_->orbit()) * nudge_share * model_size();
    apply(moving(document_, vectors, model_size()));
    set_explode(1);
}

void Editor::plan_again() {
    if (!viewer_) return;
    const unsigned before = document_.revision();
    apply(planning(document_, loaded_->model));
    if (document_.revision() == before) document_.report("The parts already go where the plan would send them.");
    set_explode(1);
    fit();
}

void Editor::keep_view() {
    const std::optional<std::size_t> part = document_.sole_part();
    if (!viewer_ || !part) return;
    const Orbit& orbit = viewer_->orbit();
    const exhibit::ExplodePlan& plan = viewer_->plan();
    const Vec3 target = orbit.target + plan.offset_of(*part, 1) - plan.offset_of(*part, viewer_->explode());
    apply(setting_view(document_, exhibit::Viewpoint{target + orbit.toward_eye() * orbit.distance, target}));
}

void Editor::look_at_selection() {
    const std::vector<Bounds> boxes = selected_boxes(view_.explode);
    if (boxes.empty()) return;
    viewer_->frame(boxes);
    const std::optional<std::size_t> part = document_.sole_part();
    if (!part) return;
    if (const std::optional<exhibit::Viewpoint>& view = document_.sidecar().parts[*part].view) {
        const Vec3 short_of_apart = boxes.front().min - viewer_->box_of(*part, 1).min;
        viewer_->aim(Orbit::from_eye(view->position + short_of_apart, view->target + short_of_apart));
    }
}

void Editor::fit() {
    if (viewer_) viewer_->frame_all();
}

void Editor::reset_view() {
    if (viewer_) viewer_->reset_view();
}

void Editor::zoom(float factor) {
    if (viewer_ && !drag_) viewer_->zoom(factor);
}

void Editor::set_explode(float amount) {
    drop_gesture();
    playing_to_.reset();
    view_.explode = std::clamp(amount, 0.0f, 1.0f);
}

void Editor::toggle_playing() {
    const bool was_playing = is_playing();
    set_explode(view_.explode);
    if (!was_playing) playing_to_ = view_.explode < 1 ? 1 : 0;
}

void Editor::toggle_preview() {
    edit().select({});
    is_previewing_ = !is_previewing_;
    reset_view();
}

void Editor::resize(Vec2 size_px) {
    size_px_ = glm::max(size_px, 1.0f);
    display_.aspect = size_px_.x / size_px_.y;
}

bool Editor::animate(float elapsed_s, bool is_dark, bool reduced_motion) {
    if (!viewer_) return false;
    const exhibit::Sidecar& sidecar = document_.sidecar();
    if (playing_to_) {
        const float whole_s = std::clamp(stage_play_s * stages_of(sidecar).size(), stage_play_s, longest_play_s);
        view_.explode = move_toward(view_.explode, *playing_to_, elapsed_s / whole_s);
        if (view_.explode == *playing_to_) playing_to_.reset();
    }
    std::vector<bool> marked(sidecar.parts.size());
    for (const std::size_t part : document_.selected()) marked[part] = !is_previewing_;
    const std::optional<std::size_t> picked = is_previewing_ ? document_.sole_part() : std::nullopt;
    view_.selected = picked && sidecar.parts[*picked].can_be_picked() ? static_cast<int>(*picked) : -1;
    view_.highlighted = hovered_ ? static_cast<int>(*hovered_) : -1;
    viewer_->set_marked(std::move(marked));
    display_.is_dark = is_dark;
    display_.reduced_motion = reduced_motion;
    return viewer_->advance(elapsed_s, view_, display_);
}

}  // namespace yard::studio
