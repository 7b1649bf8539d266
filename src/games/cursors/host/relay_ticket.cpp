#include "games/cursors/host/relay_ticket.h"

#include <format>

#include "accounts/secrets.h"

namespace yard::cursors {
namespace {

using server::percent_encoded;

std::string query_of(const RelayTicket& ticket) {
    return std::format("room={}&version={}&sign_in={}&nonce={}", percent_encoded(ticket.room),
                       percent_encoded(ticket.version), percent_encoded(ticket.sign_in_hash),
                       percent_encoded(ticket.nonce));
}

/// BLAKE2b cannot be extended, so a key in front of the text makes it a message authentication code.
std::string proof(std::string_view purpose, const RelayTicket& ticket, std::string_view key) {
    return accounts::digest(purpose, std::format("{}:{}", key, query_of(ticket)));
}

std::string seal_of(const RelayTicket& ticket, std::string_view key) { return proof("relay seal", ticket, key); }

}  // namespace

std::string sealed_target(const RelayTicket& ticket, std::string_view owners_key) {
    return std::format("{}?{}&seal={}", relay_path, query_of(ticket), seal_of(ticket, owners_key));
}

std::optional<RelayTicket> unseal(const server::Form& query, std::string_view owners_key) {
    RelayTicket ticket{query["room"], query["version"], query["sign_in"], query["nonce"]};
    if (!accounts::are_equal_secrets(query["seal"], seal_of(ticket, owners_key))) return std::nullopt;
    return ticket;
}

server::Header countersign(const RelayTicket& ticket, std::string_view owners_key) {
    return {"Tinkeryard-Countersign", proof("relay countersign", ticket, owners_key)};
}

}  // namespace yard::cursors
