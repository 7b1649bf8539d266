#include "games/rc/toy_town/toy_town.h"

#include "games/rc/sim/shop/toy_colour.h"
#include "games/rc/toy_town/playroom_scene.h"
#include "kits/town/models/scenery.h"

namespace yard::rc {
namespace {

constexpr float bay_mat_m = 0.02f;  ///< Before it is shrunk.

void mark_bay(std::vector<Node>& nodes, const models::Scenery& scenery, const Footprint& bay) {
    // Thick, since at this scale paint would flicker.
    Node mat = BoxFactory({.roughness = 0.8f})
                   .make(Vec3(bay.width, 2 * bay_mat_m, bay.length), bay.pose_at(scenery.ground().highest_under(bay)),
                         toy_colour::green);
    mat.casts_shadow = false;
    nodes.push_back(std::move(mat));
    scenery.add_bay_lines(nodes, bay, bay_mat_m + 4 * maps::layer_m);
}

}  // namespace

Setting toy_town_of(maps::Map map) {
    TownPlan plan(std::move(map));
    Setting toy_town{std::move(plan.venue)};
    VenueScene& scene = toy_town.venue_scene;
    models::ModelCache model_cache;
    const models::Scenery scenery(plan.map, plan.layout, model_cache, scene.nodes);
    mark_bay(scene.nodes, scenery, plan.map.target);
    for (Node& node : scene.nodes) {
        node.pose = shrunk(node.pose);
        node.scale *= toy_scale;
    }
    for (std::size_t thing = 0; thing < plan.loose_objects.size(); ++thing) {
        scene.props.push_back(
            {scenery.node_of_object(plan.loose_objects[thing]), {y_axis * (toy_town.venue.loose[thing].size.y / -2)}});
    }
    add_playroom(scene, plan.playroom);
    return toy_town;
}

}  // namespace yard::rc
