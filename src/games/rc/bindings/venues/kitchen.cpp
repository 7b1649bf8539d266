// The tracks in the kitchen.
#include "games/rc/bindings/tracks/own_venue.h"

namespace yard::rc {

const VenueArt& own_art() { return kitchen_art(); }

}  // namespace yard::rc
