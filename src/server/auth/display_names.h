// display_names.h: tells apart players whose names look alike.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace yard::auth {

/// The names in use, ignoring case, accents, spacing and letters of other scripts that look the same.
class DisplayNames {
public:
    /// False if it looks like one of them already.
    bool add(std::string_view name);
    /// Adds and gives the name itself if it is free, or else such as "Sam (2)".
    [[nodiscard]] std::string add_distinct(std::string_view name);

private:
    /// With the last number tried after each, so that a thousand Sams do not each count from 2.
    std::map<std::string, int> keys_;
};

}  // namespace yard::auth
