// message.h: an HTTP request and its response as plain data. Knows nothing of sockets or of the wire format.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "server/common/ip_address.h"

namespace yard::server {

class SocketHandler;
class Worker;

enum class Status : std::uint16_t {
    SwitchingProtocols = 101,
    Ok = 200,
    Created = 201,
    MovedPermanently = 301,
    Found = 302,
    SeeOther = 303,
    NotModified = 304,
    BadRequest = 400,
    Unauthorized = 401,
    Forbidden = 403,
    NotFound = 404,
    MethodNotAllowed = 405,
    NotAcceptable = 406,
    Conflict = 409,
    ContentTooLarge = 413,
    UnprocessableContent = 422,
    TooManyRequests = 429,
    HeadersTooLarge = 431,
    InternalError = 500,
    Unavailable = 503,
};

struct Header {
    std::string name;
    std::string value;
};
using Headers = std::vector<Header>;

/// Shared, so that a file goes to any number of clients without being copied.
using Body = std::shared_ptr<const std::string>;
[[nodiscard]] Body make_body(std::string bytes);

struct Request {
    std::string method = "GET";
    std::string target = "/";  ///< As sent: the path and the query, neither decoded nor checked.
    Headers headers;
    std::string body;
    IpAddress client;                      ///< The peer, or whoever a trusted proxy says it speaks for.
    bool is_https = false;                 ///< Only a trusted proxy can say so.
    bool is_from_private_network = false;  ///< The client's address is private, or on the server's own link.
};

/// The connection adds the length, the date and the security headers, and leaves the body out for HEAD.
struct Response {
    Status status = Status::Ok;
    Headers headers;
    Body body = make_body({});
    /// With SwitchingProtocols: the connection becomes a WebSocket, and this takes it over.
    std::shared_ptr<SocketHandler> socket_handler;
};

struct Deferred;
struct Upload;
using Answer = std::variant<Response, Deferred, Upload>;

/// Work that may block. The connection waits while a worker does it.
struct Deferred {
    Worker* worker = nullptr;
    std::function<Answer()> work;
    std::function<Response()> if_busy;  ///< Sent instead when the worker's queue is full.
};

/// Asks for a body that was left unread, so that only a request that has been admitted can take up much memory.
struct Upload {
    std::size_t max_bytes = 0;
    std::function<Answer(std::string body)> then;  ///< Runs where a Handler does.
    Response if_too_large;
};

/// Runs on the server's one thread, so it must not block.
using Handler = std::function<Answer(const Request&)>;

/// Whether a request goes to the handler before its body is read, for that to answer with an Upload if it wants it.
using UploadTest = std::function<bool(const Request&)>;

/// Adds the header to whichever response the answer comes to.
[[nodiscard]] Answer with_header(Answer answer, const Header& header);

/// Ignores the case of the name and joins repeated headers with commas. Empty if there is none.
[[nodiscard]] std::string header_value(const Headers& headers, std::string_view name);

/// The first cookie of that name, which is the one with the longest path. Empty if there is none.
[[nodiscard]] std::string cookie_value(const Headers& headers, std::string_view name);

/// Of an X-Forwarded-Proto header. Each proxy may add to the list, and the first one faced the browser.
[[nodiscard]] bool says_https(std::string_view forwarded_proto);

/// One line of text that no cache may keep.
[[nodiscard]] Response plain_response(Status status, std::string_view line);

}  // namespace yard::server
