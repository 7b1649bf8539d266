// issue.h: an error or warning about a map that still opens.
#pragma once

#include <string>

namespace yard::maps {

struct Issue {
    std::string message;
    std::string item_id;  ///< What to look at; empty if it is the map as a whole.
};

}  // namespace yard::maps
