// fake_socket.h: a socket that only counts what it is given.
#pragma once

#include <atomic>
#include <stdexcept>

#include "server/http/socket.h"

namespace yard::rooms {

struct FakeSocket final : server::Socket {
    void send(server::Body /*message*/) override { ++certain_messages; }
    void send_latest(server::Body /*message*/) override {
        if (is_faulty) throw std::runtime_error("a fault");
        ++snapshots;
    }
    void close(std::uint16_t code) override { close_code = code; }

    bool is_faulty = false;
    std::atomic<int> certain_messages = 0;
    std::atomic<int> snapshots = 0;
    std::atomic<int> close_code = 0;
};

}  // namespace yard::rooms
