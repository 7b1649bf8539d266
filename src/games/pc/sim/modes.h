// modes.h: the five ways to play, the four tiers, the clients' briefs, and how a round is scored.
#pragma once

#include <optional>
#include <vector>

#include "games/pc/sim/build.h"

namespace yard::pc {

enum class Mode : std::uint8_t { Guided, Free, Brief, WontBoot, Speedrun };
enum class Tier : std::uint8_t { Easy, Normal, Hard, Expert };

struct ModeFacts {
    const char* id;
    const char* name;
    const char* blurb;
    Tier easiest;
    Tier hardest;
    int par_s;  ///< On Normal; 0 if it is not timed.
};

inline constexpr auto mode_facts = std::to_array<ModeFacts>({
    {"guided", "Guided", "Step by step, with the reason for each.", Tier::Easy, Tier::Hard, 300},
    {"free", "Free", "Any parts, in any order that works. No clock.", Tier::Easy, Tier::Normal, 0},
    {"brief", "Brief", "Shop for a client’s job and budget, then build it.", Tier::Easy, Tier::Expert, 600},
    {"wont-boot", "Won’t boot", "It is built, and it will not start. Find out why.", Tier::Easy, Tier::Expert, 180},
    {"speedrun", "Speedrun", "You know the order. Beat the clock.", Tier::Normal, Tier::Expert, 240},
});

struct TierFacts {
    const char* id;
    const char* name;
    bool is_gentle;  ///< Slots glow, refusals explain themselves, help is free and mistakes keep the clean star.
    int seconds_per_mistake;
    int par_percent;
    std::size_t faults;
};

inline constexpr auto tier_facts = std::to_array<TierFacts>({
    {"easy", "Easy", true, 0, 150, 1},
    {"normal", "Normal", true, 10, 100, 2},
    {"hard", "Hard", false, 0, 85, 2},
    {"expert", "Expert", false, 15, 75, 3},
});

// What help costs on the tiers that are not gentle.
inline constexpr int hint_cost_s = 10;
inline constexpr int next_step_cost_s = 5;
/// Trying a spare part takes this long on every tier.
inline constexpr int spare_cost_s = 5;
/// A round that uses Next step more often than this is not clean, on any tier.
inline constexpr int max_clean_assists = 3;
/// A running clock counts time away from the round, so that leaving gains nothing, but only this much of each break.
inline constexpr double max_break_s = 60;

[[nodiscard]] constexpr const ModeFacts& facts_of(Mode mode) { return mode_facts[std::to_underlying(mode)]; }
[[nodiscard]] constexpr const TierFacts& facts_of(Tier tier) { return tier_facts[std::to_underlying(tier)]; }

/// One thing that a client asks for.
struct Need {
    std::string text;
    bool is_met;
};

struct Brief {
    const char* id;
    const char* name;
    const char* request;
    int budget;
    int cores;
    int gpu_watts;
    int ram_gigabytes;
    int storage_gigabytes;
    bool needs_small_case;
    int par_s;

    /// The budget is not among them: overspending costs a star, and does not stop the machine.
    [[nodiscard]] std::vector<Need> needs(const Build& build) const;
};

inline constexpr auto briefs = std::to_array<Brief>({
    {"streaming", "Streaming", "I play and broadcast at once, and I do not want the stream to stutter.", 1350, 8, 150,
     32, 1000, false, 600},
    {"living-room", "Living room", "It has to play games on the television, and hide on a shelf beneath it.", 1500, 8,
     150, 32, 1000, true, 600},
    {"video-editing", "Video editing", "I cut long 4K films. Give me cores, memory and a great deal of room.", 2400, 12,
     200, 64, 4000, false, 720},
});

struct Setup {
    Mode mode = Mode::Guided;
    Tier tier = Tier::Normal;
    std::size_t brief = 0;

    [[nodiscard]] bool is_offered() const { return tier >= facts_of(mode).easiest && tier <= facts_of(mode).hardest; }
    [[nodiscard]] bool is_timed() const { return facts_of(mode).par_s > 0; }
    [[nodiscard]] bool can_swap() const { return mode == Mode::Free || mode == Mode::Brief; }
    [[nodiscard]] bool is_gentle() const { return facts_of(tier).is_gentle; }
    [[nodiscard]] int par_s() const;
    /// Such as "Guided, Easy" or "Brief, Hard, Streaming".
    [[nodiscard]] std::string name() const;
    /// What this tier means in this mode.
    [[nodiscard]] std::string tier_blurb() const;
};

inline constexpr int max_stars = 3;

struct Score {
    int stars = 0;
    int seconds = 0;

    [[nodiscard]] bool beats(const Score& other) const {
        return stars != other.stars ? stars > other.stars : seconds < other.seconds;
    }
    [[nodiscard]] std::string stars_text() const;  ///< "2 of 3 stars"
    [[nodiscard]] std::string text() const;        ///< "2 of 3 stars in 4:05"
};

/// Validates a stored score.
[[nodiscard]] std::optional<Score> score_from(double stars, double seconds);

struct Star {
    bool is_earned;
    std::string reason;
};

struct Outcome {
    Score score;
    std::array<Star, max_stars> stars;
};

/// `seconds` includes what help has cost, but not what mistakes have. `assists` counts the uses of Next step.
[[nodiscard]] Outcome outcome_of(const Setup& setup, const Build& build, double seconds, int mistakes, int assists = 0);

}  // namespace yard::pc
