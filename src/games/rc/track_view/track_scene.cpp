#include "games/rc/track_view/track_scene.h"

#include "games/rc/track_view/cars/track_cars.h"
#include "games/rc/track_view/prop_models.h"
#include "games/rc/track_view/track_models.h"

namespace yard::rc {

VenueScene track_scene(const RaceTrack& race_track, const VenueArt& art) {
    VenueScene scene = art.scene();
    scene.car_art = &track_car_art;
    const TrackLayout& layout = race_track.circuit->layout();
    const Furnishings furnishings(race_track.track, art.plan());
    const TrackModels models(art.style);
    for (std::size_t strand = 0; strand < layout.strands.size(); ++strand) {
        for (std::size_t piece = 0; piece + 1 < layout.strands[strand].point_sections.size(); ++piece) {
            scene.nodes.push_back(models.deck_of(layout, strand, piece));
            for (const Node& node : models.fittings_of(layout, strand, piece, furnishings.solids))
                scene.nodes.push_back(node);
        }
    }
    for (const Pose& start : race_track.venue.starts) scene.nodes.push_back(models.grid_bay(start));
    if (art.add_ground_cover != nullptr) art.add_ground_cover(scene.nodes, race_track);
    PropModels props(art);
    for (const TrackProp& prop : race_track.track.props) props.add(scene, prop);
    return scene;
}

}  // namespace yard::rc
