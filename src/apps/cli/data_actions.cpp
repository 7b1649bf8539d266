#include "apps/cli/data_actions.h"

#include <algorithm>
#include <cstdio>
#include <format>

#include "apps/cli/announcement.h"
#include "apps/cli/confirmation.h"
#include "apps/cli/json_output.h"
#include "apps/cli/password_prompt.h"
#include "apps/cli/store_access.h"
#include "engine/core/colour.h"
#include "engine/core/text.h"
#include "server/auth/accounts.h"
#include "server/auth/rules.h"
#include "server/storage/data_folder.h"
#include "server/storage/sqlite_store.h"
#include "server/storage/transfer.h"

namespace yard::cli {
namespace {

using auth::Account;
using auth::Accounts;
using storage::Store;

Json json_of(const std::vector<auth::Lockout>& lockouts) {
    Json all = Json::array();
    for (const auth::Lockout& lockout : lockouts)
        all.push_back(
            {{"name", lockout.name}, {"until", iso_time(lockout.until)}, {"knownBrowser", lockout.is_of_one_device}});
    return all;
}

void print_users_as_json(const std::vector<Account>& all, const std::vector<auth::Lockout>& lockouts) {
    Json users = Json::array();
    for (const Account& account : all) {
        users.push_back({{"name", account.name},
                         {"displayName", account.display_name},
                         {"colour", colour_text(account.colour)},
                         {"created", iso_time(account.created)},
                         {"lastSignIn", account.last_sign_in ? Json(iso_time(*account.last_sign_in)) : Json()}});
    }
    print_json({{"users", users}, {"lockouts", json_of(lockouts)}});
}

/// The display name comes last, since a terminal may draw it at any width.
void print_users(const std::vector<Account>& all, const std::vector<auth::Lockout>& lockouts) {
    int width = 4;
    for (const Account& account : all) width = std::max(width, static_cast<int>(account.name.size()));
    constexpr const char* row = "%-*s  %-7s  %-20s  %-20s  %s\n";
    std::printf(row, width, "NAME", "COLOUR", "CREATED", "LAST SIGN-IN", "DISPLAY NAME");
    for (const Account& account : all) {
        std::printf(row, width, account.name.c_str(), colour_text(account.colour).c_str(),
                    iso_time(account.created).c_str(),
                    account.last_sign_in.transform(iso_time).value_or("never").c_str(), account.display_name.c_str());
    }
    if (!lockouts.empty()) std::puts("\nLocked after too many wrong passwords:");
    for (const auth::Lockout& lockout : lockouts)
        std::printf("%-*s  until %s, %s\n", width, lockout.name.c_str(), iso_time(lockout.until).c_str(),
                    lockout.scope());
}

void print_counts(const std::vector<storage::CopiedTable>& tables, bool as_json) {
    if (as_json) {
        Json counts;
        for (const auto& [name, rows] : tables) counts[name] = rows;
        print_json({{"copied", counts}});
        return;
    }
    std::puts("Copied to PostgreSQL:");
    for (const auto& [name, rows] : tables) std::printf("%10jd %s\n", std::intmax_t{rows}, name.c_str());
}

/// With its trailing slash.
std::string site_url(const server::Options& options, Store& store) {
    if (options.public_url) return options.public_url->origin + options.public_url->sub_path + '/';
    return store.site_url().value_or(printed("http://localhost:%d/", options.port));
}

Result<void> confirm_removal(const Account& account, Store& store) {
    const auto [entries, maps, others_entries] = store.removal_of_account(account.id);
    return confirm(std::format(
        "This deletes the account {}, its {} and its {}{}.", account.name,
        counted(entries, "leaderboard entry", "leaderboard entries"), counted(maps, "published map", "published maps"),
        others_entries == 0
            ? ""
            : ", with " + counted(others_entries, "entry", "entries") + " that other players made there"));
}

}  // namespace

Result<void> add_user(const server::Options& options, const NewUser& user) {
    auth::NewAccount new_account{.name = user.name, .display_name = user.display_name};
    if (user.colour) {
        const Result<std::uint32_t> colour = auth::parse_colour(*user.colour);
        if (!colour) return failure(colour.error());
        new_account.colour = *colour;
    }
    const auto add = [&](Store& store) {
        const Accounts accounts(store);
        return accounts.check_names(new_account)
            .and_then(read_new_password)
            .and_then([&](const std::string& password) {
                new_account.password = password;
                return accounts.add(new_account);
            })
            .transform([&](const Account& added) {
                std::printf("Added %s.\n", added.name.c_str());
                if (added.display_name != user.display_name.value_or(user.name))
                    std::printf("Another player has that display name, so they are shown as %s.\n",
                                in_quotes(added.display_name).c_str());
            });
    };
    return with_store(options, add, IfMissing::Create);
}

Result<void> invite_user(const server::Options& options, bool as_json) {
    return with_store(options, [&](Store& store) -> Result<void> {
        const std::string link = site_url(options, store) + "invite?code=" + Accounts(store).invite();
        if (as_json) {
            std::puts(Json{{"url", link}}.dump().c_str());
            return {};
        }
        // Only the link goes to standard output, so that it can be piped.
        std::puts(link.c_str());
        std::fflush(stdout);
        std::fprintf(stderr, "It makes one account, within %d days.\n",
                     static_cast<int>(auth::invite_lifetime.count()));
        if (link.starts_with("http://localhost:"))
            std::fprintf(stderr, "It opens only on this machine. %s\n", sharing_advice());
        return {};
    });
}

Result<void> change_password(const server::Options& options, const std::string& name) {
    return with_store(options, [&](Store& store) {
        const Accounts accounts(store);
        return accounts.find(name)
            .and_then([](const Account&) { return read_new_password(); })
            .and_then([&](const std::string& password) { return accounts.set_password(name, password); })
            .transform(
                [&] { std::printf("Changed the password of %s, who is now signed out everywhere.\n", name.c_str()); });
    });
}

Result<void> list_users(const server::Options& options, bool as_json) {
    return with_store(options, [&](Store& store) -> Result<void> {
        (as_json ? print_users_as_json : print_users)(store.accounts(), Accounts(store).lockouts());
        return {};
    });
}

Result<void> remove_user(const server::Options& options, const std::string& name) {
    return with_store(options, [&](Store& store) {
        const Accounts accounts(store);
        return accounts.find(name)
            .and_then([&](const Account& account) { return confirm_removal(account, store); })
            .and_then([&] { return accounts.remove(name); })
            .transform([&] { std::printf("Removed %s.\n", name.c_str()); });
    });
}

Result<void> back_up(const server::Options& options, const std::string& file) {
    if (options.database) return failure("backup copies only SQLite; back up a PostgreSQL database with pg_dump");
    return storage::find_data_folder(options.data)
        .and_then([&](const std::filesystem::path& folder) { return storage::back_up_sqlite_store(folder, file); })
        .transform([&] { std::printf("Copied the database to %s.\n", file.c_str()); });
}

Result<void> restore(const server::Options& options, const std::string& file) {
    if (options.database) return failure("restore is only for SQLite; restore a PostgreSQL database with pg_restore");
    return storage::find_data_folder(options.data).and_then([&](const std::filesystem::path& folder) {
        return storage::restore_sqlite_store(folder, file).transform([&](const std::filesystem::path& kept) {
            const std::filesystem::path database = storage::sqlite_file_in(folder);
            if (kept.empty()) {
                std::printf("Made a new database, %s, from %s.\n", database.c_str(), file.c_str());
            } else {
                std::printf("Restored %s from %s. What it replaced is kept as %s.\n", database.c_str(), file.c_str(),
                            kept.c_str());
            }
        });
    });
}

Result<void> migrate(const server::Options& options, bool as_json) {
    if (!options.database) return failure("name the PostgreSQL database to copy into with --database");
    const std::string& url = *options.database;
    return storage::find_data_folder(options.data)
        .and_then([&](const std::filesystem::path& folder) {
            return storage::transfer_to_postgres(folder, url, notify_operator);
        })
        .transform([&](const std::vector<storage::CopiedTable>& tables) { print_counts(tables, as_json); });
}

}  // namespace yard::cli
