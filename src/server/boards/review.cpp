#include "server/boards/review.h"

#include "server/common/log.h"

namespace yard::boards {
namespace {

checker::Checked<void> review(const Context& context, const storage::UnsignedEntry& entry) {
    const std::optional<Contest> contest = context.subjects.contest_at(entry.subject);
    if (!contest || contest->edition != entry.edition) return {};
    std::optional<std::string> inputs = context.store.inputs_of(entry.id);
    if (!inputs) return {};
    const auto finding = context.checker.check({.task = checker::Task::Signing, .upload = std::move(*inputs)});
    if (!finding) return std::unexpected(finding.error());
    const auto par = context.pars.require(entry.subject, *contest);
    if (!par) return std::unexpected(par.error());

    if (!is_solvers(finding->run, *par)) {
        context.store.sign_entry(entry.id, checker::signature_of(finding->run.shingles));
    } else if (context.store.unrank(entry.id, storage::Unranked::Solvers)) {
        log(server::LogLevel::Info, "Entry {} is the solver's run. It is kept, but no longer ranks", entry.id);
    }
    return {};
}

}  // namespace

void review_entries(const Context& context, const std::stop_token& stop) try {
    for (const storage::UnsignedEntry& entry : context.store.unsigned_entries()) {
        if (stop.stop_requested()) return;
        if (const auto reviewed = review(context, entry); !reviewed)
            log(server::LogLevel::Warning, "Cannot review entry {}: {}", entry.id, reviewed.error().sentence);
    }
} catch (const storage::StoreError& error) {
    log(server::LogLevel::Error, "Cannot review the entries: {}", error.what());
}

}  // namespace yard::boards
