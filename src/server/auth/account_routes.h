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
    using Step = server::Answer (AccountRoutes::*)(const server::RouteRequest&) const;

    /// Runs the next step of the request on that worker.
    [[nodiscard]] server::Answer on(server::Worker& worker, Step step, const server::RouteRequest& request) const;

    [[nodiscard]] server::Answer show_login(const server::RouteRequest& request) const;
    [[nodiscard]] server::Answer receive_login(const server::RouteRequest& request) const;
    [[nodiscard]] server::Answer sign_in(const server::RouteRequest& request) const;
    [[nodiscard]] server::Answer sign_out(const server::RouteRequest& request) const;

    [[nodiscard]] server::Answer show_invite(const server::RouteRequest& request) const;
    [[nodiscard]] server::Answer receive_invite(const server::RouteRequest& request) const;
    [[nodiscard]] server::Answer accept_invite(const server::RouteRequest& request) const;

    /// With an anti-forgery token, and the cookie that it goes with.
    [[nodiscard]] server::Response form(const server::RouteRequest& request, Page page, server::Status status,
                                        PageFields fields) const;
    [[nodiscard]] server::Response login_again(const server::RouteRequest& request, server::Status status,
                                               std::string_view problem) const;
    [[nodiscard]] server::Response invite_again(const server::RouteRequest& request, std::string_view problem) const;
    [[nodiscard]] server::Response expired_invite(const server::RouteRequest& request) const;
    [[nodiscard]] server::Response refuse_address(const server::RouteRequest& request) const;
    [[nodiscard]] server::Response refuse_plain_http(const server::RouteRequest& request) const;
    [[nodiscard]] server::Response start_session(const server::RouteRequest& request,
                                                 const NewSession& new_session) const;

    const Context& context_;
};

}  // namespace yard::auth
