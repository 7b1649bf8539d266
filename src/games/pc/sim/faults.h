// faults.h: what can be wrong with a finished machine, and the clues that it gives.
#pragma once

#include <span>

#include "engine/core/random.h"
#include "games/pc/sim/modes.h"
#include "games/pc/sim/parts.h"

namespace yard::pc {

enum class Remedy : std::uint8_t { Reseat, Replace };

struct Fault {
    const char* name;
    Tier from_tier;
    Part part;
    Remedy remedy;
    std::string_view beeps;  ///< S is short and L long.
    const char* symptom;
    const char* meaning;  ///< Of the beeps.
    const char* on_inspection;

    /// As much as the tier tells.
    [[nodiscard]] std::string clue(Tier tier) const;
};

/// A saved round holds indexes of this list, so a fault may only be appended.
[[nodiscard]] std::span<const Fault> all_faults();
/// As many as the tier has, from those that it allows, and at most one for a part.
[[nodiscard]] std::vector<const Fault*> draw_faults(Tier tier, Random& random);

}  // namespace yard::pc
