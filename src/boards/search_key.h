// search_key.h: ignoring case, done here so that every kind of database finds and sorts alike.
#pragma once

#include <string>
#include <string_view>

namespace yard::boards {

/// UTF-8 text in lower case, in any script; only in ASCII on a system without the locale C.UTF-8. Bytes that are no
/// character stay as they are.
[[nodiscard]] std::string search_key(std::string_view text);

}  // namespace yard::boards
