// search_key.h: ignoring case and accents, done here so that every kind of database finds and sorts alike.
#pragma once

#include <string>
#include <string_view>

namespace yard::storage {

/// UTF-8 text of any script without its case, its accents or its width: "eclair" for "Éclair". Text that is not UTF-8
/// stays as it is. A change here reaches the stored keys at the next start.
[[nodiscard]] std::string search_key(std::string_view text);

}  // namespace yard::storage
