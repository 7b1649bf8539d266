// replies.h: the responses that depend on who is asking, so that no cache may keep them.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "server/http/message.h"

namespace yard::auth {

inline constexpr std::string_view unavailable_text = "Online play is unavailable on this server just now.";
inline constexpr std::string_view disk_full_text = "The server's disk is full, so it cannot save anything just now.";
inline constexpr std::string_view stale_page_text = "This page is out of date. Reload it and try again.";

[[nodiscard]] server::Response html_reply(server::Status status, server::Body page);
[[nodiscard]] server::Response bytes_reply(std::string_view content_type, std::string bytes);
[[nodiscard]] server::Response json_reply(server::Status status, const nlohmann::json& content);
/// {"error": message}
[[nodiscard]] server::Response error_reply(server::Status status, std::string_view message);
/// The location must be fit for a header.
[[nodiscard]] server::Response redirect_reply(std::string location);

/// Does work that uses the store on a worker. `refuse` words the answer for a store that fails or a worker that is
/// full. `option` is the one that sets the length of the worker's queue, if any does.
[[nodiscard]] server::Deferred defer_to_store(server::Worker& worker, std::function<server::Answer()> work,
                                              const std::function<server::Response(std::string_view message)>& refuse,
                                              std::string_view option = {});

}  // namespace yard::auth
