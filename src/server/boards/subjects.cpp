#include "server/boards/subjects.h"

#include <algorithm>
#include <utility>

#include "engine/core/scanning.h"

namespace yard::boards {
namespace {

/// Null unless that is the subject of a library's maps.
const checker::MapLibrary* library_at(std::string_view subject, const checker::Games& games) {
    const auto found = std::ranges::find(games.libraries, subject, &checker::MapLibrary::subject);
    return found == games.libraries.end() ? nullptr : *found;
}

}  // namespace

storage::Subject subject_named(std::string_view name, const checker::Games& games) {
    const std::size_t slash = name.rfind('/');
    const std::optional<storage::MapId> map = parse_number<storage::MapId>(name.substr(slash + 1));
    const std::string_view stem = name.substr(0, slash);
    if (map && library_at(stem, games) != nullptr) return {std::string(stem), map};
    return {.name = std::string(name)};
}

Subjects::Subjects(const checker::Games& games, const server::Site& site, storage::MapStore& store)
    : games_(games), store_(store) {
    const checker::SiteFiles site_files = std::bind_front(&server::Site::bytes_of, &site);
    for (const checker::Verifier* verifier : games.verifiers) {
        for (auto& [subject, fingerprint, source] : verifier->built_in_levels(site_files)) {
            built_in_[subject] = {
                {subject}, {verifier->simulation_version, fingerprint}, verifier, server::make_body(std::move(source))};
        }
    }
}

std::optional<CurrentBoard> Subjects::current_board(const storage::Subject& subject) const {
    if (subject.map) {
        const checker::MapLibrary* library = library_at(subject.name, games_);
        if (library == nullptr) return std::nullopt;
        const checker::Verifier& verifier = library->verifier;
        return store_.find_map(library->game, *subject.map, verifier.simulation_version)
            .transform([&](const storage::Listing& map) {
                return CurrentBoard{subject, {verifier.simulation_version, map.fingerprint}, &verifier};
            });
    }
    const auto found = built_in_.find(subject.name);
    return found == built_in_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::string> Subjects::level_of(const CurrentBoard& board) const {
    return board.subject.map ? store_.map_file(*board.subject.map) : *board.level;
}

storage::RunStats stats_of(const checker::VerifiedRun& run) {
    return {.score = run.score, .steps = run.steps, .impacts = run.impacts};
}

storage::Run ranked(checker::VerifiedRun run, checker::RankBy rank_by, storage::AccountId account, storage::Time now) {
    constexpr std::int64_t high_word = std::int64_t{1} << 32U;
    return {.account = account,
            .stats = stats_of(run),
            .sort_key = rank_by == checker::RankBy::Time ? run.steps * high_word - run.score
                                                         : run.steps - run.score * high_word,
            .inputs = std::move(run.inputs),
            .ghost = std::move(run.ghost),
            .entered = now,
            .signature = checker::signature_of(run.shingles),
            .repeats = std::bind_front(checker::repeats, std::move(run.shingles))};
}

}  // namespace yard::boards
