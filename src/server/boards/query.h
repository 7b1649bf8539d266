// query.h: what the routes of boards and of the library read alike from a request.
#pragma once

#include <algorithm>

#include "engine/core/scanning.h"
#include "server/http/form.h"
#include "server/storage/account_store.h"

namespace yard::boards {

/// 0, which names nothing, unless the text is a number.
[[nodiscard]] inline std::int64_t id_in(std::string_view text) { return parse_number<std::int64_t>(text).value_or(0); }

[[nodiscard]] inline std::optional<storage::AccountId> account_of(const std::optional<storage::SignIn>& viewer) {
    return viewer.transform([](const storage::SignIn& sign_in) { return sign_in.account.id; });
}

/// One page of a list. It may lie beyond the end, and is then empty.
class Page {
public:
    /// The first, unless the query names another.
    Page(const server::Form& query, std::int64_t size)
        : number_(std::max(parse_number<int>(query["page"]).value_or(1), 1)), size_(size) {}

    [[nodiscard]] std::int64_t number() const { return number_; }
    [[nodiscard]] storage::Slice slice() const { return {.skip = (number_ - 1) * size_, .count = size_}; }
    /// An empty list has one too.
    [[nodiscard]] std::int64_t pages_for(std::int64_t total) const {
        return (std::max<std::int64_t>(total, 1) - 1) / size_ + 1;
    }

private:
    std::int64_t number_;
    std::int64_t size_;
};

}  // namespace yard::boards
