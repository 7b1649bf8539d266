// venue_art.h: how a venue and its props are drawn. A module holds only the venues that it names.
#pragma once

#include "games/rc/track/venue_plan.h"
#include "games/rc/view/venue_scene.h"

namespace yard::rc {

struct RaceTrack;

/// In the prop's own axes.
struct PropModel {
    std::vector<Node> nodes;
    /// One for each of its loose things, in their order. Each is posed from its body's centre.
    std::vector<Node> loose;
};

/// The colours of a track in that venue. The course must be the brightest thing in view.
struct TrackStyle {
    Colour track = 0xff7a1a;
    Colour shortcut = 0x2b8cff;
    Colour rail = 0xffc61a;
    Colour marking = 0xffffff;
    Colour lamp = 0xffd9a0;
    float darkness = 1;  ///< From 0 in daylight, when its lamps are off, to 1 at night.
};

struct VenueArt {
    const VenuePlan& (*plan)();
    /// With no track and no props.
    VenueScene (*scene)();
    /// For each of the plan's props but the toy heaps. Each call builds the model anew.
    PropModel (*model_of)(std::string_view kind);
    TrackStyle style;
    /// Adds what must keep off the track, such as grass, if the venue has any.
    void (*add_ground_cover)(std::vector<Node>& nodes, const RaceTrack& track) = nullptr;
};

[[nodiscard]] const VenueArt& shop_art();
[[nodiscard]] const VenueArt& kitchen_art();
[[nodiscard]] const VenueArt& garden_art();

[[nodiscard]] inline const VenueArt& art_of(VenueId venue) {
    if (venue == VenueId::Shop) return shop_art();
    return venue == VenueId::Kitchen ? kitchen_art() : garden_art();
}

}  // namespace yard::rc
