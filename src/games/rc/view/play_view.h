// play_view.h: the one scene that every player's view draws, and those views.
#pragma once

#include "games/rc/view/car_looks.h"
#include "games/rc/view/effects.h"
#include "games/rc/view/set.h"
#include "games/rc/view/split_screen.h"

namespace yard::rc {

struct Display {
    float aspect = 1.6f;
    bool reduced_motion = false;
};

class PlayView {
public:
    /// The venue must outlive it.
    PlayView(const Venue& venue, Set set);

    /// What the first player drives in place of the buggy, if anything.
    void wear(std::optional<ImportedCar> guest);
    /// Clears the last round's effects and animations.
    void tidy();
    void show(const Event& event) { effects_.show(event); }

    /// With no session, it shows a parked car behind the menu. The ghost may be null.
    void update(const Session* session, const Replay* ghost, float elapsed_s, const Display& display);

    [[nodiscard]] const Scene& scene() const { return set_.scene; }
    [[nodiscard]] std::span<const Panel> panels() const { return panels_; }
    /// One for each panel, or a single one if there are none.
    [[nodiscard]] std::span<const View> views() const { return views_; }
    [[nodiscard]] const Stance& stance(std::size_t player) const { return stances_[player]; }
    [[nodiscard]] const std::optional<Vec3>& ghost_position() const { return ghost_position_; }

private:
    void show_waiting_car(const Display& display);
    void add_car(std::size_t player, const Pose& pose, const Stance& stance);
    void add_cars(const Session& session, float elapsed_s, const Display& display);
    void add_ghost(const Session& session, const Replay& ghost);
    void add_pickups(const Round& round);
    void place_loose_things(const Session* session);

    const Venue* venue_;
    Set set_;
    std::size_t set_nodes_;  ///< Nodes past this count are rebuilt every frame.
    CarLooks cars_;
    std::optional<ImportedCar> guest_;
    MeshHandle star_ = model_of_star();
    MeshHandle prize_ = model_of_prize();
    Effects effects_;
    std::array<Stance, max_players> stances_;
    std::vector<Panel> panels_;
    std::vector<View> views_;
    std::optional<Vec3> ghost_position_;
    float seconds_ = 0;
};

}  // namespace yard::rc
