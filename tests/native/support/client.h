// client.h: a client on loopback that controls every byte it sends.
#pragma once

#include "server/http/message.h"
#include "support/websocket_frames.h"

namespace yard::test {

struct Reply {
    int status = 0;  ///< 0 if the connection closed instead.
    server::Headers headers;
    std::string body;
};

/// Blocks on every call. A test that waits for something that never comes is ended by CTest's timeout.
class Client {
public:
    /// Throws if the connection is refused.
    explicit Client(std::uint16_t port);
    template <class Server>
        requires requires(const Server& server) { server.port(); }
    explicit Client(const Server& server) : Client(server.port()) {}
    Client(const Client&) = delete;
    Client& operator=(const Client&) = delete;
    ~Client();

    /// False once the server has closed the connection.
    [[nodiscard]] bool try_send(std::string_view bytes) const;
    void send(std::string_view bytes) const;
    /// `headers` are whole lines.
    void send_get(const std::string& target, const std::string& headers = "") const;

    Reply read_head();
    Reply read_reply();
    std::string read_until_closed();
    Reply get(const std::string& target, const std::string& headers = "");
    /// Nothing once the connection has closed.
    std::optional<Frame> read_frame();
    /// As the end of its process would.
    void hang_up() const;

private:
    bool receive();
    std::string take(std::size_t count);

    int socket_;
    std::string received_;
};

}  // namespace yard::test
