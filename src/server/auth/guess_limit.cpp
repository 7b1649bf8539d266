#include "server/auth/guess_limit.h"

#include <algorithm>

#include "server/auth/device_token.h"
#include "server/auth/secrets.h"

namespace yard::auth {
namespace {

using storage::Time;

constexpr int max_failures = 10;
constexpr std::chrono::minutes lockout_time{5};
constexpr int max_unknown_names = 10'000;
constexpr int max_failures_per_address = 10;  ///< In each minute of the clock.

/// Hashed, because what is typed as a name is now and then a password.
std::string attempt_key(std::string_view name) {
    std::string folded(name);
    for (char& letter : folded) {
        if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    }
    return digest("attempt", folded);
}

}  // namespace

GuessLimit::GuessLimit(storage::AccountStore& store, const SignInAttempt& attempt,
                       const std::optional<storage::Account>& account, Time now)
    : store_(store), now_(now), name_key_(attempt_key(attempt.name)) {
    const auto minute = std::chrono::floor<std::chrono::minutes>(now);
    from_address_ = {
        .address_key = digest("address", std::to_string(minute.time_since_epoch().count()) + ' ' + attempt.address),
        .name_key = name_key_,
        .expires = minute + std::chrono::minutes(1),
        .limit = max_failures_per_address};
    if (!account) return;
    account_name_ = account->name;
    if (const std::optional<std::string> device = known_device(attempt.device_token, *account)) {
        is_known_device_ = true;
        name_key_ += ' ' + *device;
    }
}

bool GuessLimit::is_address_blocked() const {
    return !is_exempt_from_address() && store_.address_attempts(from_address_.address_key) >= from_address_.limit;
}

GuessLimit::State GuessLimit::count() const {
    if (!is_exempt_from_address() && !store_.count_address_attempt(from_address_, now_)) return State::AddressBlocked;
    const int count = store_.count_attempt({.key = name_key_,
                                            .has_account = account_name_.has_value(),
                                            .expires = now_ + lockout_time,
                                            .limit = max_failures,
                                            .max_unknown_names = max_unknown_names},
                                           now_);
    if (count > max_failures) return State::Locked;
    return count == max_failures && account_name_ ? State::LastTry : State::Open;
}

void GuessLimit::clear_failures() const {
    store_.clear_attempts(name_key_);
    // A known device added nothing there, and must not give a guesser beside it more tries.
    if (!is_known_device_) store_.clear_address_attempts(from_address_);
}

Lockout GuessLimit::lockout() const { return {account_name_.value_or(""), now_ + lockout_time, is_known_device_}; }

bool GuessLimit::is_exempt_from_address() const {
    return is_known_device_ && store_.attempts(name_key_, now_) < max_failures;
}

std::vector<Lockout> lockouts(storage::AccountStore& store, Time now) {
    const std::map<std::string, Time> ends = store.keys_at_limit(max_failures, now);
    std::vector<Lockout> all;
    for (const storage::Account& account : store.accounts()) {
        const std::string key = attempt_key(account.name);
        for (auto end = ends.lower_bound(key); end != ends.end() && end->first.starts_with(key); ++end)
            all.push_back({account.name, end->second, end->first != key});
    }
    return all;
}

void unlock(storage::AccountStore& store, std::string_view name) { store.clear_attempts(attempt_key(name)); }

}  // namespace yard::auth
