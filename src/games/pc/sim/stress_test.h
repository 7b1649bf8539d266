// stress_test.h: how hot, loud and fast a machine runs under load, second by second. All of it is invented.
#pragma once

#include "games/pc/sim/condition.h"

namespace yard::pc {

/// By now every reading has settled.
inline constexpr float stress_test_s = 6;
/// When a machine that cuts out does so.
inline constexpr float cut_out_s = 2.5f;
/// Each chip slows itself down to stay at its limit.
inline constexpr float cpu_limit_celsius = 95;
inline constexpr float gpu_limit_celsius = 85;

struct Reading {
    float cpu_celsius = 0;
    float gpu_celsius = 0;
    float noise_dba = 0;
    int fps = 0;  ///< In the open world, at 1440p.
    bool is_throttling = false;
    // Shares of full speed.
    float cpu_fan = 0;
    float card_fan = 0;
    float case_fans = 0;
};

/// So long into the test, for a machine that gets that far.
[[nodiscard]] Reading reading_at(const Condition& condition, float seconds);

/// A sentence for each thing in the way that it was put together that costs it heat or speed.
[[nodiscard]] std::string workmanship_text(const Condition& condition);

}  // namespace yard::pc
