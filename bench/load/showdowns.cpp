#include "showdowns.h"

#include "games/park/solver/solver.h"
#include "kits/town/maps/map_file.h"
#include "support/files.h"

namespace yard::bench {
namespace {

using namespace std::chrono_literals;

/// For every guest to be in before the first round.
constexpr auto gathering = 3s;

std::vector<std::pair<std::string, Replay>> solve_campaign(std::size_t most_levels) {
    const std::filesystem::directory_iterator folder(test::checkout / "content/park/levels");
    std::vector<std::filesystem::path> files(begin(folder), end(folder));
    std::ranges::sort(files);
    files.resize(std::min(files.size(), most_levels));
    std::vector<std::pair<std::string, Replay>> runs;
    for (const std::filesystem::path& file : files) {
        const park::Course course(maps::read_map(test::read_file(file)).value());
        runs.emplace_back(course.map.id, park::solve(course).value());
    }
    return runs;
}

}  // namespace

Showdowns::Showdowns(const PartyNode& node, std::size_t players, Pace pace)
    : rest_(pace.rest), runs_(solve_campaign(players / room_size)), crowd_(players) {
    std::vector<std::string> passes(players / room_size);
    for (std::string& pass : passes) pass = node.start_party();
    crowd_.fill(players, [&](std::size_t seat) {
        const std::size_t party = seat % passes.size();
        const auto& [level, run] = runs_[party % runs_.size()];
        return Guest{.port = node.server().port(),
                     .pass = passes[party],
                     .number = seat,
                     .game = "park",
                     .level = level,
                     .run = &run,
                     .hesitation = pace.least_hesitation + std::chrono::seconds(seat / passes.size()),
                     .rest = gathering + pace.first_starts_within * party / passes.size(),
                     .tally = &tally_};
    });
}

void Showdowns::reconnect_to(const PartyNode& node) {
    crowd_.fill(crowd_.size(), [&](std::size_t seat) {
        Guest guest = crowd_.at(seat)->guest();
        guest.port = node.server().port();
        return guest;
    });
}

bool Showdowns::is_everyone_driving() const {
    for (std::size_t seat = 0; seat < crowd_.size(); ++seat) {
        if (!crowd_.at(seat)->is_driving()) return false;
    }
    return true;
}

}  // namespace yard::bench
