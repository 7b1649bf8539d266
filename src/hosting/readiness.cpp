#include "hosting/readiness.h"

#include <utility>

#include "gate/replies.h"
#include "server/chore.h"

namespace yard::hosting {
namespace {

constexpr std::chrono::seconds probe_interval{1};
constexpr std::chrono::seconds answer_lifetime{3};

}  // namespace

Readiness::Readiness(storage::Store& store)
    : ready_until_(Clock::now() + answer_lifetime),
      probing_(server::start_chore("reach the database", probe_interval, [this, &store] { probe(store); })) {}

void Readiness::probe(storage::Store& store) try {
    std::ignore = store.site_url();
    ready_until_ = Clock::now() + answer_lifetime;
} catch (const storage::StoreError&) {
    ready_until_ = Clock::time_point::min();
    throw;
}

server::Route readiness_route(std::function<bool()> is_ready) {
    return {"GET", "/readyz", [is_ready = std::move(is_ready)](const server::Visit&) {
                return is_ready() ? plain_response(server::Status::Ok, "ready")
                                  : plain_response(server::Status::Unavailable, gate::unavailable_text);
            }};
}

}  // namespace yard::hosting
