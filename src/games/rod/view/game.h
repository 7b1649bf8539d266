// game.h: Rod as a page plays it: a session, its scene and camera, and a pointer on the screen.
#pragma once

#include "games/rod/sim/session.h"
#include "games/rod/view/car_effects.h"
#include "games/rod/view/daylight.h"
#include "games/rod/view/ground_marks.h"
#include "games/rod/view/lap_view.h"
#include "games/rod/view/parts_view.h"
#include "games/rod/view/rivals_view.h"
#include "games/rod/view/wind.h"
#include "games/rod/view/yard_camera.h"

namespace yard::rod {

struct Display {
    float aspect = 1.6f;
    bool reduced_motion = false;
    Hour hour = Hour::Day;
};

class Game {
public:
    Game();
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;

    /// Starts afresh with this garage. The best lap is kept.
    void open(Garage garage);
    void start_lap();
    /// Puts the rod on the grid, paused. One that cannot be driven is swapped for a borrowed one in this paint. From
    /// now on the first lap that is finished is sent to the race, and cannot be driven again.
    net::RaceClient& join_race(Colour paint);
    [[nodiscard]] const std::optional<net::RaceClient>& race() const { return race_; }
    /// Backs out of one thing: the open drawer, else the carried part, else the lap. Does nothing in a pause.
    void cancel();

    /// The label of the checklist's row whose drawer is open; empty if none is. A click in the yard or a lap closes it.
    [[nodiscard]] const std::string& drawer() const { return drawer_; }
    void set_drawer(const std::string& label) { drawer_ = label; }

    /// Where the pointer is on the screen, if it is over the yard.
    void point_at(std::optional<Vec2> screen) { pointer_ = screen; }
    /// Returns whether anything changed.
    bool click(Vec2 screen);
    /// Makes a part of this kind glow, for the checklist.
    void highlight(std::optional<hotrod::KindId> kind) { highlighted_ = kind; }

    /// Moves everything on, and lays out the scene. Returns the number of steps taken.
    int advance(double elapsed_s, Input input, const Display& display);

    [[nodiscard]] Session& session() { return session_; }
    [[nodiscard]] const Session& session() const { return session_; }
    [[nodiscard]] YardCamera& camera_rig() { return camera_rig_; }
    [[nodiscard]] const YardCamera& camera_rig() const { return camera_rig_; }
    [[nodiscard]] Camera camera() const { return camera_rig_.camera(display_.aspect); }
    [[nodiscard]] Vec3 eye() const { return camera().target + camera().offset; }
    [[nodiscard]] const Scene& scene() const { return scene_; }

    // As of the last advance.
    [[nodiscard]] const Cues& cues() const { return cues_; }
    [[nodiscard]] std::optional<PartId> hovered() const { return hovered_; }
    [[nodiscard]] std::optional<SocketId> ghost_socket() const { return ghost_socket_; }
    [[nodiscard]] const CarEffects& effects() const { return effects_; }
    /// The middle of the part as it is drawn.
    [[nodiscard]] Vec3 middle_of(PartId part) const;
    /// Whether the last advance left the picture unchanged.
    [[nodiscard]] bool is_still() const { return !is_relit_ && !race_ && (is_still_ || session_.is_paused()); }

private:
    void lay_out(float elapsed_s);
    /// The light, the wind and the marks on the ground. It comes last, since the wind follows all other motion.
    void show_surroundings(float elapsed_s);
    void fade_what_hides_the_rod(float elapsed_s);
    void follow_car(float elapsed_s);
    void show_pointer();
    [[nodiscard]] Pointer cast(Vec2 screen);
    [[nodiscard]] std::optional<PartId> loose_part_near(const Ray& ray, float clear_distance) const;
    std::span<Node> add_ghost(std::vector<Node>& nodes, PartId part, SocketId socket) const;

    Session session_;
    Display display_;
    YardCamera camera_rig_;
    hotrod::models::RodMeshes rod_meshes_;
    PartsView parts_{rod_meshes_};
    CarEffects effects_;
    LapView lap_view_;
    std::optional<net::RaceClient> race_;
    RivalsView rivals_;
    Daylight daylight_;
    Wind wind_;
    GroundMarks marks_;

    /// What stands in the yard comes first, then the decoration, then the chassis and all else that moves.
    Scene scene_;
    std::vector<NodeId> standing_;
    std::size_t chassis_count_ = 0;

    std::string drawer_;
    std::optional<Vec2> pointer_;
    std::optional<Vec2> last_pointer_;
    std::optional<hotrod::KindId> highlighted_;
    std::optional<PartId> hovered_;
    std::optional<SocketId> ghost_socket_;
    Cues cues_;
    float seconds_ = 0;
    bool is_still_ = false;
    bool is_relit_ = false;
};

}  // namespace yard::rod
