// site_levels.h: the campaign as the server finds it: the very maps that players are sent.
#pragma once

#include "games/park/sim/course.h"
#include "server/checker/verifier.h"

namespace yard::park {

struct SiteLevel {
    std::shared_ptr<const Course> course;
    std::string file;
};

/// In the campaign's order. One that does not load is logged and left out.
[[nodiscard]] std::vector<SiteLevel> site_levels(const checker::SiteFiles& site);

}  // namespace yard::park
