// venue_scene.h: a venue as it is drawn.
#pragma once

#include "engine/scene/camera.h"
#include "games/rc/view/car_art.h"

namespace yard::rc {

struct VenueScene {
    /// How one of the venue's loose things is drawn.
    struct Prop {
        std::size_t node;
        Pose offset;  ///< From its body's centre.
    };

    std::vector<Node> nodes;
    std::vector<Sprite> sprites;  ///< Haloes and moonbeams, which never change.
    std::vector<Occluder> occluders;
    Look look;
    /// Adds what hangs in the air before a moving camera, if anything does.
    void (*fill_air)(Scene& scene, const Camera& camera, Vec3 velocity) = nullptr;
    std::vector<Prop> props;  ///< In the order of the venue's loose things.
    const CarArt* car_art = &buggy_art;
};

/// A place to play.
struct Setting {
    Venue venue;
    VenueScene venue_scene;
};

}  // namespace yard::rc
