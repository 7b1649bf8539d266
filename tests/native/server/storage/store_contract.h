// store_contract.h: the fixture of the tests that every kind of store must pass.
#pragma once

#include <functional>

#include <gtest/gtest.h>

#include "engine/core/result.h"
#include "server/storage/store.h"
#include "support/temporary_folder.h"

namespace yard::storage {

inline constexpr Time now{std::chrono::seconds(1'800'000'000)};
inline constexpr Quota roomy{.in_all = 100, .per_maker = 100};

/// Every store that one of these opens shares its data.
using Opener = std::function<Result<std::unique_ptr<Store>>()>;
/// Makes a new place for data, and may use the folder for it.
using StoreKind = Opener (*)(const std::filesystem::path&);

class StoreContract : public testing::TestWithParam<StoreKind> {
protected:
    [[nodiscard]] std::unique_ptr<Store> open() const { return opener().value(); }

    [[nodiscard]] Account added(const std::string& name) const {
        EXPECT_EQ(store->add_account({.name = name, .password_hash = "hash", .created = now}, {}),
                  AccountOutcome::Added);
        return store->find_account(name).value_or(Account{});
    }

    [[nodiscard]] int attempt(const std::string& key, Time time, bool has_account = false) const {
        return store->count_attempt({.key = key,
                                     .has_account = has_account,
                                     .expires = time + std::chrono::minutes(1),
                                     .limit = 3,
                                     .max_unknown_names = 2},
                                    time);
    }

    [[nodiscard]] RoomSave saved(const char* name) const { return store->load_room(name).value_or(RoomSave{}); }

    test::TemporaryFolder folder;
    Opener opener = GetParam()(folder.path());
    std::unique_ptr<Store> store = open();
};

}  // namespace yard::storage
