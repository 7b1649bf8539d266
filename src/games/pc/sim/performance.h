// performance.h: how fast and how hot a build would run, as its spec sheet has it. All of it is invented.
#pragma once

#include <optional>

#include "games/pc/sim/build.h"

namespace yard::pc {

struct Genre {
    const char* name;
    int gpu_fps;  ///< At 1080p, from a card that scores 100.
    int cpu_fps;
};

inline constexpr auto genres = std::to_array<Genre>({{"Competitive shooter", 260, 300},
                                                     {"Racing", 120, 140},
                                                     {"Open world", 85, 110},
                                                     {"Ray traced", 55, 120},
                                                     {"City building", 170, 70},
                                                     {"Light platformer", 500, 600}});

struct Resolution {
    const char* name;
    int cost_tenths;
};

inline constexpr auto resolutions = std::to_array<Resolution>({{"1080p", 10}, {"1440p", 18}, {"4K", 36}});

struct Estimate {
    int fps;
    bool is_cpu_limited;

    [[nodiscard]] const char* verdict() const;
};

/// How much of their listed speed the chips keep.
struct Speeds {
    int cpu_percent = 100;
    int gpu_percent = 100;
};

[[nodiscard]] Estimate estimate(const Picks& picks, const Genre& genre, const Resolution& resolution,
                                const Speeds& speeds = {});

/// In cubic feet a minute. Air that is pushed in and not out, or the reverse, counts for less.
[[nodiscard]] float airflow_of(const Build& build);
/// The share of a part's heat that stays with it in this much airflow.
[[nodiscard]] inline float relief_in(float airflow_cfm) { return 1 - 0.35f * airflow_cfm / (airflow_cfm + 60); }
/// Its watts over the most that it can shed, or nothing for a part that makes no heat.
[[nodiscard]] std::optional<float> load_of(Part part, const Build& build);
/// From 0 to 1, or nothing for a part that makes none.
[[nodiscard]] std::optional<float> heat_of(Part part, const Build& build);
[[nodiscard]] inline bool throttles(const Picks& picks) { return picks.cpu().watts > picks.cooler().rated_watts; }

}  // namespace yard::pc
