// track_file.h: a track as JSON.
#pragma once

#include "engine/core/result.h"
#include "games/rc/track/track.h"

namespace yard::rc {

inline constexpr std::string_view track_format = "tinkeryard-rc-track";
inline constexpr int track_version = 1;

/// The track is rounded and within the limits. A failure names the field or the limit.
[[nodiscard]] Result<Track> read_track(std::string_view text);

/// With a line for each point and prop, and nothing that is at its default.
[[nodiscard]] std::string write_track(const Track& track);

}  // namespace yard::rc
