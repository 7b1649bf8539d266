// return_address.h: where signing in leads. Never to another site, whatever the link said.
#pragma once

#include <string>
#include <string_view>

namespace yard::auth {

/// `wanted` if it is a local path, or else `landing_path`. The result is under the sub-path, whether or not
/// `wanted` was, and is fit for a header.
[[nodiscard]] std::string return_address(std::string_view wanted, std::string_view sub_path,
                                         std::string_view landing_path);

}  // namespace yard::auth
