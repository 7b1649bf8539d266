#include "bot.h"

#include <array>
#include <cerrno>
#include <cstring>
#include <stdexcept>

#include <linux/tcp.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

namespace yard::bench {
namespace {

using std::chrono::system_clock;
using test::Frame;
using test::Opcode;

constexpr int flood_messages_per_tick = 4'000;

void switch_on(int socket, int level, int option) {
    const int on = 1;
    setsockopt(socket, level, option, &on, sizeof on);
}

system_clock::time_point arrival_time(msghdr& message) {
    const cmsghdr* control = CMSG_FIRSTHDR(&message);
    if (!control) return system_clock::now();
    timespec stamp{};
    std::memcpy(&stamp, CMSG_DATA(control), sizeof stamp);
    return system_clock::from_time_t(stamp.tv_sec) + std::chrono::nanoseconds(stamp.tv_nsec);
}

}  // namespace

Bot::Bot(const JoinRequest& join_request) : socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    const sockaddr_in address{
        .sin_family = AF_INET, .sin_port = htons(join_request.port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    if (connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
        throw std::runtime_error(std::string("cannot connect: ") + std::strerror(errno));
    }
    switch_on(socket_, IPPROTO_TCP, TCP_NODELAY);
    switch_on(socket_, SOL_SOCKET, SO_TIMESTAMPNS);
    send("GET " + join_request.target + " HTTP/1.1\r\nHost: localhost\r\n" + join_request.headers +
         test::upgrade_headers + "\r\n");
    std::string head;
    for (char byte = 0; !head.ends_with("\r\n\r\n") && recv(socket_, &byte, 1, 0) == 1;) head += byte;
    if (!head.starts_with("HTTP/1.1 101")) throw std::runtime_error("the server refused a player: " + head);
}

Bot::~Bot() { close(socket_); }

void Bot::act(float seconds) {
    if (behaviour_ == Behaviour::Freezes) return;
    std::string bytes = take_turn(seconds);
    if (behaviour_ == Behaviour::SendsGarbage) bytes = bytes_of(Frame{.payload = std::string(100, '\xff')});
    if (behaviour_ == Behaviour::Floods && unsent_.empty()) {
        for (int count = 0; count < flood_messages_per_tick; ++count) unsent_ += bytes;
    }
    if (!bytes.empty()) send(bytes);
}

void Bot::read() {
    if (behaviour_ == Behaviour::StopsReading || behaviour_ == Behaviour::Freezes) return;
    static std::array<char, 65'536> chunk;
    alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(timespec))> control{};
    iovec space{chunk.data(), chunk.size()};
    msghdr message{.msg_iov = &space, .msg_iovlen = 1, .msg_control = control.data(), .msg_controllen = control.size()};
    const ssize_t count = recvmsg(socket_, &message, MSG_DONTWAIT);
    if (count <= 0) return;  // The next send finds out if it has been dropped.
    received_.append(chunk.data(), count);
    while (const std::optional<Frame> frame = test::take_frame(received_)) {
        if (frame->opcode == Opcode::Ping) send(test::bytes_of({Opcode::Pong, frame->payload}));
        if (frame->opcode == Opcode::Binary) hear(frame->payload, arrival_time(message));
    }
}

void Bot::begin_close() { send(test::bytes_of({Opcode::Close})); }

Traffic Bot::traffic() const {
    tcp_info info{};
    socklen_t size = sizeof info;
    if (getsockopt(socket_, IPPROTO_TCP, TCP_INFO, &info, &size) != 0)
        throw std::runtime_error("a socket has no counts");
    return {info.tcpi_bytes_received, info.tcpi_segs_in};
}

void Bot::send(std::string_view bytes) {
    if (is_dropped_) return;
    unsent_ += bytes;
    const ssize_t count = ::send(socket_, unsent_.data(), unsent_.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
    if (count > 0) unsent_.erase(0, count);
    is_dropped_ = count < 0 && errno != EAGAIN;
}

}  // namespace yard::bench
