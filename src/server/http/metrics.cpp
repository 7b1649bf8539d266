#include "server/http/metrics.h"

#include <algorithm>
#include <format>

namespace yard::server {
namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;

}  // namespace

void Histogram::add(std::chrono::nanoseconds delay) {
    ++counts_[std::ranges::lower_bound(bounds_ms, Milliseconds(delay).count()) - bounds_ms.begin()];
    sum_ns_ += delay.count();
}

void MetricsPage::describe(std::string_view name, std::string_view help, std::string_view type) {
    text_ += std::format("# HELP tinkeryard_{0} {1}\n# TYPE tinkeryard_{0} {2}\n", name, help, type);
}

void MetricsPage::sample(std::string_view name, std::string_view suffix, auto value) {
    text_ += std::format("tinkeryard_{}{} {}\n", name, suffix, value);
}

void MetricsPage::gauge(std::string_view name, std::string_view help, std::int64_t value) {
    describe(name, help, "gauge");
    sample(name, "", value);
}

void MetricsPage::counter(std::string_view name, std::string_view help, std::initializer_list<Series> series) {
    describe(name, help, "counter");
    for (const Series& each : series) sample(name, each.labels, each.value);
}

void MetricsPage::histogram(std::string_view name, std::string_view help, const Histogram& delays) {
    describe(name, help, "histogram");
    std::int64_t total = 0;
    for (std::size_t bucket = 0; bucket < Histogram::bounds_ms.size(); ++bucket) {
        total += delays.counts_[bucket];
        sample(name, std::format(R"(_bucket{{le="{}"}})", Histogram::bounds_ms[bucket] / 1e3), total);
    }
    total += delays.counts_.back();
    sample(name, R"(_bucket{le="+Inf"})", total);
    sample(name, "_sum", static_cast<double>(delays.sum_ns_) / 1e9);
    sample(name, "_count", total);
}

Response MetricsPage::response() const {
    return {.headers = {{"Content-Type", "text/plain; version=0.0.4; charset=utf-8"}, {"Cache-Control", "no-store"}},
            .body = make_body(text_)};
}

}  // namespace yard::server
