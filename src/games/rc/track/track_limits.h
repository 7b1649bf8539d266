// track_limits.h: what a track file can hold. A track within these can be laid out, though it may not be fit to race.
#pragma once

#include "engine/core/result.h"
#include "games/rc/track/track.h"

namespace yard::rc::track_limits {

inline constexpr std::size_t file_bytes = 200'000;
inline constexpr std::size_t name_length = 60;
inline constexpr std::size_t about_length = 130;  ///< A link can hold 400 bytes of it.
inline constexpr std::size_t prop_kind_length = 32;
inline constexpr int most_laps = 9;
inline constexpr int longest_medal_s = 600;

inline constexpr std::size_t points = 120;  ///< With those of the shortcuts.
inline constexpr std::size_t shortcuts = 4;
inline constexpr std::size_t props = 150;
inline constexpr float length_m = 1000;  ///< From point to point, with the shortcuts.

inline constexpr float reach_m = 60;  ///< From the venue's middle, along x and along z.
inline constexpr float height_m = 16;
inline constexpr float narrowest_m = 1.5f;
inline constexpr float widest_m = 8;
inline constexpr float bank_degrees = 45;

/// The least distance between a piece's ends, as seen from above.
[[nodiscard]] float shortest_m(const Piece& piece);
inline constexpr float shortest_first_m = 8;
inline constexpr float longest_jump_m = 40;

/// Names the first limit that it is past. Files, links and edits all come through here.
[[nodiscard]] Result<void> check(const Track& track);

/// To centimetres and tenths of a degree, with headings from -180 to 180, which is all that a file or a link keeps.
[[nodiscard]] Track rounded(Track track);

}  // namespace yard::rc::track_limits
