// editor.h: the studio without a screen. Pointer events and actions go in; a document and what to show come out.
#pragma once

#include "engine/exhibit/viewer.h"
#include "engine/gltf/loaded_model.h"
#include "engine/studio/editor/document.h"
#include "engine/studio/editor/dragging.h"

namespace yard::studio {

struct Press {
    Vec2 pixel;
    bool extends = false;  ///< Adds to the selection, or takes from it.
    bool pans = false;
};

/// How a click in a list changes the selection.
enum class Choosing : std::uint8_t {
    Only,
    Toggle,
    Range,  ///< From the part that was last chosen, in the order of the list.
};

/// The parts' indexes as they are listed: by group, and then those in none.
[[nodiscard]] std::vector<std::size_t> listed_parts(const exhibit::Sidecar& sidecar);

class Editor {
public:
    explicit Editor(Project project) : document_(std::move(project)) {}

    /// Shows the project's model, which then comes apart. It is refused unless the sidecar fits it.
    Result<void> attach(std::shared_ptr<const gltf::LoadedModel> loaded);
    /// Lets go of the model's memory. The history stays.
    void detach();
    /// Null unless a model is attached. So is the viewer.
    [[nodiscard]] const gltf::LoadedModel* loaded() const { return loaded_.get(); }
    [[nodiscard]] const exhibit::Viewer* viewer() const { return viewer_.get(); }
    /// Its longest side at rest.
    [[nodiscard]] float model_size() const;

    [[nodiscard]] const Document& document() const { return document_; }
    /// To select or to report. Cancels any gesture.
    [[nodiscard]] Document& edit();
    /// Parts' views follow their parts, in the same step. Returns whether it was allowed.
    bool apply(Edit change);
    /// Takes in another tab's version of the same project, as one step.
    Result<void> follow(Project project, std::string summary);
    void undo();
    void redo();

    void choose(std::span<const std::size_t> parts, Choosing how);
    /// The part that is so many further down the list.
    void choose_next(int by);
    /// Drops the gesture; with none, the selection; with neither, the preview.
    void escape();

    // These do nothing without a model.
    /// Moves the selection a step along the axis that is nearest to a direction on the screen, where Z is toward the
    /// viewer. With nothing to move, it turns the camera.
    void nudge(Vec3 direction);
    void plan_again();
    /// Keeps the camera as the view of the part that is selected alone.
    void keep_view();
    /// Goes to that part's view, or else frames the selection.
    void look_at_selection();
    void fit();
    void reset_view();

    [[nodiscard]] float explode() const { return view_.explode; }
    /// Stops the playing.
    void set_explode(float amount);
    [[nodiscard]] bool is_playing() const { return playing_to_.has_value(); }
    /// Apart, unless it is so already.
    void toggle_playing();

    [[nodiscard]] bool is_xray_on() const { return view_.xray > 0; }
    void toggle_xray() { view_.xray = 1 - view_.xray; }
    /// In a preview, picking a part does what it does for a visitor, and nothing can be dragged.
    [[nodiscard]] bool is_previewing() const { return is_previewing_; }
    void toggle_preview();
    /// Whether a drag keeps to the axis that it is most nearly along.
    bool snaps = true;

    void resize(Vec2 size_px);
    void press(const Press& press);
    /// Returns whether there is anything new to show.
    bool move(Vec2 pixel);
    void release();
    /// The pointer has left the canvas, or the browser has taken it away. A gesture is dropped.
    void lose_pointer();
    /// Finds what is under the pointer. Call it after a command.
    void hover();
    void zoom(float factor);
    /// Returns whether there is anything new to draw.
    bool animate(float elapsed_s, bool is_dark, bool reduced_motion);

    [[nodiscard]] Viewport viewport() const { return {viewer_ ? viewer_->camera() : Camera(), size_px_}; }
    [[nodiscard]] std::vector<AxisHandle> handles() const;
    /// That of the handle under the pointer, or that a drag keeps to.
    [[nodiscard]] std::optional<int> active_axis() const { return active_axis_; }
    [[nodiscard]] std::optional<std::size_t> hovered() const { return hovered_; }
    [[nodiscard]] std::optional<Vec2> pointer() const { return pointer_; }
    [[nodiscard]] bool is_dragging() const { return gesture_ && gesture_->has_travelled; }
    /// Until the model is fully apart, a drag on any part but a selected one turns the camera.
    [[nodiscard]] bool can_grab(std::size_t part) const;

private:
    struct Gesture {
        enum class Role : std::uint8_t { Pan, Orbit, Drag };

        Role role;
        Press press;
        std::optional<std::size_t> part;  ///< That was pressed,
        std::optional<int> axis;          ///< or whose handle was.
        bool has_travelled = false;
    };

    /// How things stood as a drag began. Measuring from there keeps it steady while the model is lifted off the floor.
    struct Drag {
        Viewport viewport;
        Vec3 anchor;
        std::vector<Vec3> vectors;
        Edit edit;
    };

    /// Has the viewer show the document.
    void revise();
    void carry_views(exhibit::Sidecar& changed);
    /// Those of the selected parts that are not hidden, at this amount of the slider.
    [[nodiscard]] std::vector<Bounds> selected_boxes(float explode) const;
    void begin_drag(const Gesture& gesture);
    void continue_drag(Drag& drag, const Gesture& gesture, Vec2 pixel);
    void click(const Gesture& gesture);
    void drop_gesture();

    Document document_;
    std::shared_ptr<const gltf::LoadedModel> loaded_;
    std::unique_ptr<exhibit::Viewer> viewer_;
    exhibit::ViewState view_;
    exhibit::Display display_;
    Vec2 size_px_{900, 600};
    std::optional<float> playing_to_;
    bool is_previewing_ = false;
    std::string last_chosen_;

    std::optional<Vec2> pointer_;
    std::optional<Gesture> gesture_;
    std::optional<Drag> drag_;
    std::optional<std::size_t> hovered_;
    std::optional<int> active_axis_;
};

}  // namespace yard::studio
