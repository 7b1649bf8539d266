// The tracks in the shop.
#include "games/rc/bindings/tracks/own_venue.h"

namespace yard::rc {

const VenueArt& own_art() { return shop_art(); }

}  // namespace yard::rc
