#include "apps/serve/online.h"

#include "apps/serve/games.h"
#include "engine/core/visible_text.h"
#include "games/cursors/online/hosted_room.h"
#include "games/cursors/online/routes.h"
#include "server/auth/saves_routes.h"
#include "server/common/log.h"
#include "server/common/periodic_task.h"

namespace yard::serve {
namespace {

using server::Route;

/// Two, so that reads go on while one waits for the disk.
constexpr int store_threads = 2;
constexpr std::size_t max_waiting_requests = 1'024;
/// One, since each hash takes 19 MiB and a core that rooms could use.
constexpr int hash_threads = 1;
constexpr std::size_t max_waiting_hashes = 256;  ///< A school signing in at once, and under ten seconds of work.
constexpr std::chrono::seconds sign_in_check_interval{1};

checker::JobLimits job_limits_of(const server::SubmissionLimits& limits) {
    return {.run_minutes = static_cast<std::uint32_t>(limits.max_run_minutes),
            .cpu_s = static_cast<std::uint32_t>(limits.check_cpu_s),
            .memory_mb = static_cast<std::uint32_t>(limits.check_memory_mb)};
}

void deduplicate_display_names(const auth::Accounts& accounts) try {
    for (const auto& [before, display_name] : accounts.deduplicate_display_names()) {
        log(server::LogLevel::Warning, R"({} is now shown as "{}", since "{}" {})", before.name, display_name,
            before.display_name,
            check_visible(before.display_name) ? "looks like another player's name" : "has invisible characters");
    }
} catch (const storage::DiskFull& error) {
    log(server::LogLevel::Warning, "Display names are left as they are until the next start: {}", error.what());
}

}  // namespace

Online::Online(const server::Options& options, const server::Site& site, const auth::Pages& pages,
               storage::Store& store, const std::filesystem::path& program,
               const std::optional<server::Endpoint>& node_address, const auth::Clock& clock)
    : site_(site),
      store_(store),
      shutdown_timeout_(options.limits.shutdown_timeout),
      accounts_(store, clock),
      store_worker_(store_threads, max_waiting_requests),
      hasher_(hash_threads, max_waiting_hashes),
      context_{accounts_, pages, store_worker_, hasher_, options.public_url.value_or(server::PublicUrl{}), "/cursors"},
      socket_registry_(accounts_, options.sockets),
      checker_(program, job_limits_of(options.submissions), options.submissions.check_timeout),
      rooms_(store, options.rooms, node_address),
      lobby_(store, rooms_, options.rooms),
      boards_(games, options.submissions, site, store, checker_, clock),
      parties_(party_games(site),
               {options, store, rooms_, gateway_, checker_, clock, node_address ? to_string(*node_address) : ""}),
      pads_(options, store, rooms_, gateway_, socket_registry_),
      readiness_(store),
      checking_sign_ins_(
          server::start_periodic_task("check sign-ins", sign_in_check_interval, [this] { socket_registry_.check(); })) {
    gateway_.add_kind(cursors::named_room);
    deduplicate_display_names(accounts_);
}

std::vector<Route> Online::routes() {
    std::vector<Route> all = account_routes_.routes(guard_);
    std::ranges::move(cursors::routes(site_, guard_, lobby_, gateway_), std::back_inserter(all));
    std::ranges::move(boards_.routes(guard_), std::back_inserter(all));
    std::ranges::move(parties_.routes(guard_), std::back_inserter(all));
    std::ranges::move(pads_.routes(guard_), std::back_inserter(all));
    std::ranges::move(auth::saves_routes(store_, context_, guard_), std::back_inserter(all));
    if (const auto key = rooms_.node_key()) all.push_back(gateway_.relay_route(*key));
    all.push_back(readiness_route(readiness_));
    return all;
}

void Online::measure(server::MetricsPage& page) {
    readiness_.write_to(page);
    rooms_.metrics().write_to(page);
}

void Online::stop() {
    if (!checking_sign_ins_.joinable()) return;
    checking_sign_ins_ = {};
    store_worker_.stop();
    hasher_.stop();
    boards_.stop();
    rooms_.stop(shutdown_timeout_);
    parties_.stop();
}

}  // namespace yard::serve
