#include "bare_server.h"

#include <algorithm>
#include <array>
#include <cstdio>
#include <deque>
#include <map>
#include <utility>

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <openssl/evp.h>
#include <sys/epoll.h>
#include <sys/socket.h>

#include "crowd.h"
#include "snapshots.h"

namespace yard::bench {
namespace {

struct Member {
    int socket;
    std::string received;
    std::string last_input;
};

using Rooms = std::map<std::string, std::deque<Member>>;

std::string between(const std::string& text, std::string_view before, std::string_view after) {
    const std::size_t start = text.find(before) + before.size();
    return text.substr(start, text.find(after, start) - start);
}

bool receive(Member& member, int flags) {
    static std::array<char, 4'096> chunk;
    const ssize_t count = recv(member.socket, chunk.data(), chunk.size(), flags);
    if (count > 0) member.received.append(chunk.data(), count);
    return count > 0;
}

std::string acceptance_of(const std::string& key) {
    const std::string text = key + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";
    std::array<unsigned char, 20> digest{};
    EVP_Digest(text.data(), text.size(), digest.data(), nullptr, EVP_sha1(), nullptr);
    std::array<unsigned char, 29> base64{};
    return {base64.begin(), base64.begin() + EVP_EncodeBlock(base64.data(), digest.data(), digest.size())};
}

Member& admit(int socket, Rooms& rooms) {
    const int on = 1;
    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    Member member{socket};
    while (!member.received.ends_with("\r\n\r\n") && receive(member, 0)) {
    }
    const std::string request = std::exchange(member.received, {});
    const std::string reply =
        "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: " +
        acceptance_of(between(request, "Sec-WebSocket-Key: ", "\r\n")) + "\r\n\r\n";
    send(socket, reply.data(), reply.size(), MSG_NOSIGNAL);
    return rooms[between(request, "GET ", " ")].emplace_back(std::move(member));
}

/// Every input is short enough for its length to fit in its second byte.
void read_inputs(Member& member) {
    receive(member, MSG_DONTWAIT);
    constexpr std::size_t mask_at = 2;
    constexpr std::size_t payload_at = 6;
    std::string_view rest = member.received;
    while (rest.size() >= payload_at) {
        const std::size_t size = rest[1] & 0x7f;
        if (rest.size() < payload_at + size) break;
        member.last_input = rest.substr(payload_at, size);
        for (std::size_t at = 0; at < size; ++at) member.last_input[at] ^= rest[mask_at + at % 4];
        rest.remove_prefix(payload_at + size);
    }
    member.received.erase(0, member.received.size() - rest.size());
}

int listen_on_loopback() {
    const int listener = socket(AF_INET, SOCK_STREAM, 0);
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    if (bind(listener, generic, size) != 0 || listen(listener, SOMAXCONN) != 0 ||
        getsockname(listener, generic, &size) != 0) {
        throw std::runtime_error("cannot listen");
    }
    std::printf("ws://localhost:%d\n", ntohs(address.sin_port));
    std::fflush(stdout);
    return listener;
}

/// The listener has no member.
void watch(int poller, int socket, Member* member) {
    epoll_event event{.events = member ? EPOLLIN | EPOLLET : EPOLLIN, .data = {.ptr = member}};
    epoll_ctl(poller, EPOLL_CTL_ADD, socket, &event);
}

}  // namespace

void serve_bare(Reading reading) {
    const std::string snapshot = snapshot_of_pulling(room_size);
    const std::string frame = std::string{'\x82', static_cast<char>(snapshot.size())} + snapshot;
    const int listener = listen_on_loopback();
    const int poller = epoll_create1(0);
    watch(poller, listener, nullptr);
    Rooms rooms;
    std::array<epoll_event, 1'024> events{};
    for (Clock::time_point due = Clock::now();; due += tick_period) {
        do {
            const auto left = std::chrono::ceil<std::chrono::milliseconds>(due - Clock::now());
            const int count = epoll_wait(poller, events.data(), events.size(), std::max<int>(left.count(), 0));
            for (int each = 0; each < count; ++each) {
                if (auto* sender = static_cast<Member*>(events[each].data.ptr)) {
                    read_inputs(*sender);
                } else if (Member& newcomer = admit(accept(listener, nullptr, nullptr), rooms);
                           reading == Reading::OnArrival) {
                    watch(poller, newcomer.socket, &newcomer);
                }
            }
        } while (Clock::now() < due);
        for (auto& [name, members] : rooms) {
            if (reading == Reading::OnTick) std::ranges::for_each(members, read_inputs);
            for (const Member& member : members)
                send(member.socket, frame.data(), frame.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
        }
    }
}

}  // namespace yard::bench
