// random.h: seeded random numbers that repeat on every platform, which the standard distributions do not.
#pragma once

#include <cstdint>

namespace yard {

/// SplitMix64. Not for secrets.
class Random {
public:
    explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

    constexpr std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9e3779b97f4a7c15U;
        bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
        return bits ^ (bits >> 31U);
    }

    /// Evenly spread from `low` up to `high`.
    constexpr float between(float low, float high) {
        return low + (high - low) * (static_cast<float>(next() >> 40U) / 0x1p24f);
    }

    /// 0 to count - 1.
    constexpr std::uint32_t below(std::uint32_t count) { return static_cast<std::uint32_t>(next() % count); }

private:
    std::uint64_t state_;
};

}  // namespace yard
