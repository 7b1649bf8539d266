#include "server/pads/service.h"

#include <format>

#include "server/auth/replies.h"
#include "server/common/ascii.h"
#include "server/common/periodic_task.h"
#include "server/pads/codes.h"
#include "server/pads/protocol.h"
#include "server/rooms/invitation.h"

namespace yard::pads {
namespace {

using server::Response;
using server::RouteRequest;
using server::Status;

/// A page makes up its own key. A short one could be guessed.
constexpr std::size_t min_key_length = 22;

class PadSocket final : public rooms::PlayerSocket {
public:
    PadSocket(Device device, Forwarder& forwarder, server::EventLoop& loop, rooms::Rooms& rooms)
        : PlayerSocket(loop, rooms.metrics()),
          device_(std::move(device)),
          forwarder_(forwarder),
          stopping_(rooms.stopping()) {}

    void on_message(std::string_view bytes) override { forwarder_.receive(socket(), bytes, Clock::now()); }

private:
    using Clock = Forwarder::Time::clock;

    void on_admitted() override {
        on_stop_.emplace(stopping_, closer(server::going_away));
        forwarder_.enter(socket(), device_, Clock::now());
    }
    void on_closing() override { forwarder_.leave(socket()); }

    Device device_;
    Forwarder& forwarder_;
    std::stop_token stopping_;
    std::optional<std::stop_callback<std::function<void()>>> on_stop_;
};

/// The subprotocols are "screen, KEY" or "phone, KEY, CODE", since a proxy would log a query.
std::optional<Device> device_offering(const std::vector<std::string_view>& words, const server::IpAddress& address) {
    if (words.size() < 2 || words[1].size() < min_key_length) return std::nullopt;
    if (words.size() == 2 && words[0] == "screen") return Device{code_of_screen(words[1]), "", address};
    if (words.size() == 3 && words[0] == "phone" && is_code(words[2]))
        return Device{std::string(words[2]), id_of_phone(words[1]), address};
    return std::nullopt;
}

}  // namespace

Service::Service(const server::Options& options, storage::Store& store, rooms::Rooms& rooms,
                 const rooms::Gateway& gateway, auth::SocketRegistry& socket_registry)
    : store_(store),
      rooms_(rooms),
      gateway_(gateway),
      socket_registry_(socket_registry),
      has_public_url_(options.public_url.has_value()),
      loop_(rooms.roomless_loop()),
      forwarder_(options.pads),
      reporting_(server::start_periodic_task("report to pads", std::chrono::seconds(1), [this] {
          if (!rooms_.stopping().stop_requested()) loop_.post([this] { forwarder_.report_presence(); });
      })) {}

std::vector<server::Route> Service::routes(const auth::Guard& guard) {
    using SignIn = std::optional<auth::SignIn>;
    return {
        guard.open_post("/api/pads/invitation",
                        [this](const RouteRequest& request, const SignIn&) { return invite(request); }),
        guard.open_socket("/api/pads/socket",
                          [this](const RouteRequest& request, const SignIn&) { return connect(request); }),
    };
}

Response Service::invite(const RouteRequest& request) const {
    const std::string key = request.form["key"];
    if (key.size() < min_key_length) return auth::error_reply(Status::BadRequest, "A screen needs a longer key.");
    const std::string code = code_of_screen(key);
    // The code follows a #, so that it reaches no log.
    return rooms::invitation_reply(
        code, std::format("{}pad#{}", rooms::site_url_for(request, has_public_url_, store_), code));
}

Response Service::connect(const RouteRequest& request) {
    const std::string offered = header_value(request.headers, "Sec-WebSocket-Protocol");
    const std::vector<std::string_view> words = server::split_list(offered);
    const std::optional<Device> device = device_offering(words, request.client);
    if (!device) return auth::error_reply(Status::BadRequest, "A pad's socket needs a key, and a phone's a code too.");

    Response response =
        request.query["version"] == std::to_string(protocol_version)
            ? std::make_shared<PadSocket>(*device, forwarder_, loop_, rooms_)->admit(std::nullopt, socket_registry_)
            : gateway_.turn_away(net::CloseReason::Reload);
    if (response.socket_handler) response.headers.emplace_back("Sec-WebSocket-Protocol", std::string(words[0]));
    return response;
}

}  // namespace yard::pads
