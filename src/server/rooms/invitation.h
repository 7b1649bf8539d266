// invitation.h: the link and the QR code that bring another device to this site.
#pragma once

#include "server/http/message.h"
#include "server/storage/store.h"

namespace yard::rooms {

/// Where others can reach the site, ending in a slash. Uses the store.
[[nodiscard]] std::string site_url_for(const server::Request& request, bool has_public_url, storage::Store& store);

/// {"code", "link", "qr", "isLocal"}
[[nodiscard]] server::Response invitation_reply(std::string_view code, const std::string& link);

}  // namespace yard::rooms
