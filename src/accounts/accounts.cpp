#include "accounts/accounts.h"

#include <algorithm>
#include <utility>

#include "accounts/rules.h"
#include "accounts/secrets.h"
#include "core/text.h"

namespace yard::accounts {
namespace {

constexpr int max_failures = 10;
constexpr std::chrono::minutes lockout{5};
constexpr int max_unknown_names = 10'000;
/// Far more addresses than could be hashed for in a minute.
constexpr storage::AddressRate address_rate{.limit = 10, .period = std::chrono::minutes(1), .max_addresses = 100'000};
/// Renewing at every use would turn each request into a write.
constexpr std::chrono::hours renewal_interval{1};

std::string sign_in_hash(std::string_view token) { return digest("sign-in", token); }
std::string invite_hash_of(std::string_view code) { return digest("invite", code); }

/// Hashed, because what is typed as a name is now and then a password.
std::string attempt_key(std::string_view name) {
    std::string folded(name);
    for (char& letter : folded) {
        if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    }
    return digest("attempt", folded);
}

std::unexpected<std::string> name_taken(std::string_view name) {
    return failure("The username " + in_quotes(name) + " is taken.");
}

std::uint32_t free_colour(storage::Store& store) {
    std::vector<std::uint32_t> taken;
    std::ranges::transform(store.accounts(), std::back_inserter(taken), &Account::colour);
    return least_used_colour(taken);
}

bool renew_if_due(storage::Store& store, storage::Token& token, Time now) try {
    const storage::Token renewed{token.hash, now + sign_in_lifetime};
    if (renewed.expires - token.expires < renewal_interval) return false;
    store.renew_sign_in(renewed);
    token = renewed;
    return true;
} catch (const storage::DiskFull&) {
    return false;  // It still holds, and its owner may only want to read.
}

}  // namespace

Time system_time() { return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now()); }

Accounts::Accounts(storage::Store& store, Clock clock) : store_(store), clock_(std::move(clock)) {}

Result<void> Accounts::check_names(const Applicant& applicant) const {
    if (Result<void> named = check_name(applicant.name); !named) return named;
    if (store_.find_account(applicant.name)) return name_taken(applicant.name);
    return check_display_name(applicant.display_name.value_or(applicant.name));
}

Result<void> Accounts::check(const Applicant& applicant) const {
    return check_names(applicant).and_then([&] { return check_password(applicant.password); });
}

Result<Account> Accounts::add(const Applicant& applicant) const { return create(applicant, std::nullopt); }

Result<Account> Accounts::find(std::string_view name) const {
    std::optional<Account> account = store_.find_account(name);
    if (!account) return failure("No account is called " + in_quotes(name) + '.');
    return std::move(*account);
}

Result<void> Accounts::set_password(std::string_view name, std::string_view password) const {
    return check_password(password).and_then([&] { return find(name); }).transform([&](const Account& account) {
        store_.set_password(account.id, hash_password(password));
        store_.clear_attempts(attempt_key(name));
    });
}

Result<void> Accounts::remove(std::string_view name) const {
    return find(name).transform([&](const Account& account) { store_.remove_account(account.id); });
}

std::string Accounts::invite() const {
    std::string code = new_token();
    store_.add_invite({invite_hash_of(code), now() + invite_lifetime}, now());
    return code;
}

bool Accounts::is_invited(std::string_view code) const { return store_.has_invite(invite_hash_of(code), now()); }

Result<Account> Accounts::accept_invite(std::string_view code, const Applicant& applicant) const {
    return create(applicant, invite_hash_of(code));
}

bool Accounts::allows_attempt_from(std::string_view address) const {
    const Time time = now();
    // With the minute in the key, every count starts again on the minute.
    const auto minute = std::chrono::floor<std::chrono::minutes>(time).time_since_epoch().count();
    const std::string key = digest("address", std::to_string(minute) + ' ' + std::string(address));
    return store_.count_address_attempt(key, address_rate, time);
}

std::optional<std::string> Accounts::sign_in(std::string_view name, std::string_view password) const {
    const std::optional<Account> account = check_name(name) ? store_.find_account(name) : std::nullopt;
    // Counted before it is judged, so that attempts made at the same moment cannot all be the tenth.
    const storage::Attempt attempt{.key = attempt_key(name),
                                   .has_account = account.has_value(),
                                   .expires = now() + lockout,
                                   .limit = max_failures,
                                   .max_strangers = max_unknown_names};
    const bool is_locked = store_.count_attempt(attempt, now()) > max_failures;

    // Every path spends one hash, so that the time taken does not tell them apart.
    if (!account) {
        std::ignore = hash_password(password);
        return std::nullopt;
    }
    if (!password_matches(password, account->password_hash) || is_locked) return std::nullopt;
    store_.clear_attempts(attempt.key);
    return issue_token(*account);
}

std::optional<std::string> Accounts::issue_token(const Account& account) const {
    std::string token = new_token();
    if (!store_.add_sign_in({{sign_in_hash(token), now() + sign_in_lifetime}, account}, now())) return std::nullopt;
    return token;
}

std::optional<Recognition> Accounts::recognise(std::string_view token) const {
    std::optional<SignIn> found = find_sign_in(sign_in_hash(token));
    if (!found) return std::nullopt;
    const bool is_renewed = renew_if_due(store_, found->token, now());
    return Recognition{.sign_in = std::move(*found), .is_renewed = is_renewed};
}

std::optional<SignIn> Accounts::find_sign_in(std::string_view hash) const { return store_.find_sign_in(hash, now()); }

void Accounts::sign_out(std::string_view token) const { store_.remove_sign_in(sign_in_hash(token)); }

std::vector<std::string> Accounts::ended(std::span<const std::string> hashes) const {
    return store_.ended_sign_ins(hashes, now());
}

Result<Account> Accounts::create(const Applicant& applicant, const std::optional<std::string>& invite_hash) const {
    if (const Result<void> checked = check(applicant); !checked) return failure(checked.error());
    const Account account{.name = applicant.name,
                          .display_name = applicant.display_name.value_or(applicant.name),
                          .colour = applicant.colour ? *applicant.colour : free_colour(store_),
                          .password_hash = hash_password(applicant.password),
                          .created = now()};
    switch (store_.add_account(account, invite_hash)) {
        case storage::AccountOutcome::NameTaken: return name_taken(applicant.name);
        case storage::AccountOutcome::NoInvite: return failure("This invitation has been used or has expired.");
        case storage::AccountOutcome::Added: break;
    }
    store_.clear_attempts(attempt_key(account.name));  // Failures from before it existed are not its owner's.
    return find(account.name);
}

}  // namespace yard::accounts
