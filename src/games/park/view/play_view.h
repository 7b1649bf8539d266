// play_view.h: the scene and camera that show a session. It reads the session and never changes it.
#pragma once

#include "engine/net/race_client.h"
#include "engine/scene/particles.h"
#include "games/park/sim/session.h"
#include "games/park/view/car_trails.h"
#include "games/park/view/car_view.h"
#include "games/park/view/driving_aids.h"
#include "games/park/view/follow_camera.h"
#include "kits/town/models/moods/atmosphere.h"

namespace yard::park {

inline constexpr float impact_shown_s = 0.65f;

class PlayView {
public:
    /// The session must outlive the view.
    explicit PlayView(const Session& session);

    /// Switches to a session of the same course. The path of `trail` is drawn on the ground.
    void show(const Session& session, const Replay* trail = nullptr);
    void set_car_model(ImportedCar imported) { car_.set_car_model(std::move(imported)); }
    /// Call once after each advance of the session.
    void update(float elapsed_s, Display display, const Replay* ghost = nullptr, const net::RaceClient* race = nullptr);

    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] const FollowCamera& camera() const { return camera_; }
    [[nodiscard]] const CarView& car() const { return car_; }
    [[nodiscard]] std::optional<Vec3> ghost_position() const { return ghost_position_; }
    [[nodiscard]] int faded_things() const;
    /// Whether the next frame would look the same as the last.
    [[nodiscard]] bool is_still() const { return seconds_since_play_ > settling_s; }

private:
    static constexpr float settling_s = 4;

    struct Flash {
        NodeId node;
        float seconds_left;
    };

    void show_impacts(float elapsed_s, Display display);
    void fade_what_hides_the_car(float elapsed_s);
    void celebrate();
    void add_ghost(const Replay& ghost);
    void add_rivals(const net::RaceClient& race);
    void add_own_car(Display display);
    /// One that the player's can drive through.
    void add_other_car(const Pose& pose, Colour paint, float opacity);
    /// The player's car must always be seen clearly, so others fade as they near it.
    [[nodiscard]] float opacity_beside_car(const Pose& pose) const;

    const Session* session_;
    Scene scene_;
    models::ModelCache model_cache_;
    std::vector<Node> built_;  ///< Only until they are in the scene.
    models::Scenery scenery_;
    models::Atmosphere atmosphere_;
    std::vector<NodeId> scenery_ids_;
    std::vector<NodeId> tall_nodes_;
    CarView car_;
    CarTrails trails_;
    FollowCamera camera_;
    GuideLines guide_lines_;
    MeshHandle trail_;
    MeshHandle other_car_;
    std::optional<Vec3> ghost_position_;
    Particles dust_;
    Particles confetti_;
    std::vector<Flash> flashes_;
    bool is_first_frame_ = true;
    bool has_celebrated_ = false;
    float seconds_since_play_ = 0;
};

}  // namespace yard::park
