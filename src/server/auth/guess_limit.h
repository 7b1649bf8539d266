// guess_limit.h: slows the guessing of passwords, by name and by network address. Only failures count.
#pragma once

#include <vector>

#include "server/storage/account_store.h"

namespace yard::auth {

/// A try at signing in, without its password.
struct SignInAttempt {
    std::string name;
    std::string address;       ///< Of the network that it comes from.
    std::string device_token;  ///< See device_token.h.
};

struct Lockout {
    std::string name;
    storage::Time until;
    bool is_of_one_device = false;  ///< One that has signed in before. Otherwise it is of all that have not.

    [[nodiscard]] const char* scope() const {
        return is_of_one_device ? "in one browser that has signed in before"
                                : "in browsers that have not signed in before";
    }
};

/// The counts that apply to one attempt. A known device has a count of its own, so that others cannot lock it out.
class GuessLimit {
public:
    /// `account` is the one of that name, if there is one.
    GuessLimit(storage::AccountStore& store, const SignInAttempt& attempt,
               const std::optional<storage::Account>& account, storage::Time now);

    /// Whether count() would be likely to find the address over its limit. Writes nothing.
    [[nodiscard]] bool is_address_blocked() const;

    enum class State : std::uint8_t { Open, LastTry, Locked, AddressBlocked };
    /// Counts the try as a failure before it is judged, so that tries made at one moment cannot all be the last.
    [[nodiscard]] State count() const;
    /// For the right password: takes back this try, and the mistakes that led up to it.
    void clear_failures() const;

    /// The one that a failure at the last try begins.
    [[nodiscard]] Lockout lockout() const;

private:
    /// A device that has used up its own tries is treated as unknown.
    [[nodiscard]] bool is_exempt_from_address() const;

    storage::AccountStore& store_;
    storage::Time now_;
    std::optional<std::string> account_name_;
    bool is_known_device_ = false;
    std::string name_key_;
    storage::AddressAttempt from_address_;
};

/// Those in force, by name.
[[nodiscard]] std::vector<Lockout> lockouts(storage::AccountStore& store, storage::Time now);
/// Forgets the failures at a name from unknown devices.
void unlock(storage::AccountStore& store, std::string_view name);

}  // namespace yard::auth
