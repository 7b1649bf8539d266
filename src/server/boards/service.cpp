#include "server/boards/service.h"

#include "server/boards/board_routes.h"
#include "server/boards/library_routes.h"
#include "server/boards/review.h"
#include "server/boards/survey.h"

namespace yard::boards {
namespace {

checker::Allowance allowance_of(const server::SubmissionLimits& limits) {
    return {.run_minutes = static_cast<std::uint32_t>(limits.max_run_minutes),
            .cpu_s = static_cast<std::uint32_t>(limits.check_cpu_s),
            .memory_mb = static_cast<std::uint32_t>(limits.check_memory_mb)};
}

}  // namespace

Service::Service(const server::SubmissionLimits& limits, const server::Site& site, storage::Store& store,
                 const std::filesystem::path& program, const auth::Clock& clock)
    : subjects_(site, store),
      checker_(program, allowance_of(limits), limits.check_timeout),
      pars_(store, checker_),
      intake_(store, limits, clock),
      context_{store, subjects_, checker_, pars_, intake_, {limits.max_maps, limits.max_maps_per_account}, clock},
      surveying_([this](const std::stop_token& stop) {
          survey_library(context_.store, checker_, stop);
          review_entries(context_, stop);
      }) {
    renew_search_keys(store);
}

std::vector<server::Route> Service::routes(const auth::Guard& guard) const {
    std::vector<server::Route> all = board_routes(context_, guard);
    std::ranges::move(library_routes(context_, guard), std::back_inserter(all));
    return all;
}

void Service::stop() {
    surveying_.request_stop();
    checker_.stop();
    surveying_ = {};
    pars_.stop();
    intake_.stop();
}

}  // namespace yard::boards
