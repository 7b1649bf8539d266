#include "server/boards/subjects.h"

#include <utility>

#include "engine/core/scanning.h"
#include "games/park/sim/attempt.h"
#include "games/rc/sim/runs.h"
#include "games/rc/sim/shop/shop.h"
#include "server/common/ascii.h"
#include "server/common/log.h"

namespace yard::boards {

using checker::Task;

storage::Subject subject_named(std::string_view name) {
    const std::string prefix = library_subject + '/';
    if (name.starts_with(prefix)) {
        if (const auto map = parse_number<storage::MapId>(name.substr(prefix.size()))) return {library_subject, map};
    }
    return {.name = std::string(name)};
}

Subjects::Subjects(const server::Site& site, storage::MapStore& library) : library_(library) {
    add_park_levels(site);
    add_rc_challenges();
}

void Subjects::add_park_levels(const server::Site& site) {
    const server::SiteFile* list = site.file("/_filled/park-levels.txt");
    if (!list) return;
    for (const std::string_view path : server::split_list(*list->plain(), '\n')) {
        const server::SiteFile* file = site.file(path);
        const auto course = file ? park::load_course(*file->plain()) : failure("The site has no such file.");
        if (!course) {
            log(server::LogLevel::Warning, "The level {} has no leaderboard: {}", path, course.error());
            continue;
        }
        built_in_["park/level/" + (*course)->map.id] = {
            {park::simulation_version, (*course)->fingerprint}, Task::ParkRun, file->plain()};
    }
}

void Subjects::add_rc_challenges() {
    for (const rc::Rules& rules : rc::all_rules()) {
        if (!rules.is_challenge()) continue;
        const std::string id(rules.id);
        built_in_["rc/" + id] = {{rc::simulation_version, rc::fingerprint_of(rc::shop().venue, rules.mode)},
                                 Task::RcRun,
                                 server::make_body(id)};
    }
}

std::optional<Contest> Subjects::contest_at(const storage::Subject& subject) const {
    if (subject.map) {
        return library_.find_map(*subject.map, park::simulation_version).transform([](const storage::Listing& map) {
            return Contest{.edition = {park::simulation_version, map.fingerprint}};
        });
    }
    const auto found = built_in_.find(subject.name);
    return found == built_in_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::string> ground_of(const storage::Subject& subject, const Contest& contest,
                                     storage::MapStore& library) {
    return subject.map ? library.map_file(*subject.map) : *contest.ground;
}

storage::Figures figures_of(const checker::VerifiedRun& run) {
    return {.score = run.score, .steps = run.steps, .impacts = run.impacts};
}

storage::Run ranked(Task task, checker::VerifiedRun run, storage::AccountId account, storage::Time now) {
    constexpr std::int64_t outweighs_any_figure = std::int64_t{1} << 32U;
    const std::int64_t demerit = task == Task::RcRun ? run.steps * outweighs_any_figure - run.score
                                                     : run.steps - run.score * outweighs_any_figure;
    return {.account = account,
            .figures = figures_of(run),
            .demerit = demerit,
            .inputs = std::move(run.inputs),
            .ghost = std::move(run.ghost),
            .entered = now,
            .signature = checker::signature_of(run.shingles),
            .repeats = std::bind_front(checker::repeats, std::move(run.shingles))};
}

}  // namespace yard::boards
