// viewer.h: an exhibit in 3D: its parts where the look puts them, and a camera on what matters.
#pragma once

#include "engine/exhibit/cutaway.h"
#include "engine/exhibit/look.h"
#include "engine/exhibit/shot.h"
#include "engine/exhibit/studio.h"
#include "engine/exhibit/targets.h"

namespace yard::exhibit {

class Viewer {
public:
    /// The model must have no faults for this sidecar.
    Viewer(Sidecar sidecar, const Model& model);

    /// Starts from this look at once. Otherwise, the camera flies in.
    void open_at(const Look& look, const Display& display, bool flies_in, const std::optional<Shot>& shot = {});
    /// Eases toward the look. Returns whether the picture has changed.
    bool advance(float elapsed_s, const Look& look, const Display& display);
    void set_power(bool is_on) { is_powered_ = is_on; }
    /// Laid over parts by their index; an empty list is none.
    void set_washes(std::vector<Wash> washes);

    void turn(Vec2 drag);
    void zoom(float factor);
    void reset_view();
    [[nodiscard]] std::optional<std::size_t> part_at(Vec2 screen) const;

    /// Assembled, in metres, centred and standing on y = 0, without its hidden groups.
    [[nodiscard]] Model model_for_export() const;

    [[nodiscard]] const Sidecar& sidecar() const { return sidecar_; }
    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] Camera camera() const;
    [[nodiscard]] const Orbit& orbit() const { return orbit_.shown(); }
    /// Where the camera is heading, or nothing while the look alone decides that.
    [[nodiscard]] std::optional<Shot> shot() const;
    /// As it is drawn.
    [[nodiscard]] float explode() const { return explode_; }
    [[nodiscard]] Vec3 middle_of(std::size_t part) const { return box_of(part, explode_).centre(); }

private:
    [[nodiscard]] bool is_hidden(std::size_t part) const;
    [[nodiscard]] Bounds box_of(std::size_t part, float explode) const;
    [[nodiscard]] Orbit framing(const Orbit& from) const;
    [[nodiscard]] std::vector<Bounds> shown_boxes() const;
    /// From which the subject fits the screen, about this orbit's own target and at its angle.
    [[nodiscard]] float fitting_distance(const Orbit& orbit) const;
    void aim_at(const Shot& shot);
    [[nodiscard]] bool is_at_authored_view() const;
    /// Returns whether anything has changed.
    bool clear_the_way(float elapsed_s);
    void lay_out();
    void add_part(std::size_t index);

    Sidecar sidecar_;
    Figure figure_;
    ExplodePlan plan_;
    Studio studio_;
    OrbitCamera orbit_;
    Cutaway cutaway_{sidecar_.parts.size()};
    Scene scene_;
    Targets targets_;

    Orbit own_angle_;  ///< The visitor's, to come back to after an authored view.
    Look look_;
    Display display_;
    std::vector<Wash> washes_;
    float explode_ = 0;
    float flight_left_s_ = 0;
    bool is_camera_moved_ = false;  ///< By the visitor, since the view was last reset.
    bool is_powered_ = false;
    bool is_stale_ = true;
};

}  // namespace yard::exhibit
