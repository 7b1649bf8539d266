// site_tracks.h: the built-in tracks, as the site being served has them.
#pragma once

#include "games/rc/venues/venues.h"
#include "server/checker/verifier.h"

namespace yard::rc {

struct SiteTrack {
    std::string id;
    RaceTrack track;
    std::string file;
};

/// In the order of the cups. One that cannot be loaded is logged and left out.
[[nodiscard]] std::vector<SiteTrack> site_tracks(const checker::SiteFiles& site);

}  // namespace yard::rc
