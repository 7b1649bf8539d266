// atmosphere.h: shows a map in its mood: the light, the season's colours, the ground cover and the weather.
#pragma once

#include "kits/town/models/moods/ground_cover.h"
#include "kits/town/models/scenery.h"

namespace yard::models {

class Atmosphere {
public:
    /// Gives the scenery's nodes the colours of the season, so make it before they go into a scene.
    Atmosphere(const maps::Map& map, const maps::Layout& layout, const Scenery& scenery, std::vector<Node>& nodes,
               Viewpoint viewpoint);

    /// Call after each `begin_frame`, always with the same scene. Sets its look, and adds the plain and its cover.
    void add_to(Scene& scene, const Scenery& scenery, const Camera& camera);
    /// Rain, snow, leaves or fireflies. Leave them out of a picture that stands still.
    void add_falling(Scene& scene, const Camera& camera) const;

    [[nodiscard]] const MoodStyle& style() const { return *style_; }

private:
    const MoodStyle* style_;
    Surroundings surroundings_;
    GroundCover cover_;
};

}  // namespace yard::models
