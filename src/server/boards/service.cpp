#include "server/boards/service.h"

#include "server/boards/migrations.h"
#include "server/boards/routes.h"

namespace yard::boards {
namespace {

checker::JobLimits job_limits_of(const server::SubmissionLimits& limits) {
    return {.run_minutes = static_cast<std::uint32_t>(limits.max_run_minutes),
            .cpu_s = static_cast<std::uint32_t>(limits.check_cpu_s),
            .memory_mb = static_cast<std::uint32_t>(limits.check_memory_mb)};
}

}  // namespace

Service::Service(const checker::Games& games, const server::SubmissionLimits& limits, const server::Site& site,
                 storage::Store& store, const std::filesystem::path& program, const auth::Clock& clock)
    : subjects_(games, site, store),
      checker_(program, job_limits_of(limits), limits.check_timeout),
      pars_(store, subjects_, checker_),
      submissions_(store, limits, clock),
      context_{store,
               games.library,
               subjects_,
               checker_,
               pars_,
               submissions_,
               {limits.max_maps, limits.max_maps_per_account},
               clock},
      migrating_([this](const std::stop_token& stop) {
          renew_fingerprints(context_, stop);
          sign_old_entries(context_, stop);
      }) {
    renew_search_keys(store);
}

std::vector<server::Route> Service::routes(const auth::Guard& guard) const {
    std::vector<server::Route> all = board_routes(context_, guard);
    std::ranges::move(library_routes(context_, guard), std::back_inserter(all));
    return all;
}

void Service::stop() {
    migrating_.request_stop();
    checker_.stop();
    migrating_ = {};
    pars_.stop();
    submissions_.stop();
}

}  // namespace yard::boards
