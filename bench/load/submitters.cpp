#include "submitters.h"

#include "long_run.h"
#include "seeded_server.h"
#include "support/client.h"
#include "support/runs.h"

namespace yard::bench {
namespace {

constexpr std::chrono::milliseconds pause{500};

}  // namespace

Submitters::Submitters() {
    const maps::Map heap = test::heap_at({0, 1, 8});
    heap_package_ = test::package_of(heap, test::claim_on(heap));
    const auto [map, replay] = long_run();
    honest_package_ = test::package_of(map, replay);
}

void Submitters::start(std::uint16_t port, std::span<const std::string> sign_in_tokens) {
    for (const std::string& token : sign_in_tokens) {
        const std::string& package = threads_.size() % 10 == 9 ? heap_package_ : honest_package_;
        std::string request = signed_post(token, "/api/library", package);
        threads_.emplace_back([this, port, request = std::move(request)](const std::stop_token& stop) {
            for (; !stop.stop_requested(); std::this_thread::sleep_for(pause)) submit(port, request, stop);
        });
    }
}

std::map<int, int> Submitters::stop() {
    for (std::jthread& thread : threads_) thread.request_stop();
    threads_.clear();
    return statuses_;
}

void Submitters::submit(std::uint16_t port, const std::string& request, const std::stop_token& stop) {
    test::Client client(port);
    const std::stop_callback hang_up(stop, [&] { client.hang_up(); });
    const int status = client.try_send(request) ? client.read_reply().status : 0;
    const std::scoped_lock lock(mutex_);
    if (!stop.stop_requested()) ++statuses_[status];
}

}  // namespace yard::bench
