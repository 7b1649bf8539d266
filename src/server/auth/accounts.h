// accounts.h: who may play: accounts, invitations, sign-ins and lockouts. Knows nothing of HTTP or of terminals.
#pragma once

#include <functional>

#include "engine/core/result.h"
#include "server/auth/guess_limit.h"
#include "server/storage/store.h"

namespace yard::auth {

using storage::Account;
using storage::SignIn;
using storage::Time;

using Clock = std::function<Time()>;
[[nodiscard]] Time system_time();

inline constexpr std::chrono::days sign_in_lifetime{30};
inline constexpr std::chrono::days invite_lifetime{7};

struct NewAccount {
    std::string name;
    std::string password;
    std::optional<std::string> display_name;  ///< The name, unless given.
    std::optional<std::uint32_t> colour;      ///< The least used of the palette, unless given.
};

struct NewSession {
    Account account;
    std::string token;
};

struct Refusal {
    bool is_address_blocked = false;
    std::optional<Lockout> lockout;  ///< One that this try began. For the log, never for the client.
};

struct Renaming {
    Account before;
    std::string display_name;
};

struct Authenticated {
    SignIn sign_in;
    bool is_renewed = false;  ///< Then the browser's copy of the token should be renewed too.
};

/// Every call may block on the store or throw its errors. Those that take a password also spend one hash.
/// Tokens are handed out once and stored only as hashes. Any thread may call it.
class Accounts {
public:
    explicit Accounts(storage::Store& store, Clock clock = system_time);

    /// All of check() but the password, so that none need be typed in vain.
    [[nodiscard]] Result<void> check_names(const NewAccount& new_account) const;
    /// Whether add() would succeed just now. Spends no hash.
    [[nodiscard]] Result<void> check(const NewAccount& new_account) const;
    /// A display name that looks like another player's gets a number.
    [[nodiscard]] Result<Account> add(const NewAccount& new_account) const;
    [[nodiscard]] Result<Account> find(std::string_view name) const;
    [[nodiscard]] bool is_empty() const { return !store_.has_accounts(); }
    /// Clears its lockout and ends its sign-ins.
    [[nodiscard]] Result<void> set_password(std::string_view name, std::string_view password) const;
    [[nodiscard]] Result<void> remove(std::string_view name) const;
    /// Brings stored display names within the rules, the oldest account keeping a shared one. Gives those that changed.
    [[nodiscard]] std::vector<Renaming> deduplicate_display_names() const;

    /// A code that makes one account.
    [[nodiscard]] std::string invite() const;
    [[nodiscard]] bool is_invited(std::string_view code) const;
    [[nodiscard]] Result<Account> accept_invite(std::string_view code, const NewAccount& new_account) const;

    /// Whether sign_in() would be likely to refuse the address. Spends no hash and writes nothing.
    [[nodiscard]] bool is_address_blocked(const SignInAttempt& attempt) const;
    /// A wrong password, an unknown name and a locked one are refused alike.
    [[nodiscard]] std::expected<NewSession, Refusal> sign_in(const SignInAttempt& attempt,
                                                             std::string_view password) const;
    [[nodiscard]] std::vector<Lockout> lockouts() const { return auth::lockouts(store_, now()); }
    /// For someone who has just proved who they are. Nothing if the account has changed since.
    [[nodiscard]] std::optional<std::string> issue_token(const Account& account) const;
    /// Counts as a use, which renews the sign-in.
    [[nodiscard]] std::optional<Authenticated> authenticate(std::string_view token) const;
    /// By the hash of its token, which is no proof: the caller must have authenticated the request. Does not count as a
    /// use.
    [[nodiscard]] std::optional<SignIn> find_sign_in(std::string_view hash) const;
    void sign_out(std::string_view token) const;
    /// Those of these token hashes whose sign-ins are over.
    [[nodiscard]] std::vector<std::string> ended(std::span<const std::string> hashes) const;

    [[nodiscard]] Time now() const { return clock_(); }

private:
    [[nodiscard]] Result<Account> create(const NewAccount& new_account,
                                         const std::optional<std::string>& invite_hash) const;

    storage::Store& store_;
    Clock clock_;
};

}  // namespace yard::auth
