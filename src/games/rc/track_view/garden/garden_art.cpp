#include <utility>

#include "games/rc/track_view/garden/borders.h"
#include "games/rc/track_view/garden/buildings.h"
#include "games/rc/track_view/garden/evening.h"
#include "games/rc/track_view/garden/feature_models.h"
#include "games/rc/track_view/garden/ground.h"
#include "games/rc/track_view/garden/ground_cover.h"
#include "games/rc/track_view/garden/parts.h"
#include "games/rc/track_view/venue_art.h"
#include "games/rc/venues/garden/grounds.h"
#include "games/rc/venues/venues.h"

namespace yard::rc {
namespace garden {
namespace {

void add_features(std::vector<Node>& nodes) {
    std::array<MeshHandle, feature_count> meshes;
    for (std::size_t index = 0; const auto& [feature, position, heading_degrees, scale] : placements()) {
        MeshHandle& mesh = meshes[std::to_underlying(feature)];
        if (!mesh) mesh = model_of_feature(feature);
        nodes.push_back(
            standing(mesh, position, heading_degrees, scale, petal_colours[index++ % petal_colours.size()]));
        nodes.back().coarseness = 1.6f;
    }
}

VenueScene empty_garden() {
    VenueScene venue_scene;
    light_for_evening(venue_scene);
    lay_ground(venue_scene.nodes);
    add_buildings(venue_scene.nodes);
    plant_borders(venue_scene.nodes);
    add_features(venue_scene.nodes);
    return venue_scene;
}

PropModel model_of_prop(std::string_view id) {
    const PropKind* kind = garden_plan().prop(id);
    const auto feature = static_cast<Feature>(kind - garden_plan().props.data());
    const Node node{
        .mesh = model_of_feature(feature), .tint = petal_colours[0], .casts_shadow = feature != Feature::Puddle};
    if (kind->loose.empty()) return {.nodes = {node}};
    return {.loose = std::vector(kind->loose.size(), node)};
}

}  // namespace
}  // namespace garden

const VenueArt& garden_art() {
    static constexpr VenueArt art{.plan = garden_plan,
                                  .scene = garden::empty_garden,
                                  .model_of = garden::model_of_prop,
                                  .style = {.track = 0x40c4f4,
                                            .shortcut = 0xff70b0,
                                            .rail = 0xfff4e4,
                                            .lamp = garden::lamplight,
                                            .darkness = 0.3f},
                                  .add_ground_cover = garden::add_ground_cover};
    return art;
}

}  // namespace yard::rc
