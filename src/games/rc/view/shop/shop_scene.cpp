#include "games/rc/view/shop/shop_scene.h"

#include "games/rc/sim/shop/shop.h"
#include "games/rc/view/shop/course.h"
#include "games/rc/view/shop/interior.h"
#include "games/rc/view/shop/markings.h"
#include "games/rc/view/shop/model_cache.h"
#include "games/rc/view/shop/night_lights.h"
#include "games/rc/view/shop/paints.h"
#include "games/rc/view/shop/ramps.h"
#include "games/rc/view/toys/toys.h"

namespace yard::rc {
namespace {

using namespace paints;

void add_paintwork(std::vector<Node>& nodes) {
    Districts paintwork({4, 3});
    paint_course(paintwork);
    mark_start(paintwork);
    mark_stockroom(paintwork);
    paintwork.add_to(nodes, false);
}

void add_fixtures_and_tracks(VenueScene& venue_scene) {
    Districts districts({7, 6});
    add_fixtures(venue_scene, districts, shop().fixtures);
    for (const ToyTrack& track : shop().tracks)
        add_track(districts.at(on_ground(track.sections.back().position)), track);
    districts.add_to(venue_scene.nodes, true);
}

Colour tint_of(Toy::Kind kind, std::size_t index) {
    switch (kind) {
        case Toy::Kind::Skittle: return white;
        case Toy::Kind::Parcel: return shade(cardboard, 0.92f + index % 3 * 0.07f);
        case Toy::Kind::Domino: return hue(index);
        default: return hue(index * 3);
    }
}

void add_loose_toys(VenueScene& venue_scene) {
    ModelCache toys(model_of_loose);
    for (const Toy& toy : shop().toys) {
        venue_scene.props.push_back({venue_scene.nodes.size()});
        venue_scene.nodes.push_back(
            {.mesh = toys.of(toy.kind), .pose = toy.body().pose, .tint = tint_of(toy.kind, venue_scene.props.size())});
    }
}

}  // namespace

VenueScene shop_scene() {
    VenueScene venue_scene;
    light_for_night(venue_scene);
    hang_course_lights(venue_scene);
    add_building(venue_scene);
    add_paintwork(venue_scene.nodes);
    add_fixtures_and_tracks(venue_scene);
    add_loose_toys(venue_scene);
    return venue_scene;
}

}  // namespace yard::rc
