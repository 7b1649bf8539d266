#include "games/rc/online/site_tracks.h"

#include "server/common/ascii.h"
#include "server/common/log.h"

namespace yard::rc {

std::vector<SiteTrack> site_tracks(const checker::SiteFiles& site) {
    std::vector<SiteTrack> tracks;
    const std::string* list = site("/_filled/rc-tracks.txt");
    if (list == nullptr) return tracks;
    // Each line has an id, a space and a path.
    for (const std::string_view line : server::split_list(*list, '\n')) {
        const std::size_t space = line.find(' ');
        const std::string* file = site(line.substr(space + 1));
        if (auto track = file != nullptr ? load_track(*file) : failure("The site has no such file.")) {
            tracks.push_back({std::string(line.substr(0, space)), std::move(*track), *file});
        } else {
            log(server::LogLevel::Warning, "The track {} cannot be raced online: {}", line, track.error());
        }
    }
    return tracks;
}

}  // namespace yard::rc
