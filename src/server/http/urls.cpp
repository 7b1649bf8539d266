#include "server/http/urls.h"

#include <cstdint>
#include <optional>
#include <regex>

#include "engine/core/scanning.h"
#include "engine/core/text.h"
#include "server/common/ascii.h"
#include "server/http/form.h"

namespace yard::server {
namespace {

struct Url {
    std::string origin;
    std::string host;
    std::string path;  ///< Without a trailing slash.
};

/// Takes only a scheme, a host, a port and a path of plain segments, none of which begins with a dot.
std::optional<Url> parse_url(std::string_view text) {
    constexpr std::size_t max_length = 500;  // std::regex recurses on every character.
    static const std::regex pattern(
        R"((https?://((?:\*\.)?[\w-]+(?:\.[\w-]+)*|\[[\da-fA-F:.]+\])(?::(\d+))?)((?:/[\w~-][\w.~-]*)*)/?)");
    std::match_results<std::string_view::const_iterator> match;
    if (text.size() > max_length || !std::regex_match(text.begin(), text.end(), match, pattern)) return std::nullopt;
    if (const auto& port = match[3]; port.matched && !parse_number<std::uint16_t>(port.str())) return std::nullopt;
    return Url{.origin = match[1], .host = match[2], .path = match[4]};
}

std::string_view without_default_port(std::string_view origin) {
    const std::string_view port = origin.starts_with("https:") ? ":443" : ":80";
    if (origin.ends_with(port)) origin.remove_suffix(port.size());
    return origin;
}

/// Pages have the same list, in web/shell/route.ts.
bool is_punctuation(std::string_view text) {
    constexpr std::string_view marks = ".,;:!?)]}>\"'`*«»،؛؟।›、。〉》」』】〕〗〞〟！＂＇），．：；＞？］｝～｡｣､";
    for (std::string_view rest = marks; !rest.empty();) {
        if (take_character(rest) == text) return true;
    }
    // Dashes, typographic quotes and the ellipsis.
    if (text.size() == 3 && text >= "\u200b" && text <= "\u2027") return true;
    // French puts one of these before a mark. A plain space ends a link, and so is never part of one.
    return text == "\u00a0" || text == "\u202f" || text == "\u3000";
}

/// How much of the link's end spells one mark: itself, or the escapes of its one to three bytes. Else 0.
std::size_t last_mark_length(std::string_view link) {
    for (const std::size_t length : {1, 3, 6, 9}) {
        if (length > link.size()) break;
        const std::string_view end = link.substr(link.size() - length);
        if ((length == 1 || end.starts_with('%')) && is_punctuation(percent_decoded(end))) return length;
    }
    return 0;
}

}  // namespace

Result<PublicUrl> parse_public_url(std::string_view text) {
    const std::optional<Url> url = parse_url(text);
    if (!url || url->host.starts_with('*')) {
        return failure(in_quotes(text) + " is not a plain http or https URL, such as https://example.org/games");
    }
    return PublicUrl{.origin = url->origin, .sub_path = url->path};
}

std::string_view without_sub_path(std::string_view path, std::string_view sub_path) {
    if (!path.starts_with(sub_path)) return path;
    const std::string_view rest = path.substr(sub_path.size());
    return rest.empty() || rest.starts_with('/') ? rest : path;
}

std::string_view without_punctuation(std::string_view link) {
    while (const std::size_t length = last_mark_length(link)) link.remove_suffix(length);
    return link;
}

bool is_same_origin(std::string_view left, std::string_view right) {
    return equal_ignoring_case(without_default_port(left), without_default_port(right));
}

Result<std::string> parse_frame_ancestor(std::string_view text) {
    if (text == "self" || text == "'self'") return "'self'";
    const std::optional<Url> url = parse_url(text);
    // A policy has no way to name an IPv6 address.
    if (!url || !url->path.empty() || url->host.starts_with('[')) {
        return failure(in_quotes(text) + " is neither self nor an origin, such as https://example.org");
    }
    return url->origin;
}

}  // namespace yard::server
