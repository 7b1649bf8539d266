// viewer.h: an exhibit in 3D: places its parts and aims the camera according to a ViewState.
#pragma once

#include "engine/exhibit/cutaway.h"
#include "engine/exhibit/display.h"
#include "engine/exhibit/environment.h"
#include "engine/exhibit/pick_list.h"
#include "engine/exhibit/saved_camera.h"
#include "engine/exhibit/view_state.h"

namespace yard::exhibit {

class Viewer {
public:
    /// model_errors() must find nothing for this model and sidecar.
    Viewer(Sidecar sidecar, const Model& model);

    /// Jumps to this state without easing. With `flies_in`, the camera approaches from a distance.
    void open_at(const ViewState& state, const Display& display, bool flies_in,
                 const std::optional<SavedCamera>& saved_camera = {});
    /// Eases toward the state. Returns whether the picture has changed.
    bool advance(float elapsed_s, const ViewState& state, const Display& display);
    void set_power(bool is_on) { is_powered_ = is_on; }
    /// Laid over parts by their index; an empty list is none.
    void set_overlays(std::vector<ColourOverlay> overlays);

    /// Outlines parts by their index, and unlike picking one, leaves the camera and the other parts alone.
    void set_marked(std::vector<bool> marked);

    // For an editor. Neither reframes: the camera only rises and falls with the model as that is lifted off the floor.
    /// Takes another sidecar for the same model. It is quick unless parts have other nodes, or are hidden or shown.
    void revise(Sidecar sidecar, const Model& model);
    /// Without easing. The next state should have the same amount.
    void jump_to(float explode);

    void turn(Vec2 drag);
    /// The picture follows a drag of this many screen heights, rightward and upward.
    void pan(Vec2 drag);
    void zoom(float factor);
    void aim(const Orbit& goal);
    /// Fills the screen with these boxes, from the present angle. There must be at least one.
    void frame(std::span<const Bounds> boxes);
    /// Likewise with all that is shown, which then stays framed as the screen changes shape.
    void frame_all();
    void reset_view();
    [[nodiscard]] std::optional<std::size_t> part_at(Vec2 screen) const;

    /// Assembled, in metres, centred and standing on y = 0, without its hidden groups.
    [[nodiscard]] Model model_for_export() const;

    [[nodiscard]] const Sidecar& sidecar() const { return sidecar_; }
    [[nodiscard]] const Scene& scene() const { return environment_.scene(); }
    /// The camera, in the scene's units, which for a file are not the model's.
    [[nodiscard]] View view() const { return environment_.view_from(camera()); }
    /// The model's own, without those of hidden groups.
    [[nodiscard]] std::span<const Node> nodes() const { return nodes_; }
    [[nodiscard]] std::span<const Node> nodes_of(std::size_t part) const;
    [[nodiscard]] Camera camera() const;
    [[nodiscard]] const Orbit& orbit() const { return orbit_.shown(); }
    /// The camera's goal, or nothing if the visitor has not moved it.
    [[nodiscard]] std::optional<SavedCamera> saved_camera() const;
    /// The eased amount that is drawn, which lags behind the state's.
    [[nodiscard]] float explode() const { return explode_; }
    [[nodiscard]] Vec3 middle_of(std::size_t part) const { return box_of(part, explode_).centre(); }
    [[nodiscard]] Bounds box_of(std::size_t part, float explode) const;
    /// Round the shown parts at rest.
    [[nodiscard]] const Bounds& bounds() const { return model_.bounds(); }
    [[nodiscard]] const ExplodePlan& plan() const { return plan_; }

private:
    [[nodiscard]] bool is_hidden(std::size_t part) const;
    [[nodiscard]] Orbit framing(const Orbit& from) const;
    [[nodiscard]] std::vector<Bounds> shown_boxes() const;
    /// The distance at which the subject fits the screen, about this orbit's own target and at its angle.
    [[nodiscard]] float fitting_distance(const Orbit& orbit) const;
    void aim_at(const SavedCamera& saved_camera);
    /// At once, and within the environment's limits.
    void shift_camera(Vec3 by);
    [[nodiscard]] bool is_at_authored_view() const;
    /// Returns whether anything has changed.
    bool update_cutaway(float elapsed_s);
    void lay_out();
    void add_part(std::size_t index);

    Sidecar sidecar_;
    ExhibitModel model_;
    ExplodePlan plan_;
    Environment environment_;
    OrbitCamera orbit_;
    Cutaway cutaway_{sidecar_.parts.size()};
    std::vector<Node> nodes_;
    std::vector<std::size_t> first_nodes_;  ///< Of each part, and then their end.
    PickList pick_list_;

    Orbit own_angle_;  ///< The visitor's, to come back to after an authored view.
    ViewState state_;
    Display display_;
    std::vector<ColourOverlay> overlays_;
    std::vector<bool> marked_;
    float explode_ = 0;
    float flight_left_s_ = 0;
    bool is_camera_moved_ = false;  ///< By the visitor, since the view was last reset.
    bool is_powered_ = false;
    bool is_stale_ = true;
};

}  // namespace yard::exhibit
