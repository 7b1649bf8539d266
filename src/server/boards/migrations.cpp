#include "server/boards/migrations.h"

#include "server/common/log.h"
#include "server/storage/search_key.h"

namespace yard::boards {
namespace {

checker::Checked<void> sign_or_unrank(const Context& context, const storage::UnsignedEntry& entry) {
    const std::optional<CurrentBoard> board = context.subjects.current_board(entry.subject);
    if (!board || board->version != entry.version) return {};
    std::optional<std::string> inputs = context.store.inputs_of(entry.id);
    if (!inputs) return {};
    const auto result = context.checker.check(
        {.task = checker::Task::Shingle, .game = std::string(board->verifier->game), .replay = std::move(*inputs)});
    if (!result) return std::unexpected(result.error());
    const auto par = context.pars.require(*board);
    if (!par) return std::unexpected(par.error());

    if (!is_solvers_run(result->run, *par)) {
        context.store.sign_entry(entry.id, checker::signature_of(result->run.shingles));
    } else if (context.store.unrank(entry.id, storage::Unranked::Solvers)) {
        log(server::LogLevel::Info, "Entry {} is the solver's run. It is kept, but no longer ranks", entry.id);
    }
    return {};
}

void renew_fingerprints_in(const checker::MapLibrary& library, const Context& context, const std::stop_token& stop) {
    const std::uint64_t catalogue = library.catalogue_fingerprint();
    const std::string game(library.verifier.game);
    for (const storage::MapId map : context.store.maps_with_other_catalogue(library.game, catalogue)) {
        if (stop.stop_requested()) return;
        std::optional<std::string> file = context.store.map_file(map);
        if (!file) continue;
        if (const auto result = context.checker.check({checker::Task::Fingerprint, game, std::move(*file)})) {
            context.store.set_fingerprints(map, {result->fingerprint, catalogue});
        } else {
            log(server::LogLevel::Warning, "Cannot survey map {}: {}", map, result.error().message);
        }
    }
}

}  // namespace

void renew_fingerprints(const Context& context, const std::stop_token& stop) try {
    for (const checker::MapLibrary* library : context.games.libraries) renew_fingerprints_in(*library, context, stop);
} catch (const storage::StoreError& error) {
    log(server::LogLevel::Error, "Cannot survey the library: {}", error.what());
}

void sign_old_entries(const Context& context, const std::stop_token& stop) try {
    for (const storage::UnsignedEntry& entry : context.store.unsigned_entries()) {
        if (stop.stop_requested()) return;
        if (const auto done = sign_or_unrank(context, entry); !done)
            log(server::LogLevel::Warning, "Cannot review entry {}: {}", entry.id, done.error().message);
    }
} catch (const storage::StoreError& error) {
    log(server::LogLevel::Error, "Cannot review the entries: {}", error.what());
}

void renew_search_keys(storage::MapStore& library) try {
    if (const std::size_t count = library.renew_keys(storage::search_key); count > 0)
        log(server::LogLevel::Info, "Renewed the search keys of {} maps", count);
} catch (const storage::StoreError& error) {
    log(server::LogLevel::Error, "Cannot renew the library's search keys: {}", error.what());
}

}  // namespace yard::boards
