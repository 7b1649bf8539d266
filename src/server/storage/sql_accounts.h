// sql_accounts.h: the AccountStore in SQL.
#pragma once

#include "server/storage/account_store.h"
#include "server/storage/sql.h"

namespace yard::storage::sql {

class Accounts : public virtual AccountStore {
public:
    explicit Accounts(Database& database) : database_(database) {}

    AccountOutcome add_account(const Account& account, const std::optional<std::string>& invite_hash) override;
    std::optional<Account> find_account(std::string_view name) override;
    std::vector<Account> accounts() override;
    bool has_accounts() override;
    void set_display_name(AccountId account, std::string_view name) override;
    void set_password(AccountId account, std::string_view password_hash) override;
    void remove_account(AccountId account) override;
    void add_invite(const Token& token, Time now) override;
    bool has_invite(std::string_view hash, Time now) override;
    bool add_sign_in(const SignIn& sign_in, Time now) override;
    std::optional<SignIn> find_sign_in(std::string_view hash, Time now) override;
    std::vector<std::string> ended_sign_ins(std::span<const std::string> hashes, Time now) override;
    void renew_sign_in(const Token& token) override;
    void remove_sign_in(std::string_view hash) override;
    int count_attempt(const Attempt& attempt, Time now) override;
    void clear_attempts(std::string_view key) override;
    int attempts(std::string_view key, Time now) override;
    std::map<std::string, Time> keys_at_limit(int limit, Time now) override;
    bool count_address_attempt(const AddressAttempt& attempt, Time now) override;
    void clear_address_attempts(const AddressAttempt& attempt) override;
    int address_attempts(std::string_view address_key) override;

private:
    Database& database_;
};

}  // namespace yard::storage::sql
