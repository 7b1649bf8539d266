#include "server/http/metrics.h"

#include <gmock/gmock.h>

namespace yard::server {
namespace {

using namespace std::chrono_literals;

TEST(Metrics, EachBucketCountsAllUpToItsBound) {
    Histogram delays;
    for (const auto delay : {1000us, 1001us, 3'000'000us}) delays.add(delay);
    MetricsPage page;
    page.histogram("delay_seconds", "How late.", delays);
    for (const char* line :
         {"# TYPE tinkeryard_delay_seconds histogram\n", "_bucket{le=\"0.001\"} 1\n", "_bucket{le=\"0.002\"} 2\n",
          "_bucket{le=\"1\"} 2\n", "_bucket{le=\"+Inf\"} 3\n", "_sum 3.002001\n", "_count 3\n"}) {
        EXPECT_THAT(*page.response().body, testing::HasSubstr(line));
    }
}

}  // namespace
}  // namespace yard::server
