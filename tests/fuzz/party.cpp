// A series of events in a live party with real games. The same messages go to a race's page and to a bench's, and the
// whole input is tried as a party's save.
#include "server/parties/party.h"

#include <nlohmann/json.hpp>

#include "engine/net/race_client.h"
#include "games/cursors/common/protocol.h"
#include "games/cursors/online/party_game.h"
#include "games/pc/online/party_games.h"
#include "games/pc/sim/party_client.h"
#include "games/rod/online/party_game.h"
#include "games/rod/online/verifier.h"
#include "games/rod/sim/lap.h"
#include "series.h"
#include "server/auth/rules.h"
#include "server/checker/run_job.h"
#include "support/post_box.h"

namespace yard::fuzz {
namespace {

using namespace parties;

constexpr int people = 4;

/// With a person, it makes an event's first byte. The rest is what they send, or their name.
enum class Event : std::uint8_t { Send, Join, Drop, Countdown, Wait, Restart };
constexpr int event_count = 6;

std::string event(Event kind, int person, const std::string& rest = "") {
    return static_cast<char>(std::to_underlying(kind) * people + person) + rest;
}

/// A lap is really driven. Any level of the leader's own will do, since the map target has those.
Verdict check_at_once(checker::Job job) {
    job.replay = resealed(job.replay);
    std::promise<checker::Checked<checker::JobResult>> outcome;
    outcome.set_value(job.task == checker::Task::Fingerprint
                          ? checker::JobResult{}
                          : checker::run_job(job, {{&rod::verifier}}, /*max_run_minutes=*/1));
    return outcome.get_future();
}

const std::vector<Game>& real_games() {
    static const std::vector<Game> games = [] {
        std::vector all{rod::party_game(), cursors::party_game(), pc::party_game_together(), pc::party_game_race()};
        all[0].own_level_verifier = "any";
        return all;
    }();
    return games;
}

/// Whatever happens, all that the party sends can be read, and so can its save.
class LiveParty {
public:
    explicit LiveParty(PartySave save = {}) : party_(std::make_unique<Party>(services_, box_, std::move(save))) {}

    /// Returns whether it was a message that the party took.
    bool play(std::string_view bytes) {
        if (bytes.empty()) return false;
        const auto first = static_cast<std::uint8_t>(bytes.front());
        const net::PlayerKey person = first % people;
        bool is_taken = false;
        switch (static_cast<Event>(first / people % event_count)) {
            case Event::Send: is_taken = box_.is_seated(person) && party_->receive(person, bytes.substr(1)); break;
            case Event::Join:
                box_.seat(person);
                party_->join({person, std::string(auth::check_nickname(bytes.substr(1)) ? bytes.substr(1) : "Sam")});
                break;
            case Event::Drop:
                if (box_.is_seated(person)) party_->leave(person);
                box_.unseat(person);
                break;
            case Event::Countdown:
                for (int tick = 0; tick < 3 * net::ticks_per_second; ++tick) party_->tick();
                break;
            case Event::Wait: now_ += std::chrono::seconds(std::array{1, 30, 120, 3600}[person]); break;
            case Event::Restart:
                box_ = {};
                party_ = std::make_unique<Party>(services_, box_, read_party(save()).value());
                break;
        }
        party_->tick();
        for (net::PlayerKey each = 0; each < people; ++each) std::ranges::for_each(box_.take(each), require_readable);
        require(read_party(save()).has_value());
        return is_taken;
    }

    [[nodiscard]] std::string save() const { return party_->save().bytes; }

private:
    static void require_readable(std::string_view bytes) {
        const auto channel = static_cast<Channel>(bytes.at(0));
        const std::string_view content = bytes.substr(1);
        if (channel == Channel::Party) return require(nlohmann::json::accept(content));
        pc::Round round({}, 0);
        require(channel == Channel::Level || net::decode_race_message(content) ||
                cursors::decode_server_message(content) || pc::PartyClient(round).receive(content));
    }

    storage::Time now_{std::chrono::days(20'000)};
    Services services_{real_games(), check_at_once, [this] { return now_; }};
    test::PostBox box_;
    std::unique_ptr<Party> party_;
};

bool feed_party(const Series& series) {
    LiveParty party;
    bool has_taken = false;
    for (const std::string& bytes : series) has_taken |= party.play(bytes);
    return has_taken;
}

std::string command(int person, const nlohmann::json& content) {
    return event(Event::Send, person, framed(Channel::Party, content.dump()));
}

std::string move(int person, const std::string& bytes) {
    return event(Event::Send, person, framed(Channel::Match, bytes));
}

std::string ready(int person) { return command(person, {{"type", "ready"}, {"round", 1}}); }

bool feed_save(std::string_view bytes) {
    const Result<PartySave> save = read_party(resealed(bytes));
    if (!is_accepted(save)) return false;
    LiveParty party(*save);
    for (const std::string& next : {event(Event::Join, 0), event(Event::Join, 3), ready(0), ready(3),
                                    move(0, encode(pc::Move{pc::Action::NextStep})),
                                    move(0, encode(pc::Move{pc::Action::Place})), command(0, {{"type", "endRound"}})})
        party.play(next);
    return true;
}

bool feed_race_page(const Series& series) {
    net::RaceClient client;
    bool has_heard = false;
    for (const std::string& bytes : series) {
        if (const auto said = net::decode_racer_message(bytes)) check_round_trip(*said, net::decode_racer_message);
        if (const auto heard = net::decode_race_message(bytes)) check_round_trip(*heard, net::decode_race_message);
        has_heard |= client.receive(bytes);
        client.advance(0.04, {});
        for (const net::Rival& rival : client.rivals())
            require(is_finite(rival.pose.position) && is_finite(rival.pose.rotation));
    }
    return has_heard;
}

bool feed_bench_page(const Series& series) {
    pc::Round round({}, 0);
    pc::PartyClient client(round);
    bool has_heard = false;
    for (const std::string& bytes : series) {
        if (const auto update = pc::decode_update(bytes)) check_round_trip(*update, pc::decode_update);
        if (const auto made = pc::decode_move(bytes)) client.play(*made);
        has_heard |= client.receive(bytes).has_value();
        std::ignore = round.view_state();
    }
    return has_heard;
}

/// Two play these moves in turn, while a third comes to watch.
Series round_of(const std::string& game, const std::string& level, const Series& moves) {
    Series series{event(Event::Join, 0, "Ada"),
                  event(Event::Join, 1, "Bob"),
                  command(0, {{"type", "start"}, {"game", game}, {"level", level}}),
                  ready(0),
                  ready(1),
                  event(Event::Countdown, 0),
                  event(Event::Join, 2, "Cat"),
                  ready(2)};
    for (const int person : {0, 1}) {
        for (const std::string& bytes : moves) series.push_back(move(person, bytes));
    }
    return series;
}

std::vector<Series> rounds() {
    const rod::Run lap = rod::decode_run(fixture("rod/lap-version-1.bin")).value();
    Replay run = lap.replay;
    run.track.clear();
    std::vector all{
        round_of("rod", "yard",
                 {encode(net::VehicleChoice{hotrod::code_of(lap.build)}), encode(net::CarPose{50, {1, 0, 2}, 1})}),
        round_of("cursors", "2",
                 {encode(cursors::Grab{{}, {5000, 5000}}), encode(cursors::Move{{5500, 5000}}),
                  encode(cursors::ProposeReset{})})};
    all[0].push_back(move(0, encode(net::RunPart{encode(run), true})));
    for (const Game& game : {pc::party_game_together(), pc::party_game_race()}) {
        for (const Level& level : game.levels) {
            all.push_back(
                round_of(game.id, level.id,
                         {encode(pc::Move{pc::Action::Pick, pc::Card}), encode(pc::Move{pc::Action::NextStep}),
                          encode(pc::Move{pc::Action::Place}), encode(pc::Move{pc::Action::Swap, 3, 1})}));
        }
    }
    return all;
}

}  // namespace

bool feed(std::string_view bytes) {
    const Series series = split(bytes);
    return feed_party(series) + feed_save(bytes) + feed_race_page(series) + feed_bench_page(series) > 0;
}

std::vector<std::string> seeds() {
    ByteWriter bench;
    pc::Round({}, 1).write(bench);
    std::vector<std::string> all{
        fixture("party-version-1.bin"),
        joined({event(Event::Join, 0, "Ada"), event(Event::Join, 1, "Ada"), event(Event::Join, 2, "Cat"),
                command(1, {{"type", "emote"}, {"index", 1}}), command(0, {{"type", "remove"}, {"member", 3}}),
                command(0, {{"type", "lock"}, {"isLocked", false}}),
                event(Event::Send, 0, framed(Channel::Level, "map")),
                command(0, {{"type", "startOwn"}, {"game", "rod"}, {"title", "Mine"}}),
                command(1, {{"type", "fetchLevel"}}), command(0, {{"type", "handOver"}, {"member", 2}}),
                command(1, {{"type", "clearScores"}}), event(Event::Drop, 1), event(Event::Wait, 1),
                command(0, {{"type", "leave"}})}),
        joined({encode(net::RaceWelcome{1}), encode(net::Field{{{1}, {2, 0xff, "rod"}}}),
                encode(net::Poses{{{2, {50, {1, 0, 1}, 1}}}}), encode(net::Poses{{{2, {100, {2, 0, 1}, -1}}}})}),
        joined({encode(pc::BenchUpdate{true, true, 0, bench.bytes(), {{2, pc::Card}}}),
                encode(pc::Move{pc::Action::NextStep}), encode(pc::Move{pc::Action::Place})})};
    for (Series& series : rounds()) {
        LiveParty party;
        for (const std::string& bytes : series) party.play(bytes);
        series.insert(series.end(),
                      {event(Event::Restart, 0), event(Event::Join, 0), ready(0), command(0, {{"type", "endRound"}})});
        all.insert(all.end(), {party.save(), joined(series)});
    }
    return all;
}

}  // namespace yard::fuzz
