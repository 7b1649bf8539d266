// What every kind of store must do when several nodes call at the same moment.
#include <algorithm>
#include <future>
#include <latch>

#include <gmock/gmock.h>

#include "server/storage/store_contract.h"

namespace yard::storage {
namespace {

using namespace std::chrono_literals;
using testing::_;
using testing::Contains;
using testing::ElementsAre;
using testing::FieldsAre;

constexpr int nodes = 6;

/// What `call` gave on each of several stores, all of which were connected before any began.
auto race(const Opener& opener, const auto& call) {
    using Outcome = decltype(call(std::declval<Store&>(), 0));
    std::vector<std::unique_ptr<Store>> stores;
    while (stores.size() < nodes) std::ignore = stores.emplace_back(opener().value())->has_accounts();

    std::latch start(nodes);
    std::vector<std::future<Outcome>> running(nodes);
    for (int node = 0; node < nodes; ++node) {
        running[node] = std::async(std::launch::async, [&, node] {
            start.arrive_and_wait();
            return call(*stores[node], node);
        });
    }
    std::vector<Outcome> outcomes;
    std::ranges::transform(running, std::back_inserter(outcomes), &std::future<Outcome>::get);
    return outcomes;
}

TEST_P(StoreContract, OfThoseWhoRaceForAnInviteOneGetsIt) {
    store->add_invite({"code", now + 10s}, now);
    const auto accept = [](Store& own, int node) {
        return own.add_account({.name = std::to_string(node), .created = now}, "code");
    };
    EXPECT_THAT(race(opener, accept), Contains(AccountOutcome::NoInvite).Times(nodes - 1));
    EXPECT_EQ(store->accounts().size(), 1);
}

TEST_P(StoreContract, OfThoseWhoRaceForANameOneGetsIt) {
    const auto add = [](Store& own, int node) { return own.add_account({.name = node % 2 == 0 ? "ada" : "ADA"}, {}); };
    EXPECT_THAT(race(opener, add), Contains(AccountOutcome::NameTaken).Times(nodes - 1));
    const auto add_room = [](Store& own, int) { return own.add_room("den", std::nullopt, roomy); };
    EXPECT_THAT(race(opener, add_room), Contains(RoomOutcome::NameTaken).Times(nodes - 1));
}

TEST_P(StoreContract, QuotasHoldInARace) {
    constexpr Quota quota{.in_all = 2, .per_maker = nodes};
    const AccountId ada = added("ada").id;
    const auto add_room = [&](Store& own, int node) { return own.add_room(std::to_string(node), ada, quota); };
    EXPECT_THAT(race(opener, add_room), Contains(RoomOutcome::Added).Times(2));
    const auto add_map = [&](Store& own, std::uint64_t node) {
        return own.add_map({.fingerprints = {.map = node}}, {.run = {.account = ada}}, quota).has_value();
    };
    EXPECT_THAT(race(opener, add_map), Contains(true).Times(2));
}

TEST_P(StoreContract, AttemptsAtTheSameMomentAreEachCounted) {
    const auto by_name = [](Store& own, int) {
        return own.count_attempt({.key = "ada", .has_account = true, .expires = now + 60s}, now);
    };
    EXPECT_THAT(race(opener, by_name), testing::UnorderedElementsAre(1, 2, 3, 4, 5, 6));
    const auto by_address = [](Store& own, int) {
        return own.count_address_attempt({"home", "ada", now + 60s, 4}, now);
    };
    EXPECT_THAT(race(opener, by_address), Contains(true).Times(4));
}

TEST_P(StoreContract, NodesThatKeepSavingRoomsOfTheirOwnAllGetThrough) {
    for (int node = 0; node < nodes; ++node) store->add_room(std::to_string(node), std::nullopt, roomy);
    const std::vector<RoomEntry> rooms = store->rooms();
    const auto save = [&](Store& own, int node) {
        for (std::uint32_t level = 1; level <= 10; ++level)
            own.save_rooms({{{.room = rooms[node].id, .level = level}}});
        return own.rooms()[node].level;
    };
    EXPECT_THAT(race(opener, save), testing::Each(10));
}

TEST_P(StoreContract, OfRunsThatRaceToANewBoardTheBestStands) {
    const AccountId ada = added("ada").id;
    race(opener, [&](Store& own, std::uint32_t node) {
        return own.enter({"level"}, {}, {.account = ada, .stats = {.score = node}, .sort_key = nodes - node});
    });
    const std::vector<Board> boards = store->boards_of({"level"});
    ASSERT_EQ(boards.size(), 1);
    EXPECT_THAT(store->standings(boards[0].id, {}, {}).entries,
                ElementsAre(FieldsAre(_, 1, ada, _, FieldsAre(nodes - 1, 0, 0))));
}

TEST_P(StoreContract, OfAccountsThatRaceToEnterOneRunOneDoes) {
    std::vector<AccountId> accounts;
    while (accounts.size() < nodes) accounts.push_back(added("player" + std::to_string(accounts.size())).id);
    race(opener, [&](Store& own, std::uint32_t node) {
        return own.enter({"level"}, {}, {.account = accounts[node], .repeats = [](std::string_view) { return true; }});
    });
    EXPECT_EQ(store->boards_of({"level"}).at(0).entries, 1);
}

}  // namespace
}  // namespace yard::storage
