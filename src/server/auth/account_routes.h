// account_routes.h: signing in and out, accepting an invitation, and asking who one is.
#pragma once

#include "server/auth/guard.h"

namespace yard::auth {

class AccountRoutes {
public:
    explicit AccountRoutes(const Context& context) : context_(context) {}

    /// They refer to this and to the guard.
    [[nodiscard]] std::vector<server::Route> routes(const Guard& guard);

private:
    using Step = server::Answer (AccountRoutes::*)(const server::Visit&) const;

    /// Goes on with the visit there.
    [[nodiscard]] server::Answer on(server::Worker& worker, Step step, const server::Visit& visit) const;

    [[nodiscard]] server::Answer show_login(const server::Visit& visit) const;
    [[nodiscard]] server::Answer receive_login(const server::Visit& visit) const;
    [[nodiscard]] server::Answer sign_in(const server::Visit& visit) const;
    [[nodiscard]] server::Answer sign_out(const server::Visit& visit) const;

    [[nodiscard]] server::Answer show_invite(const server::Visit& visit) const;
    [[nodiscard]] server::Answer receive_invite(const server::Visit& visit) const;
    [[nodiscard]] server::Answer accept_invite(const server::Visit& visit) const;

    /// With an anti-forgery token, and the cookie that it goes with.
    [[nodiscard]] server::Response form(const server::Visit& visit, Page page, server::Status status,
                                        Blanks blanks) const;
    [[nodiscard]] server::Response login_again(const server::Visit& visit, server::Status status,
                                               std::string_view problem) const;
    [[nodiscard]] server::Response invite_again(const server::Visit& visit, std::string_view problem) const;
    [[nodiscard]] server::Response dead_invite(const server::Visit& visit) const;
    [[nodiscard]] server::Response refuse_address(const server::Visit& visit) const;
    [[nodiscard]] server::Response refuse_plain_http(const server::Visit& visit) const;
    [[nodiscard]] server::Response welcome(const server::Visit& visit, const Admission& admission) const;

    const Context& context_;
};

}  // namespace yard::auth
