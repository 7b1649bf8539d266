#include "games/rc/view/shop/shop_set.h"

#include <map>

#include "games/rc/sim/shop/shopfitter.h"
#include "games/rc/view/toys/toys.h"
#include "scene/slab.h"

namespace yard::rc {

Set shop_set() {
    Set set;
    set.scene.lighting = {.toward_sun = {-0.35f, 0.85f, 0.4f},
                          .haze_start_m = 20,
                          .haze_depth_m = 400,
                          .crevice_reach_m = 0.3f,
                          .min_shadow_reach_m = 22};
    const Slabs slabs({});
    std::vector<Node>& nodes = set.scene.nodes;
    for (const Fixture& fixture : shop().fixtures) {
        if (fixture.kind >= Fixture::Kind::Teddy) {
            nodes.push_back({.mesh = model_of_giant(fixture.kind),
                             .pose = fixture.pose,
                             .scale = fixture.size.y,
                             .tint = fixture.colour});
            continue;
        }
        for (const Solid& solid : fixture.solids()) {
            nodes.push_back(slabs.make(solid.size, solid.pose, fixture.colour));
            nodes.back().casts_shadow = fixture.kind > Fixture::Kind::Wall;
        }
    }
    for (const Track& track : shop().tracks) {
        for (const Solid& solid : track.solids()) nodes.push_back(slabs.make(solid.size, solid.pose, track.colour));
    }
    std::map<Toy::Kind, MeshHandle> models;
    for (const Toy& toy : shop().toys) {
        MeshHandle& model = models[toy.kind];
        if (!model) model = model_of_loose(toy.kind);
        set.props.push_back({nodes.size()});
        nodes.push_back({.mesh = model,
                         .pose = toy.body().pose,
                         .tint = toy_colour::rainbow[set.props.size() % toy_colour::rainbow.size()]});
    }
    return set;
}

}  // namespace yard::rc
