// bench_view_state.h: all that the 3D view needs of a round. It is plain numbers, since it goes from one module to
// another.
#pragma once

#include <cstdint>
#include <string>

#include "games/pc/sim/build.h"

namespace yard::pc {

/// The sets have a bit for each part or slot, and -1 is no part.
struct BenchViewState {
    std::string code;
    std::uint32_t fitted = 0;  ///< With the bench's bit while the board is on it.
    std::uint32_t left_out = 0;
    std::uint32_t open = 0;
    std::uint32_t glowing = 0;
    std::uint32_t clashing = 0;
    int held = -1;
    int held_slot = -1;  ///< Where the held part belongs.
    int selected = -1;
    bool held_slot_glows = false;
    bool is_forgiving = false;      ///< Anywhere on the case will do.
    bool is_bench_work = false;     ///< The current step is done on the bench.
    bool is_far_side_work = false;  ///< Or behind the motherboard.
    bool has_paste = false;
    bool is_front_flipped = false;
    bool is_rear_flipped = false;
    bool is_diagnosis = false;
    bool is_powered = false;
    std::uint32_t refusals = 0;  ///< Counts up, so that each can be shown.

    bool operator==(const BenchViewState&) const = default;

    [[nodiscard]] Build build() const { return {picks_from(code), {is_front_flipped, is_rear_flipped}, left_out}; }
};

[[nodiscard]] constexpr bool is_in(std::uint32_t set, std::size_t index) { return (set >> index & 1U) != 0; }

}  // namespace yard::pc
