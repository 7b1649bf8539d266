// venue_plan.h: a venue with no track in it, as the simulation sees it, and what an author may put there.
// Every record on every track there rests on its solids, so once released they keep their bits.
#pragma once

#include "games/rc/track/track.h"

namespace yard::rc {

/// It stands on its origin, with its front toward +Z.
struct PropKind {
    std::string_view id;  ///< In files, so it never changes.
    std::string_view name;
    std::vector<Solid> solids;
    std::vector<LooseThing> loose;
};

struct VenuePlan {
    VenueId id;
    std::string_view name;
    Bounds bounds;  ///< The space that a track may use. The floor is at a height of 0.
    std::vector<Solid> solids;
    std::vector<PropKind> props;

    /// Null if it has no such kind.
    [[nodiscard]] const PropKind* prop(std::string_view kind) const {
        const auto found = std::ranges::find(props, kind, &PropKind::id);
        return found != props.end() ? &*found : nullptr;
    }
};

}  // namespace yard::rc
