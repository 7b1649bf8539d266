#include "server/http/file_response.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "engine/core/bytes.h"
#include "engine/core/scanning.h"
#include "server/common/ascii.h"

namespace yard::server {
namespace {

/// The q that an Accept-Encoding list gives to exactly this name. One that is not a number refuses it.
std::optional<double> stated_weight(std::string_view accepted, std::string_view name) {
    for (const std::string_view item : split_list(accepted)) {
        const std::vector<std::string_view> parts = split_list(item, ';');
        if (parts.empty() || !equal_ignoring_case(parts[0], name)) continue;
        if (parts.size() == 1 || !equal_ignoring_case(parts[1].substr(0, 2), "q=")) return 1;
        return parse_number<double>(parts[1].substr(2)).value_or(0);
    }
    return std::nullopt;
}

double weight(std::string_view accepted, std::string_view encoding) {
    constexpr double last_resort = 1e-4;  // Below the least q that a client can write.
    return stated_weight(accepted, encoding)
        .or_else([&] { return stated_weight(accepted, "*"); })
        .value_or(encoding == "identity" ? last_resort : 0);
}

/// A tie goes to the better compression. Null if the client refuses them all.
const Variant* preferred_variant(const SiteFile& file, std::string_view accepted) {
    const Variant* best = nullptr;
    double best_weight = 0;
    for (const Variant& variant : file.variants) {
        if (const double variant_weight = weight(accepted, variant.encoding); variant_weight > best_weight) {
            best = &variant;
            best_weight = variant_weight;
        }
    }
    return best;
}

bool lists_etag(std::string_view if_none_match, std::string_view etag) {
    return std::ranges::any_of(split_list(if_none_match), [&](std::string_view listed) {
        if (listed.starts_with("W/")) listed.remove_prefix(2);  // A proxy that recompresses weakens the tag.
        return listed == etag || listed == "*";
    });
}

const char* cache_control(Caching caching) {
    switch (caching) {
        case Caching::Revalidate: return "no-cache";
        case Caching::Forever: return "public, max-age=31536000, immutable";
        case Caching::Never: return "no-store";
    }
    std::unreachable();
}

}  // namespace

Variant make_variant(std::string_view encoding, std::string bytes) {
    std::string etag = '"' + to_hex(hash_bytes(bytes)) + '"';
    return {.encoding = encoding, .etag = std::move(etag), .bytes = make_body(std::move(bytes))};
}

bool accepts(const Headers& request_headers, std::string_view encoding) {
    return weight(header_value(request_headers, "Accept-Encoding"), encoding) > 0;
}

Response file_response(const SiteFile& file, Caching caching, const Headers& request_headers) {
    const Variant* variant = preferred_variant(file, header_value(request_headers, "Accept-Encoding"));
    if (!variant) return plain_response(Status::NotAcceptable, "Accept-Encoding refuses every coding of this file.");

    Headers headers{
        {"Cache-Control", cache_control(caching)},
        {"ETag", variant->etag},
        {"Vary", "Accept-Encoding"},
    };
    if (caching != Caching::Never && lists_etag(header_value(request_headers, "If-None-Match"), variant->etag)) {
        return {.status = Status::NotModified, .headers = std::move(headers)};
    }
    headers.emplace_back("Content-Type", std::string(file.content_type));
    if (variant->encoding != "identity") headers.emplace_back("Content-Encoding", std::string(variant->encoding));
    return {.headers = std::move(headers), .body = variant->bytes};
}

}  // namespace yard::server
