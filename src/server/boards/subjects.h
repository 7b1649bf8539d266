// subjects.h: the levels and maps that have leaderboards, and how runs on them rank.
#pragma once

#include <map>

#include "server/checker/verifier.h"
#include "server/http/site.h"
#include "server/storage/map_store.h"

namespace yard::boards {

/// Tells a library map from a built-in level. Does not check that either exists.
[[nodiscard]] storage::Subject subject_named(std::string_view name, const checker::Games& games);

/// The board of a subject that takes runs in this release.
struct CurrentBoard {
    storage::Subject subject;
    storage::BoardVersion version;
    const checker::Verifier* verifier = nullptr;
    server::Body level;  ///< Null for a library map, whose file is in the store.
};

/// Any thread may call it. Calls may block on the store.
class Subjects {
public:
    Subjects(const checker::Games& games, const server::Site& site, storage::MapStore& store);

    [[nodiscard]] std::optional<CurrentBoard> current_board(const storage::Subject& subject) const;
    /// What the board's verifier loads. Nothing if its map has been removed.
    [[nodiscard]] std::optional<std::string> level_of(const CurrentBoard& board) const;

private:
    const checker::Games& games_;
    storage::MapStore& store_;
    std::map<std::string, CurrentBoard> built_in_;
};

[[nodiscard]] storage::RunStats stats_of(const checker::VerifiedRun& run);
[[nodiscard]] storage::Run ranked(checker::VerifiedRun run, checker::RankBy rank_by, storage::AccountId account,
                                  storage::Time now);

}  // namespace yard::boards
