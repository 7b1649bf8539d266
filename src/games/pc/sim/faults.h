// faults.h: what can be wrong with a finished machine, and the clues that it gives.
#pragma once

#include <span>

#include "engine/core/random.h"
#include "games/pc/sim/modes.h"
#include "games/pc/sim/parts.h"

namespace yard::pc {

/// Saves hold these numbers, so a fault may only be appended.
enum FaultId : std::uint8_t {
    ProudStick,
    LooseCpuLead,
    LooseCardLead,
    WrongStick,
    NoPaste,
    SnaggedFan,
    Dust,
    DeadStick,
    DeadCard,
    DeadSupply,
    DeadDrive,
    DeadBoard,
    LooseBoardLead,
    LooseDriveLead,
    ProudCard,
    DriedPaste,
    WornFan,
};
inline constexpr std::size_t fault_count = 17;

using FaultSet = std::bitset<fault_count>;

/// By lead.
inline constexpr std::array<FaultId, lead_count> loose_lead_faults{LooseBoardLead, LooseCpuLead, LooseCardLead,
                                                                   LooseDriveLead};

enum class Remedy : std::uint8_t { Reseat, Replace };

/// How far a machine gets, from the least far.
enum class Halt : std::uint8_t {
    NoPower,  ///< Nothing stirs.
    Twitch,   ///< The fans jerk, and stop.
    NoPost,   ///< The fans run, with no picture.
    NoBoot,   ///< The firmware shows, and goes no further.
    CutsOut,  ///< During the stress test.
    None,
};

/// The board checks its parts in this order, and the light of the one that fails stays on.
enum class DebugLight : std::uint8_t { Cpu, Memory, Graphics, Boot, None };

struct Fault {
    const char* name;
    std::optional<Tier> from_tier;  ///< Nothing for one that Won't boot never has.
    Part part;
    Remedy remedy;
    Halt halt;
    DebugLight light;
    std::string_view beeps;  ///< S is short and L long.
    const char* symptom;
    const char* meaning;        ///< Of the beeps.
    const char* on_inspection;  ///< Null if only a spare part would show it up.

    [[nodiscard]] FaultId id() const;
    /// As much as the tier tells.
    [[nodiscard]] std::string clue(Tier tier) const;
};

/// By id.
[[nodiscard]] std::span<const Fault> all_faults();
/// As many as the tier has, from those that it allows, and at most one for a part.
[[nodiscard]] std::vector<const Fault*> draw_faults(Tier tier, Random& random);

/// A sentence with a space before it, or nothing if no light is on.
[[nodiscard]] std::string light_text(DebugLight light);
/// Such as "Beeps: long short short. The board’s graphics light is on."
[[nodiscard]] std::string signals_text(std::string_view beeps, DebugLight light);

}  // namespace yard::pc
