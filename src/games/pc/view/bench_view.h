// bench_view.h: a bench in 3D. It shows a BenchViewState, and turns what the pointer does into Moves.
#pragma once

#include "engine/exhibit/display.h"
#include "engine/exhibit/environment.h"
#include "engine/exhibit/pick_list.h"
#include "engine/scene/box_factory.h"
#include "games/pc/view/handles.h"
#include "games/pc/view/power/effects.h"
#include "games/pc/view/power/workbench.h"
#include "games/pc/view/shots.h"

namespace yard::pc {

/// A handle as it is on the screen.
struct Marker {
    Gesture gesture = Gesture::None;
    Move move;
    Vec2 at{0};
    Vec2 to{0};  ///< Where a drag should end.
};

/// Screen points run from -1 to 1 across the canvas, with y up.
class BenchView {
public:
    explicit BenchView(const BenchViewState& state);

    /// Builds the model again if the picks have changed.
    void show(const BenchViewState& state);
    void show_heat(bool is_on);
    /// Returns whether the picture has changed.
    bool advance(float elapsed_s, const exhibit::Display& display);

    /// Does nothing while the pointer is making a gesture.
    void turn(Vec2 drag);
    void zoom(float factor) { camera_.zoom(factor); }
    void reset_view();

    void set_height(float pixels) { height_px_ = std::max(pixels, 1.0f); }
    void press(Vec2 screen);
    /// Whether or not it is pressed.
    void point_at(Vec2 screen);
    void release();
    /// Ends any gesture, with no move.
    void cancel();
    /// Those made since the last call.
    [[nodiscard]] std::vector<Move> take_moves() { return std::exchange(moves_, {}); }

    /// Of the kind None, unless a gesture is under way.
    [[nodiscard]] Hold hold() const;
    /// In tenths of a pea, with what is being squeezed.
    [[nodiscard]] float paste() const;
    /// What a press at the pointer would begin.
    [[nodiscard]] Gesture hovered() const { return hovered_ ? hovered_->gesture : Gesture::None; }
    /// What gets on with the work, on any tier.
    [[nodiscard]] Marker wanted() const;
    /// What to point out: the gesture that is under way, or else the wanted one where the tier gives help.
    [[nodiscard]] Marker marker() const;
    [[nodiscard]] std::vector<Marker> markers() const;
    [[nodiscard]] Vec2 screen_of(std::size_t slot) const { return camera().to_screen(mouth_of(staging(), slot)); }
    /// The one that is seen there. A small one is found from a little way off.
    [[nodiscard]] std::optional<Part> part_at(Vec2 screen) const;
    /// Whether the camera and the parts have arrived.
    [[nodiscard]] bool is_settled() const { return is_settled_; }

    [[nodiscard]] const Scene& scene() const { return environment_.scene(); }
    [[nodiscard]] Camera camera() const { return camera_.camera(display_.aspect); }
    [[nodiscard]] const PartPoses& poses() const { return poses_; }
    [[nodiscard]] float xray() const { return heat_.empty() ? 0 : 1; }

private:
    using Event = GestureRecogniser::Event;

    [[nodiscard]] Staging staging() const { return {state_, model_, desk_, work_}; }
    [[nodiscard]] Sight sight() const { return {camera(), height_px_}; }
    [[nodiscard]] std::vector<Handle> handles() const { return handles_in(staging(), poses_, leads_); }

    // bench_view.cpp
    void direct_camera();
    bool move_things(float elapsed_s);

    // bench_input.cpp
    [[nodiscard]] bool is_hidden(const Handle& handle, const Ray& ray) const;
    [[nodiscard]] std::optional<Handle> seen_handle_at(Vec2 pixel) const;
    [[nodiscard]] std::optional<Handle> handle_under(Vec2 screen) const;
    /// A panel covers much of the desk, so a drag on it that does not set out for the case turns the view.
    [[nodiscard]] bool is_looking_round() const;
    /// The camera closes in on paste that is squeezed from afar.
    [[nodiscard]] bool is_pasting_from_afar() const;
    [[nodiscard]] std::optional<Part> carried() const;
    /// One that was tapped, or the wanted one while the cables are held. A tap on a connector plugs it in.
    [[nodiscard]] std::optional<Lead> plug_in_hand() const;
    [[nodiscard]] Pose pose_in_hand(Part part) const;
    void act_on(Event event);
    [[nodiscard]] bool is_in_free_area(Vec2 screen) const;
    void grab();
    void drop();
    void complete();
    void tap();
    bool tap_connector();
    void tap_with(Part held);
    void tap_on(std::optional<Part> seen);
    void place_in(std::optional<std::size_t> slot);
    void play(Action action, std::size_t target = 0) { moves_.push_back({action, static_cast<std::uint32_t>(target)}); }

    // bench_markers.cpp
    [[nodiscard]] Marker marker_of(const Handle& handle) const;
    [[nodiscard]] Marker suggestion() const;
    [[nodiscard]] Vec3 destination_of(const Handle& handle) const;

    // bench_scene.cpp
    void lay_out();
    void add_box();
    void add_part(Part part);
    void add_hinges();
    void add_screws(Part part);
    void add_leads();
    void add_slot(std::size_t slot);
    void add_airflow_arrow(Part fan);
    void tint(std::span<Node> nodes, Part part) const;

    BenchViewState state_;
    BenchModel model_;
    DeskLayout desk_;
    Leads leads_;
    PartPoses poses_;
    Attention attention_;
    Work work_;

    exhibit::Display display_;
    float height_px_ = 800;
    BenchCamera camera_;
    bool needs_shot_ = true;

    GestureRecogniser gesture_;
    Handle handle_;  ///< Of the latest press.
    std::optional<Handle> hovered_;
    std::optional<std::size_t> aimed_slot_;
    std::optional<Lead> tapped_plug_;
    bool drops_cpu_ = false;  ///< As soon as it is lined up.
    std::vector<Move> moves_;

    exhibit::Environment environment_;
    Workbench workbench_;
    Effects effects_{state_};
    BoxFactory box_factory_{{.roughness = 0.6f, .mottle = 0.25f}};
    MeshHandle arrow_;
    MeshHandle screwdriver_;
    std::vector<Node> nodes_;
    exhibit::PickList pick_list_;
    std::vector<ColourOverlay> heat_;  ///< Empty while it is not shown.
    bool has_begun_ = false;
    bool is_settled_ = false;
    bool is_stale_ = true;
};

}  // namespace yard::pc
