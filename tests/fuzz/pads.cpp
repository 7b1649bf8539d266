// Screens and phones at two codes come, go and send anything. Each message of the input is an event, a device, and
// then what it sends.
#include <array>
#include <memory>

#include "series.h"
#include "server/pads/forwarder.h"
#include "server/pads/protocol.h"
#include "support/recording_socket.h"

namespace yard::fuzz {
namespace {

using namespace pads;
using test::RecordingSocket;

enum class Event : std::uint8_t { Enter, Send, Leave, Wait };
constexpr int event_count = 4;
/// Two screens, and then six phones for each.
constexpr std::size_t device_count = 14;

Device device_numbered(std::size_t number) {
    return {number % 2 == 0 ? "EVEN" : "ODD",
            number < 2 ? "" : std::string(id_length, static_cast<char>('a' + number))};
}

std::string event(Event type, char device, const std::string& bytes = "") {
    return std::string{static_cast<char>(type), device} + bytes;
}

void check_what_was_sent(const RecordingSocket& socket, bool is_screen) {
    require(socket.latest.size() <= (is_screen ? 1 + max_phones * id_length : 2));
    for (const std::string& bytes : socket.certain)
        require(is_screen ? bytes.size() == 1 + id_length + buttons_bytes : bytes.size() <= 1 + max_note_bytes);
}

}  // namespace

bool feed(std::string_view bytes) {
    Forwarder forwarder({.max_screens = 2, .max_sockets_per_client = 8});
    // A socket is freed once it has left, so that a sanitizer sees any later use of it.
    std::array<std::unique_ptr<RecordingSocket>, device_count> sockets;
    Forwarder::Time now{std::chrono::hours(1)};
    bool has_forwarded = false;
    for (const std::string& message : split(bytes)) {
        if (message.size() < 2) continue;
        const auto type = static_cast<Event>(static_cast<std::uint8_t>(message[0]) % event_count);
        const std::size_t number = static_cast<std::uint8_t>(message[1]) % device_count;
        std::unique_ptr<RecordingSocket>& socket = sockets[number];
        if (type == Event::Enter) {
            const auto older = std::exchange(socket, std::make_unique<RecordingSocket>());
            forwarder.enter(*socket, device_numbered(number), now);
            if (older) forwarder.leave(*older);
        } else if (type == Event::Wait) {
            now += std::chrono::seconds(number);
            forwarder.report_presence();
        } else if (socket && type == Event::Send) {
            forwarder.receive(*socket, std::string_view(message).substr(2), now);
        } else if (socket) {
            forwarder.leave(*socket);
            socket.reset();
        }
        for (std::size_t each = 0; each < device_count; ++each) {
            if (!sockets[each]) continue;
            check_what_was_sent(*sockets[each], each < 2);
            has_forwarded |= !sockets[each]->certain.empty();
        }
    }
    return has_forwarded;
}

std::vector<std::string> seeds() {
    using enum Event;
    return {joined({event(Enter, 0), event(Enter, 2), event(Send, 2, "xy"), event(Send, 0, "ccccccccP1"),
                    event(Enter, 4), event(Enter, 6), event(Enter, 8), event(Wait, 6), event(Enter, 10),
                    event(Enter, 0), event(Leave, 4), event(Enter, 3), event(Enter, 1)})};
}

}  // namespace yard::fuzz
