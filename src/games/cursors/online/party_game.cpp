#include "games/cursors/online/party_game.h"

#include "engine/core/scanning.h"
#include "games/cursors/common/protocol.h"
#include "games/cursors/online/hosted_room.h"

namespace yard::cursors {
namespace {

class CursorsMatch final : public parties::Match {
public:
    explicit CursorsMatch(const parties::MatchSetup& setup)
        : entrants_(setup.entrants),
          hosted_(parse_number<std::uint32_t>(setup.level.id).value_or(1), setup.outbox),
          is_restored_(hosted_.room().restore(setup.save).has_value()),
          is_solved_(is_restored_ && hosted_.room().completed_levels() != 0) {}

    void join(const net::Player& player) override {
        const bool is_entrant = std::ranges::contains(entrants_, player.key, &net::Player::key);
        is_entrant ? hosted_.join(player) : hosted_.add_watcher(player.key);
    }

    void leave(net::PlayerKey player) override { hosted_.leave(player); }

    bool receive(net::PlayerKey player, std::string_view bytes) override {
        const std::optional<ClientMessage> message = decode_client_message(bytes);
        // The leader picks the levels.
        if (message && !std::holds_alternative<ProposeLevel>(*message)) hosted_.receive(player, *message);
        return message.has_value();
    }

    void tick() override {
        hosted_.tick();
        is_solved_ = has_started_ && hosted_.room().completed_levels() != 0;
    }

    /// Nothing from before the start is kept.
    [[nodiscard]] net::RoomSave save() const override { return has_started_ ? hosted_.save() : net::RoomSave{}; }

    /// Loading the level again undoes any head start, and weighs it for those who have come.
    void start() override {
        has_started_ = true;
        if (is_restored_) return;
        hosted_.room().load(hosted_.room().level());
        hosted_.room().forget_completed_levels();
    }

    [[nodiscard]] std::vector<parties::Standing> standings() const override {
        std::vector<parties::Standing> all;
        for (const net::Player& entrant : entrants_) {
            const auto id = static_cast<parties::MemberId>(entrant.key);
            all.push_back(is_solved_ ? parties::Standing{id, 1, "Solved"} : parties::Standing{id});
        }
        return all;
    }

private:
    const std::vector<net::Player>& entrants_;
    HostedRoom hosted_;
    bool is_restored_;
    bool is_solved_;
    bool has_started_ = false;
};

}  // namespace

parties::Game party_game() {
    using namespace std::chrono_literals;
    std::vector<parties::Level> levels;
    for (const Level& level : built_in_levels())
        levels.push_back({std::to_string(levels.size() + 1), level.geometry.sign.title});
    return {.id = "cursors",
            .name = "Cursors",
            .blurb = "Pull together to solve a puzzle. Most levels take two or more.",
            .page = "party/cursors",
            .levels = std::move(levels),
            .is_cooperative = true,
            .time_limit = 30min,
            .pause_after_finish = 7s,
            .start = [](const parties::MatchSetup& setup) { return std::make_unique<CursorsMatch>(setup); }};
}

}  // namespace yard::cursors
