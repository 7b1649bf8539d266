// recording_socket.h: a socket that keeps what it is sent, and how it was closed.
#pragma once

#include <vector>

#include "server/http/socket.h"

namespace yard::test {

struct RecordingSocket final : server::Socket {
    void send(server::Body message) override { certain.push_back(*message); }
    void send_latest(server::Body message) override { latest = *message; }
    void close(std::uint16_t code) override { close_code = code; }

    std::vector<std::string> certain;
    std::string latest;
    std::uint16_t close_code = 0;
};

}  // namespace yard::test
