#include "server/rooms/relay_ticket.h"

#include <format>

#include "engine/core/scanning.h"
#include "server/http/form.h"

namespace yard::rooms {

std::string write_ticket(const RelayTicket& ticket) {
    using server::percent_encoded;
    return std::format("kind={}&room={}&version={}&sign_in={}&guest_key={}&guest_name={}", percent_encoded(ticket.kind),
                       percent_encoded(ticket.room), percent_encoded(ticket.version),
                       percent_encoded(ticket.sign_in_hash), ticket.guest_key, percent_encoded(ticket.guest_name));
}

RelayTicket read_ticket(std::string_view text) {
    const server::Form fields(text);
    return {.kind = fields["kind"],
            .room = fields["room"],
            .version = fields["version"],
            .sign_in_hash = fields["sign_in"],
            .guest_key = parse_number<net::PlayerKey>(fields["guest_key"]).value_or(0),
            .guest_name = fields["guest_name"]};
}

}  // namespace yard::rooms
