#include "server/auth/replies.h"

#include <utility>

#include <nlohmann/json.hpp>

#include "server/common/log.h"
#include "server/common/refusal_log.h"
#include "server/http/content_type.h"
#include "server/storage/store.h"

namespace yard::auth {
namespace {

using server::Response;
using server::Status;

constexpr std::string_view busy_text = "The server is busy. Try again in a moment.";

Response reply(Status status, server::Header header, server::Body body) {
    return {.status = status, .headers = {std::move(header), {"Cache-Control", "no-store"}}, .body = std::move(body)};
}

}  // namespace

Response html_reply(Status status, server::Body page) {
    return reply(status, {"Content-Type", std::string(server::content_type_of("index.html"))}, std::move(page));
}

Response bytes_reply(std::string_view content_type, std::string bytes) {
    return reply(Status::Ok, {"Content-Type", std::string(content_type)}, server::make_body(std::move(bytes)));
}

Response json_reply(Status status, const nlohmann::json& content) {
    std::string text = content.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    return reply(status, {"Content-Type", "application/json"}, server::make_body(std::move(text)));
}

Response error_reply(Status status, std::string_view message) { return json_reply(status, {{"error", message}}); }

Response redirect_reply(std::string location) {
    return reply(Status::SeeOther, {"Location", std::move(location)}, server::make_body({}));
}

server::Deferred defer_to_store(server::Worker& worker, std::function<server::Answer()> work,
                                const std::function<Response(std::string_view message)>& refuse,
                                std::string_view option) {
    const auto guarded = [work = std::move(work), refuse]() -> server::Answer {
        try {
            return work();
        } catch (const storage::StoreError& error) {
            log(server::LogLevel::Error, "The database failed: {}", error.what());
            return refuse(dynamic_cast<const storage::DiskFull*>(&error) ? disk_full_text : unavailable_text);
        }
    };
    const auto if_busy = [refuse, option] {
        server::log_refusal("a request, since too many were waiting", option);
        return refuse(busy_text);
    };
    return {.worker = &worker, .work = guarded, .if_busy = if_busy};
}

}  // namespace yard::auth
