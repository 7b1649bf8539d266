#include "server/auth/accounts.h"

#include <algorithm>
#include <utility>

#include "engine/core/text.h"
#include "engine/core/visible_text.h"
#include "server/auth/display_names.h"
#include "server/auth/rules.h"
#include "server/auth/secrets.h"

namespace yard::auth {
namespace {

/// Renewing at every use would turn each request into a write.
constexpr std::chrono::hours renewal_interval{1};

std::string sign_in_hash(std::string_view token) { return digest("sign-in", token); }
std::string invite_hash_of(std::string_view code) { return digest("invite", code); }

std::unexpected<std::string> name_taken(std::string_view name) {
    return failure("The username " + in_quotes(name) + " is taken.");
}

std::uint32_t free_colour(std::span<const Account> others) {
    std::vector<std::uint32_t> taken;
    std::ranges::transform(others, std::back_inserter(taken), &Account::colour);
    return least_used_colour(taken);
}

std::string free_display_name(std::string_view wanted, std::span<const Account> others) {
    DisplayNames names;
    for (const Account& other : others) names.add(other.display_name);
    return names.add_distinct(wanted);
}

std::optional<Account> account_named_in(storage::Store& store, const SignInAttempt& attempt) {
    return check_name(attempt.name) ? store.find_account(attempt.name) : std::nullopt;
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

Result<void> Accounts::check_names(const NewAccount& new_account) const {
    if (Result<void> named = check_name(new_account.name); !named) return named;
    if (store_.find_account(new_account.name)) return name_taken(new_account.name);
    return check_display_name(new_account.display_name.value_or(new_account.name));
}

Result<void> Accounts::check(const NewAccount& new_account) const {
    return check_names(new_account).and_then([&] { return check_password(new_account.password); });
}

Result<Account> Accounts::add(const NewAccount& new_account) const { return create(new_account, std::nullopt); }

Result<Account> Accounts::find(std::string_view name) const {
    std::optional<Account> account = store_.find_account(name);
    if (!account) return failure("No account is called " + in_quotes(name) + '.');
    return std::move(*account);
}

Result<void> Accounts::set_password(std::string_view name, std::string_view password) const {
    return check_password(password).and_then([&] { return find(name); }).transform([&](const Account& account) {
        store_.set_password(account.id, hash_password(password));
        unlock(store_, name);
    });
}

Result<void> Accounts::remove(std::string_view name) const {
    return find(name).transform([&](const Account& account) { store_.remove_account(account.id); });
}

std::vector<Renaming> Accounts::deduplicate_display_names() const {
    std::vector<Account> all = store_.accounts();
    std::ranges::sort(all, {}, &Account::id);
    DisplayNames names;
    std::vector<Renaming> renamed;
    // Every name that can stay is noted first, so that no new one takes it.
    for (const Account& account : all) {
        if (!check_visible(account.display_name) || !names.add(account.display_name)) renamed.push_back({account});
    }
    for (auto& [account, display_name] : renamed) {
        display_name = names.add_distinct(visible_text(account.display_name, account.name));
        store_.set_display_name(account.id, display_name);
    }
    return renamed;
}

std::string Accounts::invite() const {
    std::string code = new_token();
    store_.add_invite({invite_hash_of(code), now() + invite_lifetime}, now());
    return code;
}

bool Accounts::is_invited(std::string_view code) const { return store_.has_invite(invite_hash_of(code), now()); }

Result<Account> Accounts::accept_invite(std::string_view code, const NewAccount& new_account) const {
    return create(new_account, invite_hash_of(code));
}

bool Accounts::is_address_blocked(const SignInAttempt& attempt) const {
    return GuessLimit(store_, attempt, account_named_in(store_, attempt), now()).is_address_blocked();
}

std::expected<NewSession, Refusal> Accounts::sign_in(const SignInAttempt& attempt, std::string_view password) const {
    using enum GuessLimit::State;
    const std::optional<Account> account = account_named_in(store_, attempt);
    const GuessLimit limit(store_, attempt, account, now());
    const GuessLimit::State state = limit.count();
    if (state == AddressBlocked) return std::unexpected(Refusal{.is_address_blocked = true});

    // Every other path spends one hash, so that the time taken does not tell them apart.
    if (!account) {
        std::ignore = hash_password(password);
        return std::unexpected(Refusal{});
    }
    if (!password_matches(password, account->password_hash) || state == Locked)
        return std::unexpected(Refusal{.lockout = state == LastTry ? std::optional(limit.lockout()) : std::nullopt});
    limit.clear_failures();
    std::optional<std::string> token = issue_token(*account);
    if (!token) return std::unexpected(Refusal{});
    return NewSession{*account, std::move(*token)};
}

std::optional<std::string> Accounts::issue_token(const Account& account) const {
    std::string token = new_token();
    if (!store_.add_sign_in({{sign_in_hash(token), now() + sign_in_lifetime}, account}, now())) return std::nullopt;
    return token;
}

std::optional<Authenticated> Accounts::authenticate(std::string_view token) const {
    std::optional<SignIn> found = find_sign_in(sign_in_hash(token));
    if (!found) return std::nullopt;
    const bool is_renewed = renew_if_due(store_, found->token, now());
    return Authenticated{.sign_in = std::move(*found), .is_renewed = is_renewed};
}

std::optional<SignIn> Accounts::find_sign_in(std::string_view hash) const { return store_.find_sign_in(hash, now()); }

void Accounts::sign_out(std::string_view token) const { store_.remove_sign_in(sign_in_hash(token)); }

std::vector<std::string> Accounts::ended(std::span<const std::string> hashes) const {
    return store_.ended_sign_ins(hashes, now());
}

Result<Account> Accounts::create(const NewAccount& new_account, const std::optional<std::string>& invite_hash) const {
    if (const Result<void> checked = check(new_account); !checked) return failure(checked.error());
    const std::vector<Account> others = store_.accounts();
    const Account account{
        .name = new_account.name,
        .display_name = free_display_name(new_account.display_name.value_or(new_account.name), others),
        .colour = new_account.colour ? *new_account.colour : free_colour(others),
        .password_hash = hash_password(new_account.password),
        .created = now()};
    switch (store_.add_account(account, invite_hash)) {
        case storage::AccountOutcome::NameTaken: return name_taken(new_account.name);
        case storage::AccountOutcome::NoInvite: return failure("This invitation has been used or has expired.");
        case storage::AccountOutcome::Added: break;
    }
    unlock(store_, account.name);  // Failures from before it existed are not its owner's.
    return find(account.name);
}

}  // namespace yard::auth
