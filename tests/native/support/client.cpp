#include "support/client.h"

#include <array>
#include <cerrno>
#include <system_error>
#include <utility>

#include <gtest/gtest.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include "engine/core/scanning.h"

namespace yard::test {

Client::Client(std::uint16_t port) : socket_(socket(AF_INET, SOCK_STREAM, 0)) {
    const sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    if (connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
        const int error = errno;
        close(socket_);
        throw std::system_error(error, std::generic_category(), "connect");
    }
}

Client::~Client() { close(socket_); }

bool Client::try_send(std::string_view bytes) const {
    return ::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL) == std::ssize(bytes);
}

void Client::send(std::string_view bytes) const { EXPECT_TRUE(try_send(bytes)); }

void Client::send_get(const std::string& target, const std::string& headers) const {
    send("GET " + target + " HTTP/1.1\r\nHost: localhost\r\n" + headers + "\r\n");
}

Reply Client::read_head() {
    const auto read_line = [this] {
        while (!received_.contains("\r\n")) {
            if (!receive()) return std::string();
        }
        std::string line = take(received_.find("\r\n"));
        take(2);
        return line;
    };
    const std::string status_line = read_line();
    if (status_line.empty()) return {};
    Reply reply{.status = std::stoi(status_line.substr(status_line.find(' ')))};
    EXPECT_TRUE(status_line.starts_with("HTTP/1.")) << status_line;
    for (std::string line = read_line(); !line.empty(); line = read_line()) {
        const std::size_t colon = line.find(':');
        reply.headers.emplace_back(line.substr(0, colon), line.substr(colon + 2));
    }
    return reply;
}

Reply Client::read_reply() {
    Reply reply = read_head();
    const std::size_t length = parse_number<std::size_t>(header_value(reply.headers, "Content-Length")).value_or(0);
    while (received_.size() < length && receive()) {
    }
    reply.body = take(length);
    return reply;
}

std::string Client::read_until_closed() {
    while (receive()) {
    }
    return std::exchange(received_, {});
}

Reply Client::get(const std::string& target, const std::string& headers) {
    send_get(target, headers);
    return read_reply();
}

std::optional<Frame> Client::read_frame() {
    std::optional<Frame> frame = take_frame(received_);
    while (!frame && receive()) frame = take_frame(received_);
    return frame;
}

void Client::hang_up() const { shutdown(socket_, SHUT_RDWR); }

bool Client::receive() {
    std::array<char, 65'536> chunk{};
    const ssize_t count = recv(socket_, chunk.data(), chunk.size(), 0);
    if (count > 0) received_.append(chunk.data(), count);
    return count > 0;
}

std::string Client::take(std::size_t count) {
    std::string taken = received_.substr(0, count);
    received_.erase(0, count);
    return taken;
}

}  // namespace yard::test
