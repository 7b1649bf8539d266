// What a party's race on a track costs its room's thread, and what its players see over a simulated network. It takes
// track files, and without any makes the heaviest track that it can.
#include <cstdio>
#include <ctime>
#include <fstream>
#include <numeric>

#include "games/rc/online/site_tracks.h"
#include "games/rc/online/test_bed.h"
#include "games/rc/track/track_file.h"

namespace yard::rc {
namespace {

/// Eight straights side by side, over 900 m in all, with every shortcut and toy that there can be on its way.
Track heaviest_track() {
    constexpr int rows = 8;
    constexpr int points_in_row = 10;
    constexpr float y = 7;
    Track track{.name = "Heaviest"};
    for (int row = 0; row < rows; ++row) {
        const float way = row % 2 == 0 ? 1 : -1;
        for (int point = 0; point < points_in_row; ++point) {
            const Vec3 place(11.0f * row - 38.5f, y, way * (10.0f * point - 45));
            track.points.push_back({place, way > 0 ? 0 : 180});
            if (point > 1 && track.props.size() < 50) track.props.push_back({"cubes", place});
        }
        const std::size_t end = track.points.size();
        if (row % 2 == 0) track.shortcuts.push_back({end - 3, end + 2});
    }
    track.points.push_back({{28, y, -57}, -90});
    track.points.push_back({{-28, y, -57}, -90});
    return track;
}

/// Of CPU time, so that a busy machine does not count.
float milliseconds_of(const auto& work) {
    const std::clock_t start = std::clock();
    work();
    return 1000.0f * static_cast<float>(std::clock() - start) / CLOCKS_PER_SEC;
}

void measure(const std::string& file) {
    const RaceTrack track = load_track(file).value();
    const parties::Level level{.source = file, .option = "hard"};
    const std::vector<net::Player> entrants{{1, "Ada"}};
    test::PostBox post;
    const parties::Game game = party_game_on_tracks([](std::string_view) { return nullptr; });
    std::unique_ptr<parties::Match> match;
    const float start_ms = milliseconds_of([&] { match = game.start({level, entrants, 1, "", post, {}}); });
    match->join(entrants.front());
    match->count_down(0);
    std::vector<float> ticks_ms(90UZ * net::ticks_per_second);
    for (float& tick_ms : ticks_ms) tick_ms = milliseconds_of([&] { match->tick(); });

    TestBed bed(2, {0.15, 0.03}, track, "hard");
    bed.run(60);
    const Sightings seen = bed.seen_by_all();
    std::printf(
        "%s, %.0f m | start %.1f ms, first tick %.1f, mean %.2f, 99%% under %.2f, longest %.1f"
        " | at 150 ms, in a pack: 95%% of corrections under %.3f m | jump %.3f m | %.2f kB/s\n",
        track.track.name.c_str(), track.circuit->layout().lap_m(), start_ms, ticks_ms.front(),
        std::reduce(ticks_ms.begin(), ticks_ms.end()) / ticks_ms.size(), quantile(ticks_ms, 0.99),
        quantile(ticks_ms, 1), quantile(seen.pack_corrections_m, 0.95), seen.largest_jump_m,
        bed.most_bytes_per_second(packet_header_bytes) / 1000);
}

}  // namespace
}  // namespace yard::rc

int main(int argc, char** argv) {
    if (argc == 1) yard::rc::measure(yard::rc::write_track(yard::rc::heaviest_track()));
    for (const char* path : std::span(argv, argc).subspan(1)) {
        std::ifstream file(path);
        yard::rc::measure({std::istreambuf_iterator<char>(file), {}});
    }
}
