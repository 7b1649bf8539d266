// rewards.h: what a career works towards: ranks, tools, and goals for the player's own machine. Saves hold the places
// of tools and goals, so those may only be appended.
#pragma once

#include "games/pc/career/terms.h"

namespace yard::pc {

struct Rank {
    const char* name;
    int reputation;
    int tip_percent;  ///< Of a job's labour.
};

inline constexpr auto ranks = std::to_array<Rank>({{"New in town", 0, 0},
                                                   {"Known on the street", 9, 10},
                                                   {"Recommended", 27, 20},
                                                   {"Trusted", 51, 30},
                                                   {"The best in town", 81, 40},
                                                   {"A local legend", 150, 60}});

[[nodiscard]] constexpr std::size_t rank_for(int reputation) {
    std::size_t rank = 0;
    while (rank + 1 < ranks.size() && reputation >= ranks[rank + 1].reputation) ++rank;
    return rank;
}

/// A star earns one point of reputation.
inline constexpr std::array star_reasons{"The client has what they asked for", "Right first time, with no hint",
                                         "Good work: a pea of paste, both memory channels, and the fans the right way"};
inline constexpr int reputation_for_goal = 3;
inline constexpr int reputation_for_giving_up = 2;

enum Tool : std::uint8_t { PowerTools, PasteSpreader, ServiceStand, TidyLeads, PartTester };

struct ToolFacts {
    const char* name;
    const char* effect;
    int price;
    std::size_t rank;  ///< The supplier sells it only to a shop of this standing.
};

inline constexpr auto tool_facts = std::to_array<ToolFacts>({
    {"Power driver and blower", "Screws and dust take a tap, and no hold.", 120, 0},
    {"Paste spreader", "A cooler goes on with just the right paste.", 150, 1},
    {"Service stand", "Machines arrive open, and close themselves when handed back.", 300, 1},
    {"Tidy leads", "A part’s leads plug themselves in as it is fastened.", 400, 2},
    {"Part tester", "Switching on names the part that is at fault.", 700, 3},
});

struct Goal {
    const char* name;
    Terms terms;
};

inline constexpr auto goals = std::to_array<Goal>({
    {"Playable", {.min_fps = 45}},
    {"Room for everything", {.min_memory_gb = 32, .min_storage_gb = 4000}},
    {"Smooth", {.min_fps = 90}},
    {"Is it on?", {.min_fps = 60, .max_noise_dba = 24}},
    {"Pocket rocket", {.min_fps = 65, .max_case = BoardSize::Itx}},
    {"Cold blood", {.min_fps = 90, .max_celsius = 55}},
    {"The lot", {.min_fps = 130, .min_memory_gb = 64, .min_storage_gb = 8000}},
});

/// Speed counts most, then quiet, a cool CPU, memory and storage.
[[nodiscard]] inline int score_of(const Build& build, const Figures& figures) {
    return 50 * figures.fps + 40 * std::max(0, 50 - figures.noise_dba) + 10 * std::max(0, 95 - figures.cpu_celsius) +
           10 * build.memory_gigabytes() + storage_gb(build.picks) / 10;
}

}  // namespace yard::pc
