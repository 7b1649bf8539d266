// track_surface.h: how toy track acts on a car. It is smooth and twisted, which no heap of boxes is, so wheels and
// rails are worked out from the sections themselves.
#pragma once

#include "games/rc/sim/car.h"
#include "games/rc/track/layout.h"

namespace yard::rc {

/// The surface lies this far above its sections, so that a wheel finds it before a floor at the same height.
inline constexpr float track_lift_m = 0.004f;

/// The ray must be short, or point straight down.
[[nodiscard]] std::optional<Ground> cast_at_track(const TrackLayout& layout, Vec3 origin, Vec3 direction,
                                                  float reach_m);

/// Gravity is too weak to keep a fast car on a crest or a wall, so the track draws it down as a slot car's magnet does.
void hold_down(const Pose& pose, const Wheels& wheels, physics::Velocity& velocity);

/// No corner of the car may go into a rail by the next step. Scraping along one costs speed.
std::optional<Impact> meet_rails(const TrackLayout& layout, const Pose& pose, physics::Velocity& velocity);

/// Boxes just under the surface, for toys, cameras and overturned cars, and others along the rails, for toys alone.
[[nodiscard]] std::vector<Solid> solids_under(const TrackLayout& layout);

}  // namespace yard::rc
