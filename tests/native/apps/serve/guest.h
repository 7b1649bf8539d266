// guest.h: someone at a party on the test server, as their page speaks to it.
#pragma once

#include <nlohmann/json.hpp>

#include "apps/serve/test_server.h"

namespace yard::serve {

using Json = nlohmann::json;

inline const server::Options open_to_anyone{.party_starters = server::PartyStarters::Anyone};

struct Invitation {
    std::string code;
    std::string pass;
};

/// Throws if it is refused.
[[nodiscard]] Invitation start_party(Browser browser);
[[nodiscard]] test::Reply enter_code(Browser browser, const std::string& code, const std::string& name = "Sam");

class Guest : public Socket {
public:
    /// The key is made from the name unless another seed is given, so the same name is the same person.
    Guest(const Browser& browser, const std::string& pass, const std::string& name, const std::string& key_seed = "",
          int version = parties::protocol_version);

    void say(const Json& command) const;
    /// In parts that a socket takes.
    void upload_level(std::string_view bytes) const;

    // Each of these skips messages until one is as wanted, and throws if the socket closes first.
    std::string next_on(parties::Channel channel);
    Json report(const std::string& type);
    Json state(const std::function<bool(const Json&)>& is_wanted = nullptr);
    Json state_with_members(std::size_t count);
    Json state_in_phase(const std::string& phase);
    Json state_in_lobby();
};

}  // namespace yard::serve
