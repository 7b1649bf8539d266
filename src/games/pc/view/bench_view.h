// bench_view.h: the build game in 3D: the case, the bench beside it, the slots, and the part in the player's hand.
#pragma once

#include "engine/exhibit/display.h"
#include "engine/exhibit/environment.h"
#include "engine/exhibit/exhibit_model.h"
#include "engine/exhibit/pick_list.h"
#include "engine/scene/box_factory.h"
#include "games/pc/sim/bench.h"
#include "games/pc/sim/bench_view_state.h"

namespace yard::pc {

class BenchView {
public:
    explicit BenchView(const BenchViewState& view_state);

    /// Builds the model again if the picks have changed.
    void show(const BenchViewState& view_state);
    void show_heat(bool is_on);
    /// Returns whether the picture has changed.
    bool advance(float elapsed_s, const exhibit::Display& display);

    void turn(Vec2 drag);
    void zoom(float factor) { orbit_.zoom(factor); }
    void reset_view();
    /// Where the pointer is, if it is over the stage. While it drags, the held part goes with it.
    void point_at(std::optional<Vec2> screen, bool is_dragging);

    /// Where the held part would go if it were let go here.
    [[nodiscard]] std::optional<assembly::SocketId> slot_at(Vec2 screen) const;
    /// One that is fitted, on the bench or held.
    [[nodiscard]] std::optional<std::size_t> part_at(Vec2 screen) const;

    [[nodiscard]] const Scene& scene() const { return environment_.scene(); }
    [[nodiscard]] Camera camera() const { return display_.widened(orbit_.camera(display_.free_aspect())); }
    [[nodiscard]] Vec3 middle_of(assembly::SocketId slot) const { return box_of(slot).centre(); }
    [[nodiscard]] float xray() const;

private:
    static constexpr float bench_height = 0.45f;
    static constexpr float cable_draw_s = 1.4f;
    static constexpr float shake_s = 0.22f;

    [[nodiscard]] bool has(std::size_t slot) const { return is_in(view_state_.fitted, slot); }
    [[nodiscard]] Vec3 bench_offset() const;
    [[nodiscard]] Pose placement_in(assembly::SocketId slot) const;
    [[nodiscard]] Bounds box_of(assembly::SocketId slot) const;
    /// By how many of the slot's radii the ray misses it.
    [[nodiscard]] float miss_of(assembly::SocketId slot, const Ray& ray) const;
    [[nodiscard]] Orbit framing(const Orbit& from) const;

    void lay_out();
    void add_bench();
    void add_fitted(assembly::SocketId slot);
    void add_open(assembly::SocketId slot);
    void add_held(std::size_t part);

    BenchViewState view_state_;
    exhibit::ExhibitModel model_;
    exhibit::Environment environment_;
    OrbitCamera orbit_;
    BoxFactory box_factory_{{.roughness = 0.6f, .mottle = 0.25f}};
    std::vector<Node> nodes_;
    exhibit::PickList pick_list_;
    exhibit::Display display_;
    std::vector<ColourOverlay> heat_;  ///< Empty while it is not shown.

    std::optional<Vec2> pointer_;
    bool is_dragging_ = false;
    std::array<float, slot_count> seconds_seated_;
    float seconds_refused_ = 1;
    float seconds_ = 0;
    bool is_stale_ = true;
};

}  // namespace yard::pc
