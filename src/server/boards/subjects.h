// subjects.h: what has a leaderboard, how each is named, and how runs at it rank.
#pragma once

#include <map>
#include <string_view>

#include "server/checker/job.h"
#include "server/http/site.h"
#include "server/storage/map_store.h"

namespace yard::boards {

/// What all the library's maps are called in the store, which tells them apart by number.
inline const std::string library_subject = "park/map";

/// From "park/level/ID", "park/map/NUMBER" or "rc/ID". Whether it exists is another matter.
[[nodiscard]] storage::Subject subject_named(std::string_view name);

/// A subject as the running program has it.
struct Contest {
    storage::Edition edition;
    checker::Task task = checker::Task::ParkRun;
    server::Body ground;  ///< Null for a library map, whose file is in the store.
};

/// Any thread may call it.
class Subjects {
public:
    /// Park's levels are those that the site lists. They are the operator's own, so they are read in this process.
    Subjects(const server::Site& site, storage::MapStore& library);

    /// Nothing if it takes no runs. May block on the store.
    [[nodiscard]] std::optional<Contest> contest_at(const storage::Subject& subject) const;

private:
    void add_park_levels(const server::Site& site);
    void add_rc_challenges();

    storage::MapStore& library_;
    std::map<std::string, Contest> built_in_;
};

/// What the checker needs of a contest. Nothing if its map has gone.
[[nodiscard]] std::optional<std::string> ground_of(const storage::Subject& subject, const Contest& contest,
                                                   storage::MapStore& library);

[[nodiscard]] storage::Figures figures_of(const checker::VerifiedRun& run);

/// Park ranks by score and then by time, and RC the other way round.
[[nodiscard]] storage::Run ranked(checker::Task task, checker::VerifiedRun run, storage::AccountId account,
                                  storage::Time now);

}  // namespace yard::boards
