// metrics.h: measurements that any thread may add to, and their page in Prometheus's text format.
#pragma once

#include <array>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

#include "server/http/message.h"

namespace yard::server {

using Count = std::atomic<std::int64_t>;

/// How a delay is distributed.
class Histogram {
public:
    void add(std::chrono::nanoseconds delay);

private:
    friend class MetricsPage;
    static constexpr std::array bounds_ms{1, 2, 5, 10, 25, 50, 100, 250, 1'000};

    std::array<Count, bounds_ms.size() + 1> counts_{};  ///< The last is for all beyond the bounds.
    Count sum_ns_ = 0;
};

/// Puts "tinkeryard_" before each name.
class MetricsPage {
public:
    struct Series {
        std::string_view labels;  ///< Such as {reason="slow"}, or empty.
        std::int64_t value = 0;
    };

    void gauge(std::string_view name, std::string_view help, std::int64_t value);
    void counter(std::string_view name, std::string_view help, std::initializer_list<Series> series);
    /// In seconds.
    void histogram(std::string_view name, std::string_view help, const Histogram& delays);

    [[nodiscard]] Response response() const;

private:
    void describe(std::string_view name, std::string_view help, std::string_view type);
    void sample(std::string_view name, std::string_view suffix, auto value);

    std::string text_;
};

}  // namespace yard::server
