// urls.h: checks the URLs that an operator gives, and tidies those that a player follows. What passes a check is safe
// to put in a header or an HTML attribute.
#pragma once

#include <string>
#include <string_view>

#include "engine/core/result.h"

namespace yard::server {

/// Where players reach the site.
struct PublicUrl {
    std::string origin;    ///< Such as "https://example.org".
    std::string sub_path;  ///< "" or such as "/games": never with a trailing slash.
};

[[nodiscard]] Result<PublicUrl> parse_public_url(std::string_view text);

/// The path from the site's root, whether or not it began with the sub-path. Empty for the bare sub-path.
[[nodiscard]] std::string_view without_sub_path(std::string_view path, std::string_view sub_path);

/// A link in a sentence is often copied with the punctuation that follows it, which may be percent-encoded. No link
/// of ours ends in any.
[[nodiscard]] std::string_view without_punctuation(std::string_view link);

/// Whether two origins are the same but for case and a default port.
[[nodiscard]] bool is_same_origin(std::string_view left, std::string_view right);

/// Turns an origin, whose host may begin with "*.", or the word "self" into a Content-Security-Policy source.
[[nodiscard]] Result<std::string> parse_frame_ancestor(std::string_view text);

}  // namespace yard::server
