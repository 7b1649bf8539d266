#include "apps/serve/readiness.h"

#include <utility>

#include "server/auth/replies.h"
#include "server/common/log.h"
#include "server/common/periodic_task.h"

namespace yard::serve {
namespace {

constexpr std::chrono::seconds probe_interval{1};
constexpr std::chrono::seconds answer_lifetime{3};

void try_writing(storage::Store& store) try { store.try_writing(); } catch (const storage::DiskFull&) {
    return;  // The store has counted it.
}

}  // namespace

Readiness::Readiness(storage::Store& store)
    : store_(store),
      answers_until_(Clock::now() + answer_lifetime),
      probing_(server::start_periodic_task("reach the database", probe_interval, [this] { probe(); })) {}

std::string_view Readiness::problem() const {
    if (Clock::now() >= answers_until_.load()) return auth::unavailable_text;
    return is_disk_full_ ? auth::disk_full_text : "";
}

void Readiness::write_to(server::MetricsPage& page) const {
    page.gauge("ready", "Whether the database answers and has room.", problem().empty() ? 1 : 0);
    page.counter("full_disk_writes_total", "Writes that found the disk full.", {{"", store_.disk_full_count()}});
}

void Readiness::probe() try {
    std::ignore = store_.site_url();
    if (is_disk_full_) try_writing(store_);  // A node that is not ready may be sent nothing else to write.
    watch_disk();
    answers_until_ = Clock::now() + answer_lifetime;
} catch (const storage::StoreError&) {
    answers_until_ = Clock::time_point::min();
    throw;
}

void Readiness::watch_disk() {
    const std::int64_t count = store_.disk_full_count();
    const bool is_full = count > std::exchange(last_disk_full_count_, count);
    if (is_disk_full_.exchange(is_full) == is_full) return;
    if (is_full) {
        log(server::LogLevel::Error, "The database's disk is full. Nothing is saved until there is room");
    } else {
        log(server::LogLevel::Warning, "The database's disk has room again");
    }
}

server::Route readiness_route(const Readiness& readiness) {
    return {"GET", "/readyz", [&readiness](const server::RouteRequest&) {
                const std::string_view message = readiness.problem();
                return message.empty() ? plain_response(server::Status::Ok, "ready")
                                       : plain_response(server::Status::Unavailable, message);
            }};
}

}  // namespace yard::serve
