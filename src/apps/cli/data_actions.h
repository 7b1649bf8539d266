// data_actions.h: what `user`, `backup`, `restore` and `migrate` do and print. They reach a server only through its
// database.
#pragma once

#include "engine/core/result.h"
#include "server/http/options.h"

namespace yard::cli {

struct NewUser {
    std::string name;
    std::optional<std::string> display_name;
    std::optional<std::string> colour;
};

[[nodiscard]] Result<void> add_user(const server::Options& options, const NewUser& user);
[[nodiscard]] Result<void> invite_user(const server::Options& options, bool as_json);
[[nodiscard]] Result<void> change_password(const server::Options& options, const std::string& name);
[[nodiscard]] Result<void> list_users(const server::Options& options, bool as_json);
[[nodiscard]] Result<void> remove_user(const server::Options& options, const std::string& name);
[[nodiscard]] Result<void> back_up(const server::Options& options, const std::string& file);
[[nodiscard]] Result<void> restore(const server::Options& options, const std::string& file);
[[nodiscard]] Result<void> migrate(const server::Options& options, bool as_json);

}  // namespace yard::cli
