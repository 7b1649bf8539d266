#include "games/cursors/online/relay_ticket.h"

#include "server/http/form.h"

namespace yard::cursors {

std::string write_ticket(const RelayTicket& ticket) {
    using server::percent_encoded;
    return "room=" + percent_encoded(ticket.room) + "&version=" + percent_encoded(ticket.version) +
           "&sign_in=" + percent_encoded(ticket.sign_in_hash);
}

RelayTicket read_ticket(std::string_view text) {
    const server::Form fields(text);
    return {fields["room"], fields["version"], fields["sign_in"]};
}

}  // namespace yard::cursors
