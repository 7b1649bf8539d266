#include "server/boards/service.h"

#include "server/boards/migrations.h"
#include "server/boards/routes.h"

namespace yard::boards {

Service::Service(const checker::Games& games, const server::SubmissionLimits& limits, const server::Site& site,
                 storage::Store& store, checker::Checker& checker, const auth::Clock& clock)
    : subjects_(games, site, store),
      checker_(checker),
      pars_(store, subjects_, checker_),
      submissions_(store, limits, clock),
      context_{store, games, subjects_, checker_, pars_, submissions_, {limits.max_maps, limits.max_maps_per_account},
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
