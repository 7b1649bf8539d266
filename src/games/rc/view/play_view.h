// play_view.h: the one scene that every player's view draws, and those views.
#pragma once

#include "games/rc/view/effects.h"
#include "games/rc/view/split_screen.h"
#include "games/rc/view/venue_scene.h"

namespace yard::rc {

class PlayView {
public:
    /// The venue must outlive it.
    PlayView(const Venue& venue, VenueScene venue_scene);

    /// What the first racer drives in place of the buggy, if anything. On a track, only if that is its entrant's model.
    void set_car_model(std::optional<ImportedCar> imported);
    /// The entrant's model that waits behind a track's menu. A ghost has the first racer's.
    void set_waiting_model(std::uint8_t model) { waiting_model_ = model; }
    /// Clears the last round's effects and animations.
    void clear_round();
    void show(const Event& event) { effects_.show(event); }

    /// With no session, it shows a parked car behind the menu. The ghost may be null.
    void update(const Session* session, const Replay* ghost, float elapsed_s, const Display& display);

    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] std::span<const Panel> panels() const { return panels_; }
    /// One for each panel, or a single one if there are none.
    [[nodiscard]] std::span<const View> views() const { return views_; }
    [[nodiscard]] const CarAnimation& animation(std::size_t racer) const { return animations_[racer]; }
    [[nodiscard]] const std::optional<Vec3>& ghost_position() const { return ghost_position_; }

private:
    void show_waiting_car(bool has_car, const Display& display);
    void add_car(std::size_t racer, std::uint8_t model, Colour colour, const Pose& pose, const CarAnimation& animation);
    void add_cars(const Session& session, float elapsed_s, const Display& display);
    void add_ghost(const Session& session, const Replay& ghost);
    void add_pickups(const Round& round);
    void place_loose_things(const Session* session);

    const Venue* venue_;
    Scene scene_;
    std::vector<VenueScene::Prop> props_;
    std::vector<Sprite> venue_sprites_;
    decltype(VenueScene::fill_air) fill_air_;
    std::vector<NodeId> venue_ids_;
    const CarArt* car_art_;
    std::uint8_t waiting_model_ = 0;
    std::optional<ImportedCar> imported_;
    MeshHandle star_ = model_of_star();
    MeshHandle prize_ = model_of_prize();
    Effects effects_;
    std::array<CarAnimation, max_racers> animations_;
    std::vector<Panel> panels_;
    std::vector<View> views_;
    std::optional<Vec3> ghost_position_;
    float seconds_ = 0;
};

}  // namespace yard::rc
