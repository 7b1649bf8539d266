// guard.h: checks the sign-in for routes that need one, or that show more with one.
#pragma once

#include "server/auth/accounts.h"
#include "server/auth/cookies.h"
#include "server/auth/pages.h"
#include "server/auth/return_address.h"
#include "server/common/worker.h"
#include "server/http/router.h"
#include "server/http/urls.h"

namespace yard::auth {

/// What the guard and the forms work with. All of it outlives them.
struct Context {
    const Accounts& accounts;
    const Pages& pages;
    server::Worker& store_worker;   ///< For quick uses of the store.
    server::Worker& hasher;         ///< For passwords, so that a flood of sign-ins holds up nothing else.
    server::PublicUrl site;         ///< Empty unless the operator gave one.
    std::string_view landing_path;  ///< Where signing in leads by default.

    [[nodiscard]] std::string return_to(std::string_view wanted) const {
        return return_address(wanted, site.sub_path, landing_path);
    }
};

/// A sign-in as a browser holds it.
struct Session {
    Cookie cookie;
    std::string token;
    Authenticated authenticated;
};

/// Nothing if the browser is signed out, or its connection is unfit for secrets. Uses the store.
[[nodiscard]] std::optional<Session> find_session(const Context& context, const server::Request& request);

/// Runs on a worker, so it may use the store.
using Action = std::function<server::Answer(const server::RouteRequest&, const SignIn&)>;
/// The same, for a visitor who may be signed out.
using OpenAction = std::function<server::Answer(const server::RouteRequest&, const std::optional<SignIn>&)>;

/// Each route checks the sign-in against the store on every request, and renews it.
class Guard {
public:
    explicit Guard(const Context& context) : context_(context) {}

    /// Anyone signed out is sent to sign in, and then back.
    [[nodiscard]] server::Route page(std::string_view path, Action action) const;
    /// Anyone signed out gets 401.
    [[nodiscard]] server::Route get(std::string_view path, Action action) const;
    /// Likewise, and a form without the anti-forgery token gets 400.
    [[nodiscard]] server::Route post(std::string_view path, Action action) const;
    /// A post whose body is not read unless the action asks for it, so its token must be in the query.
    [[nodiscard]] server::Route upload(std::string_view path, Action action) const;
    /// As get(), and a page of another origin gets 403.
    [[nodiscard]] server::Route socket(std::string_view path, Action action) const;
    /// For anyone, signed in or not.
    [[nodiscard]] server::Route open(std::string_view path, OpenAction action) const;
    /// These two are for anyone too, but a page of another origin gets 403.
    [[nodiscard]] server::Route open_post(std::string_view path, OpenAction action) const;
    [[nodiscard]] server::Route open_socket(std::string_view path, OpenAction action) const;

private:
    enum class Audience : std::uint8_t { Person, Script };

    [[nodiscard]] server::Route guarded(std::string_view method, std::string_view path, Audience audience,
                                        Action action) const;
    [[nodiscard]] server::Route authenticating(std::string_view method, std::string_view path, Audience audience,
                                               OpenAction action) const;
    [[nodiscard]] server::Answer admit(const server::RouteRequest& request, const OpenAction& action) const;

    const Context& context_;
};

}  // namespace yard::auth
