// account_store.h: accounts, invitations, sign-ins and failed tries. Part of the Store.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "server/storage/basics.h"

namespace yard::storage {

struct Account {
    AccountId id = 0;
    std::string name;  ///< ASCII, and unique ignoring case.
    std::string display_name;
    std::uint32_t colour = 0;  ///< 0xRRGGBB.
    std::string password_hash;
    Time created;
    std::optional<Time> last_sign_in;
};

/// A sign-in or an invitation, which lasts until just before it expires.
struct Token {
    std::string hash;
    Time expires;
};

struct SignIn {
    Token token;
    Account account;
};

/// A try at signing in.
struct Attempt {
    std::string key;  ///< A hash of the name that was tried.
    bool has_account = false;
    Time expires;  ///< When the count is forgotten, unless it has already reached `limit`: then its time stands.
    int limit = 0;
    int max_unknown_names = 0;  ///< Counts kept for names without an account. The oldest are dropped.
};

/// A try at signing in, from one network address.
struct AddressAttempt {
    std::string address_key;  ///< A hash of the address and the period. It has no spaces.
    std::string name_key;
    Time expires;
    int limit = 0;  ///< For the address, over all names.
};

/// For one account. Successful sign-ins are not rate-limited, so their number must be.
inline constexpr int max_sign_ins = 1'000;

enum class AccountOutcome : std::uint8_t { Added, NameTaken, NoInvite };

class AccountStore {
public:
    virtual ~AccountStore() = default;

    /// Ignores the id and the last sign-in. An invitation, if one is named, is used up only if the account is added.
    [[nodiscard]] virtual AccountOutcome add_account(const Account& account,
                                                     const std::optional<std::string>& invite_hash) = 0;
    [[nodiscard]] virtual std::optional<Account> find_account(std::string_view name) = 0;
    /// By name.
    [[nodiscard]] virtual std::vector<Account> accounts() = 0;
    [[nodiscard]] virtual bool has_accounts() = 0;
    virtual void set_display_name(AccountId account, std::string_view name) = 0;
    /// Ends its sign-ins.
    virtual void set_password(AccountId account, std::string_view password_hash) = 0;
    /// Ends its sign-ins, and removes its entries, maps and saves. Its rooms stay, without a maker.
    virtual void remove_account(AccountId account) = 0;

    virtual void add_invite(const Token& token, Time now) = 0;
    [[nodiscard]] virtual bool has_invite(std::string_view hash, Time now) = 0;

    /// False if the account has gone or its password has changed since it was read. Beyond `max_sign_ins`, the least
    /// recently used of the account's are dropped.
    [[nodiscard]] virtual bool add_sign_in(const SignIn& sign_in, Time now) = 0;
    [[nodiscard]] virtual std::optional<SignIn> find_sign_in(std::string_view hash, Time now) = 0;
    /// Those of the hashes that name no sign-in. It is one statement, however many there are.
    [[nodiscard]] virtual std::vector<std::string> ended_sign_ins(std::span<const std::string> hashes, Time now) = 0;
    virtual void renew_sign_in(const Token& token) = 0;
    virtual void remove_sign_in(std::string_view hash) = 0;

    /// How many there have been under its key, this one included.
    [[nodiscard]] virtual int count_attempt(const Attempt& attempt, Time now) = 0;
    virtual void clear_attempts(std::string_view key) = 0;
    [[nodiscard]] virtual int attempts(std::string_view key, Time now) = 0;
    /// Of names with an account, each with the time when its count is forgotten.
    [[nodiscard]] virtual std::map<std::string, Time> keys_at_limit(int limit, Time now) = 0;

    /// False, and not counted, if the address is at its limit.
    [[nodiscard]] virtual bool count_address_attempt(const AddressAttempt& attempt, Time now) = 0;
    /// Those of this address at this name.
    virtual void clear_address_attempts(const AddressAttempt& attempt) = 0;
    [[nodiscard]] virtual int address_attempts(std::string_view address_key) = 0;
};

}  // namespace yard::storage
