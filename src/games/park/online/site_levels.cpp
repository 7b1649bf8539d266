#include "games/park/online/site_levels.h"

#include "server/common/ascii.h"
#include "server/common/log.h"

namespace yard::park {

std::vector<SiteLevel> site_levels(const checker::SiteFiles& site) {
    std::vector<SiteLevel> levels;
    const std::string* list = site("/_filled/park-levels.txt");
    if (!list) return levels;
    for (const std::string_view path : server::split_list(*list, '\n')) {
        const std::string* file = site(path);
        if (const auto course = file ? load_course(*file) : failure("The site has no such file.")) {
            levels.push_back({*course, *file});
        } else {
            log(server::LogLevel::Warning, "The level {} cannot be played online: {}", path, course.error());
        }
    }
    return levels;
}

}  // namespace yard::park
