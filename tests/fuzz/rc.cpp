// RC's messages in both directions: a series goes to a match, with ticks, and to a page, with frames. The whole input
// is tried as a match's save.
#include "games/rc/net/online_session.h"
#include "games/rc/online/match.h"
#include "games/rc/online/match_save.h"
#include "games/rc/online/test_venues.h"
#include "games/rc/sim/standings.h"
#include "series.h"
#include "support/post_box.h"

namespace yard::fuzz {
namespace {

using namespace rc;

constexpr std::array modes{Mode::Race, Mode::Hunt, Mode::Football, Mode::Together};
constexpr net::PlayerKey members = 3;

std::shared_ptr<const Venue> venue_for(Mode mode) {
    static const auto course = std::make_shared<const Venue>(with_stack(sprint(), 2));
    static const auto pitch = std::make_shared<const Venue>(open_goal());
    return rules_of(mode).has_ball ? pitch : course;
}

bool is_sound(const Pose& pose) { return is_finite(pose.position) && is_finite(pose.rotation); }

class Page {
public:
    explicit Page(Mode mode) : session_(*venue_for(mode), mode, controllers_) {
        controllers_.set_pads({{0, 0}, {1, 1}});
        session_.reseat();
    }

    bool receive(std::string_view bytes) { return session_.receive(bytes); }

    /// Reads all that a view would, and gives what it sends.
    std::vector<std::string> draw_frame(double elapsed_s) {
        session_.advance(elapsed_s, std::array{Command{0, flat_out}});
        session_.watch_next();
        const Round& round = session_.round();
        for (const std::size_t racer : running_order(round)) {
            require(is_sound(session_.car_pose(racer)));
            std::ignore = progress_text(round, racer);
        }
        for (std::size_t toy = 0; toy < round.world().venue().loose.size(); ++toy)
            require(is_sound(session_.loose_pose(toy)));
        for (std::size_t player = 0; player < max_seats; ++player) {
            const std::optional<std::size_t> racer = session_.racer_seen_by(player);
            require(!racer || (round.racer(*racer) != nullptr && is_finite(session_.shot(player).eye)));
        }
        std::ignore = session_.take_updates();
        return session_.take_outgoing();
    }

private:
    ControllerRegistry controllers_;
    OnlineSession session_;
};

/// Two entrants and a watcher. Whatever they send, a page takes all that the match sends, and its save can be read.
class LiveMatch {
public:
    explicit LiveMatch(Mode mode, std::string_view save = {})
        : venue_(venue_for(mode)), match_(venue_, mode, {level_, entrants_, 1, save, box_, check_}), page_(mode) {
        for (net::PlayerKey member = 1; member <= members; ++member) {
            box_.seat(member);
            match_.join({member});
        }
        match_.count_down(0);
    }

    bool receive(net::PlayerKey member, std::string_view bytes) { return match_.receive(member, bytes); }

    void tick() {
        match_.tick();
        for (std::string& bytes : box_.take(1)) {
            require(page_.receive(bytes));
            heard.push_back(std::move(bytes));
        }
        std::ranges::move(page_.draw_frame(1.0 / net::ticks_per_second), std::back_inserter(said));
        require(match_.standings().size() == entrants_.size());
    }

    [[nodiscard]] std::string save() const {
        std::string bytes = match_.save().bytes;
        require(read_match(bytes, *venue_).has_value());
        return bytes;
    }

    Series heard, said;  ///< By the first member's page.

private:
    std::shared_ptr<const Venue> venue_;
    parties::Level level_;
    parties::Check check_;
    std::vector<net::Player> entrants_{{1, "Ada"}, {2, "Bob"}};
    test::PostBox box_;
    Match match_;
    Page page_;
};

bool feed_match(Mode mode, const Series& series) {
    if (std::ranges::none_of(series, [](const std::string& bytes) { return decode_controls(bytes).has_value(); }))
        return false;
    LiveMatch match(mode);
    for (net::PlayerKey turn = 0; const std::string& bytes : series) {
        const std::optional<Controls> controls = decode_controls(bytes);
        if (controls) check_round_trip(*controls, decode_controls);
        require(match.receive(1 + turn++ % members, bytes) == controls.has_value());
        match.tick();
    }
    std::ignore = match.save();
    return true;
}

bool feed_page(Mode mode, const Series& series) {
    Page page(mode);
    bool has_heard = false;
    for (const std::string& bytes : series) {
        if (const auto message = decode_server_message(bytes)) check_round_trip(*message, decode_server_message);
        has_heard |= page.receive(bytes);
        // So that some frames take in several messages.
        if (bytes.size() % 3 != 0) std::ignore = page.draw_frame(0.02);
    }
    return has_heard;
}

bool feed_save(Mode mode, std::string_view bytes) {
    if (!read_match(bytes, *venue_for(mode))) return false;
    LiveMatch match(mode, bytes);
    for (int tick = 0; tick < 10; ++tick) match.tick();
    std::ignore = match.save();
    return true;
}

/// With numbers at their limits, which a search would seldom spell.
std::vector<std::string> extremes() {
    std::vector<std::string> all;
    const Lineup lineup{{Driver{1}, Driver{2}}, 0};
    const Tally tally{.taken = std::vector<bool>(sprint().prizes.size())};
    for (unsigned large = 1; large < 16; ++large) {
        const auto vector = [&](unsigned bit) {
            return (large >> bit & 1U) != 0 ? glm::ivec3(INT32_MAX, INT32_MAX, INT32_MIN) : glm::ivec3(0, 300, 0);
        };
        const PackedBody body{{vector(0), 3, vector(1)}, vector(2), vector(3)};
        Snapshot snapshot{.step = steps_per_snapshot, .toys = {{0, body}}};
        snapshot.cars[0] = snapshot.cars[1] = {{body, vector(3).z, UINT32_MAX}, flat_out};
        Series series{encode(Welcome{1}), encode(lineup), encode(tally), encode(ToyChanges{{0}, {{1, body.pose}}}),
                      encode(snapshot)};
        series.resize(max_series_size, " ");
        all.insert(all.end(), {'\0' + joined(series), '\0' + write_match({lineup, tally, snapshot})});
    }
    return all;
}

}  // namespace

/// The first byte is the mode.
bool feed(std::string_view bytes) {
    if (bytes.empty()) return false;
    const Mode mode = modes[static_cast<std::uint8_t>(bytes.front()) % modes.size()];
    bytes.remove_prefix(1);
    const Series series = split(bytes);
    return feed_match(mode, series) + feed_page(mode, series) + feed_save(mode, bytes) > 0;
}

std::vector<std::string> seeds() {
    std::vector<std::string> all = extremes();
    all.push_back('\1' + fixture("rc-match-version-1.bin"));
    for (char first = 0; const Mode mode : modes) {
        LiveMatch match(mode);
        for (int tick = 0; tick < 80; ++tick) {
            match.tick();
            if (!match.said.empty()) match.receive(1, match.said.back());
        }
        // How it began, and the end, in which things are hit.
        match.heard.erase(match.heard.begin() + 12, match.heard.end() - 12);
        match.said.resize(max_series_size);
        for (const std::string& rest : {joined(match.heard), joined(match.said), match.save()})
            all.push_back(first + rest);
        ++first;
    }
    return all;
}

}  // namespace yard::fuzz
