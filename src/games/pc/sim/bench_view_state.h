// bench_view_state.h: all that the 3D view needs of a bench. It is plain numbers, since it goes from one module to
// another.
#pragma once

#include <cstdint>
#include <string>

#include "games/pc/sim/bench.h"

namespace yard::pc {

/// The sets have a bit for each part, slot, lead or fault, and -1 is no part or slot.
struct BenchViewState {
    // Where things are.
    std::string code;
    std::uint32_t fitted = 0;  ///< With the bench's bit while the board is on it.
    std::uint32_t loose = 0;   ///< Fitted, but not yet fastened.
    std::uint32_t on_desk = 0;
    std::uint32_t left_out = 0;
    std::uint32_t plugged = 0;
    std::uint32_t faults = 0;  ///< A lead that is not yet in is among them.
    int held = -1;
    int selected = -1;
    int paste = 0;
    int cpu_turns = 0;
    bool is_lever_up = false;
    bool is_drive_tilted = false;
    bool is_front_flipped = false;
    bool is_rear_flipped = false;
    bool is_rear_fan_unturned = false;

    // What the hand can do, besides fastening what is loose and clearing dust and snags.
    std::uint32_t pickable = 0;
    std::uint32_t turnable = 0;
    std::uint32_t removable = 0;  ///< Whatever is in their way: the reply says that.
    std::uint32_t open_leads = 0;
    bool can_lift_lever = false;
    bool can_add_paste = false;
    bool can_power_on = false;
    bool has_power_tools = false;  ///< Screws and dust take a tap, and no hold.

    // What guides it.
    std::uint32_t open = 0;
    std::uint32_t glowing = 0;
    std::uint32_t clashing = 0;
    int held_slot = -1;  ///< Where the held part belongs.
    int next_slot = -1;  ///< That of the current step, where there is a set course.
    bool held_slot_glows = true;
    bool is_forgiving = false;  ///< Anywhere on the case will do.
    bool is_diagnosis = false;  ///< A tap selects a part.

    int starts = 0;              ///< As in Fitting: 0 while it is off, and each change is a press of the button.
    bool is_powered = false;     ///< It has started, and the round is won.
    std::uint32_t refusals = 0;  ///< Counts up, so that each can be shown.

    bool operator==(const BenchViewState&) const = default;

    [[nodiscard]] Build build() const { return {picks_from(code), {is_front_flipped, is_rear_flipped}, left_out}; }
    [[nodiscard]] Condition condition() const { return {build(), paste, is_single_channel(fitted), faults}; }
};

[[nodiscard]] constexpr bool is_in(std::uint32_t set, std::size_t index) { return (set >> index & 1U) != 0; }
[[nodiscard]] constexpr std::uint32_t bit(std::size_t index) { return 1U << index; }

/// With nothing glowing, and no power button to press: those are for whoever runs the bench to say.
[[nodiscard]] BenchViewState view_state_of(const Bench& bench, std::optional<Part> held);
/// The parts that are in the way, rather than those that they are in the way of.
[[nodiscard]] std::uint32_t parts_blamed_for(const Findings& findings);

}  // namespace yard::pc
