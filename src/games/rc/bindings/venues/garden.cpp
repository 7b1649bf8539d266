// The tracks in the garden.
#include "games/rc/bindings/tracks/own_venue.h"

namespace yard::rc {

const VenueArt& own_art() { return garden_art(); }

}  // namespace yard::rc
