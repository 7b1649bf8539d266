// prop_models.h: the models of a venue's props, each built when it is first asked for.
#pragma once

#include "games/rc/track_view/venue_art.h"

namespace yard::rc {

class PropModels {
public:
    explicit PropModels(const VenueArt& art) : art_(&art) {}

    /// The kind must be one of the venue's.
    [[nodiscard]] const PropModel& of(const PropKind& kind);
    /// Adds the prop's nodes, and an entry for each of its loose things. One that the venue lacks adds nothing.
    void add(VenueScene& scene, const TrackProp& prop);

private:
    const VenueArt* art_;
    std::vector<std::optional<PropModel>> built_{art_->plan().props.size()};
};

}  // namespace yard::rc
