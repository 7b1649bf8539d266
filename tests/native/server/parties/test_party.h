// test_party.h: a party with no sockets, on the test's own clock, with games that do as they are told.
#pragma once

#include <deque>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "engine/core/scanning.h"
#include "server/parties/party.h"
#include "support/post_box.h"

namespace yard::parties {

using Json = nlohmann::json;

/// Each message is a digit, which is its sender's merit, or a dash if their standing is not to count.
class DigitMatch final : public Match {
public:
    DigitMatch(const MatchSetup& setup, const bool& is_judging)
        : setup_(setup), merits_(setup.save), is_judging_(is_judging) {
        merits_.resize(setup.entrants.size(), ' ');
    }

    void join(const net::Player& player) override { setup_.outbox.send(player.key, "hello"); }
    void leave(net::PlayerKey /*player*/) override {}
    bool receive(net::PlayerKey player, std::string_view bytes) override {
        const auto entrant = std::ranges::find(setup_.entrants, player, &net::Player::key);
        if (has_started_ && entrant != setup_.entrants.end()) merits_[entrant - setup_.entrants.begin()] = bytes.at(0);
        setup_.outbox.save_soon();
        return bytes.size() == 1;
    }
    void tick() override {}
    [[nodiscard]] net::RoomSave save() const override { return {.bytes = merits_}; }
    void count_down(std::uint32_t ticks) override { setup_.outbox.send_to_all("in " + std::to_string(ticks)); }
    void retire(MemberId member) override { setup_.outbox.send_to_all("gone " + std::to_string(member)); }
    void start() override { has_started_ = true; }
    [[nodiscard]] bool is_judging() const override { return is_judging_; }
    [[nodiscard]] std::vector<Standing> standings() const override {
        std::vector<Standing> all;
        for (const net::Player& entrant : setup_.entrants)
            all.push_back({.member = static_cast<MemberId>(entrant.key),
                           .merit = parse_number<std::int64_t>(merits_.substr(all.size(), 1)),
                           .counts = merits_[all.size()] != '-'});
        return all;
    }

private:
    MatchSetup setup_;
    std::string merits_;
    const bool& is_judging_;
    bool has_started_ = false;
};

/// People are numbered from 1, and those who come in that order get the same numbers in the party.
class TestParty : public testing::Test {
protected:
    /// A key is not a number in the party, so that nothing can use one for the other.
    static net::PlayerKey key_of(int person) { return 1000 + person; }

    void arrive(int person, const std::string& name = "") {
        box.seat(key_of(person));
        party->join({key_of(person), name.empty() ? "Guest " + std::to_string(person) : name});
    }

    void gather(int count) {
        for (int person = 1; person <= count; ++person) arrive(person);
    }

    void drop(int person) {
        box.unseat(key_of(person));
        party->leave(key_of(person));
    }

    [[nodiscard]] std::optional<net::CloseReason> dismissal(int person) const {
        const auto found = box.dismissed.find(key_of(person));
        return found == box.dismissed.end() ? std::nullopt : std::optional(found->second);
    }

    bool send(int person, Channel channel, std::string_view bytes) {
        return party->receive(key_of(person), framed(channel, bytes));
    }

    void say(int person, const std::string& type, Json command = Json::object()) {
        command["type"] = type;
        EXPECT_TRUE(send(person, Channel::Party, command.dump()));
    }

    void pass(std::chrono::seconds time) {
        for (auto tick = time.count() * net::ticks_per_second; tick > 0; --tick) {
            party->tick();
            if (tick % net::ticks_per_second == 1) now += std::chrono::seconds(1);
        }
    }

    /// Since they were last asked.
    std::vector<std::string> heard(int person, Channel channel) {
        std::vector<std::string> found;
        for (const std::string& bytes : box.take(key_of(person))) {
            if (bytes.starts_with(static_cast<char>(channel))) found.push_back(bytes.substr(1));
        }
        return found;
    }

    std::vector<Json> reports(int person, const std::string& type) {
        std::vector<Json> found;
        for (const std::string& text : heard(person, Channel::Party)) {
            if (text.contains(R"("type":")" + type + '"')) found.push_back(Json::parse(text));
        }
        return found;
    }

    /// After one more tick, the last that everyone has been told.
    Json state() {
        party->tick();
        for (Json& told : reports(bystander, "state")) last_state_ = std::move(told);
        return last_state_;
    }

    /// One field of each member, in the order of their numbers.
    Json members(const std::string& field) {
        std::map<int, Json> by_id;
        for (const Json& member : Json(state()["members"])) by_id[member["id"]] = member.value(field, Json());
        Json all = Json::array();
        for (const auto& [id, value] : by_id) all.push_back(value);
        return all;
    }

    std::string phase() { return state().value("/round/phase"_json_pointer, "lobby"); }

    /// Loads the party from its save, with nobody connected.
    void restart() {
        const PartySave save = read_party(party->save().bytes).value();
        box = {};
        box.seat(key_of(bystander));
        party = std::make_unique<Party>(services, box, save);
    }

    void SetUp() override { box.seat(key_of(bystander)); }

    Game game_called(const std::string& id, bool is_cooperative) {
        return {.id = id,
                .page_for = [](const Level& level) { return level.id + '/' + level.option; },
                .levels = {{"one", "One", "source of one"}},
                .options = {{"slow", "Slow"}, {"fast", "Fast"}},
                .own_level_verifier = is_cooperative ? "" : "toy",
                .is_cooperative = is_cooperative,
                .time_limit = std::chrono::seconds(120),
                .last_call = std::chrono::seconds(20),
                .pause_after_finish = std::chrono::seconds(is_cooperative ? 7 : 3),
                .start = [this](const MatchSetup& setup) { return std::make_unique<DigitMatch>(setup, is_judging); }};
    }

    storage::Time now{std::chrono::days(20'000)};
    bool is_judging = false;
    std::deque<std::promise<checker::Checked<checker::JobResult>>> checks;
    Services services{{game_called("contest", false), game_called("together", true)},
                      [this](const checker::Job&) { return checks.emplace_back().get_future(); },
                      [this] { return now; }};
    test::PostBox box;
    std::unique_ptr<Party> party = std::make_unique<Party>(services, box);

private:
    /// Hears what is sent to all, and is no member.
    static constexpr int bystander = 0;

    Json last_state_;
};

}  // namespace yard::parties
