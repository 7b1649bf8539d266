// deck.h: the moulded part of a piece of toy track: its surface, rails and paint.
#pragma once

#include "games/rc/track/section.h"
#include "games/rc/track_view/venue_art.h"

namespace yard::rc {

/// The lap's deck is drawn this far above its sections: clear of any rug, and under a car's shadow.
inline constexpr float deck_lift_m = 0.012f;

/// In the venue's axes. The sections end with the first of the next piece. Open floor has an empty one.
[[nodiscard]] MeshHandle model_of_deck(std::span<const Section> sections, const TrackStyle& style);

}  // namespace yard::rc
