// terms.h: the figures that a client or a goal asks of a machine, and whether it has them.
#pragma once

#include <vector>

#include "games/pc/sim/condition.h"

namespace yard::pc {

/// Zero asks for nothing.
struct Terms {
    int min_fps = 0;
    int max_noise_dba = 0;
    int max_celsius = 0;  ///< For the hotter of the two chips.
    int min_memory_gb = 0;
    int min_storage_gb = 0;
    BoardSize max_case = BoardSize::Atx;  ///< By the largest board that it takes.

    bool operator==(const Terms&) const = default;
};

/// At the end of the stress test, and rounded as the player sees them.
struct Figures {
    int fps = 0;
    int noise_dba = 0;
    int cpu_celsius = 0;
    int gpu_celsius = 0;
    bool is_throttling = false;

    [[nodiscard]] int celsius() const { return std::max(cpu_celsius, gpu_celsius); }
    /// Such as "66 fps, 36 dBA, CPU 57 °C, card 45 °C".
    [[nodiscard]] std::string text() const;
};

[[nodiscard]] Figures figures_of(const Condition& condition);
[[nodiscard]] inline int storage_gb(const Picks& picks) { return picks.nvme().gigabytes + picks.ssd().gigabytes; }

enum class Verdict : std::uint8_t { Untested, Met, Unmet };

struct Requirement {
    std::string text;
    Verdict verdict;
    std::string found;  ///< What the machine has, where that is known.
};

using Requirements = std::vector<Requirement>;

[[nodiscard]] constexpr Verdict verdict_of(bool is_met) { return is_met ? Verdict::Met : Verdict::Unmet; }
[[nodiscard]] bool are_met(const Requirements& requirements);
/// One for each figure that is asked for. Those that need a test are Untested without one.
[[nodiscard]] Requirements check(const Terms& terms, const Build& build, const std::optional<Figures>& figures);

}  // namespace yard::pc
