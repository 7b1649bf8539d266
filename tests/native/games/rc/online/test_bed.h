// test_bed.h: the real match and real sessions, joined by a simulated network in simulated time. The same seed gives
// the same run. Each screen draws 60 frames a second, and its player is a model one unless it is given another.
#pragma once

#include <functional>

#include "games/rc/model_player.h"
#include "games/rc/net/online_session.h"
#include "games/rc/online/track_party.h"
#include "games/rc/rivals/rival.h"
#include "games/rc/sim/shop/shop.h"
#include "support/post_box.h"
#include "support/test_link.h"

namespace yard::rc {

inline constexpr double frame_s = 1.0 / 60;
/// WebSocket's header and the party's channel; and with TCP's and IP's, if each message goes by itself.
inline constexpr std::size_t frame_header_bytes = 5;
inline constexpr std::size_t packet_header_bytes = frame_header_bytes + 52;

/// What a screen's first player has seen.
struct Sightings {
    /// How far their car was moved by each snapshot: with nothing that moves nearby, and with another car near.
    std::vector<float> lone_corrections_m, pack_corrections_m;
    /// The same, only within half a second of its touching another car on the server.
    std::vector<float> contact_corrections_m;
    /// The most that a car in view was drawn from where its speed would have taken it in a frame.
    float largest_jump_m = 0;
    std::vector<Event> events;
};

struct Screen {
    using Driving = std::function<std::vector<Command>(const OnlineSession&)>;

    Screen(const Venue& venue, Mode mode, const test::Network& network, std::uint64_t seed, const Entrant& car)
        : session(venue, mode, controllers, car),
          up(network, 2 * seed),
          down(network, 2 * seed + 1),
          model(skills.at(1 + seed % 2), seed) {}

    /// Its first player does this from now on.
    void hold(Input input) {
        driving = [input](const OnlineSession&) { return std::vector<Command>{{.input = input}}; };
    }
    /// Connects pads with these indices, and no others.
    void plug(const std::vector<int>& indices) {
        std::vector<Controller> pads;
        pads.reserve(indices.size());
        for (const int index : indices) pads.push_back({index, index});
        controllers.set_pads(pads);
        session.reseat();
    }
    [[nodiscard]] std::ptrdiff_t count(Event::Kind kind, std::optional<std::size_t> racer = {}) const {
        return std::ranges::count_if(seen.events,
                                     [&](const Event& event) { return event.kind == kind && event.racer == racer; });
    }

    ControllerRegistry controllers;
    OnlineSession session;
    test::Link up, down;
    ModelPlayer model;
    Driving driving;
    bool is_hidden = false;  ///< It gets messages and no frames, as a tab in the background does.
    double last_frame_s = 0;
    double last_company_s = -1;  ///< When something that moves was last near its car.
    Sightings seen;
};

class TestBed {
public:
    /// Members are numbered from 1. They are all connected, and the countdown has begun.
    TestBed(int members, const test::Network& network, Mode mode = Mode::Race, Venue place = shop().venue,
            std::uint64_t seed = 1)
        : venue(std::make_shared<const Venue>(std::move(place))), mode_(mode), network_(network), seed_(seed) {
        begin(members);
    }

    /// On a track, with the party's option for rivals. Each screen's player drives as the best rival does.
    TestBed(int members, const test::Network& network, const RaceTrack& track, std::string rivals)
        : venue(std::make_shared<const Venue>(track.venue)),
          mode_(Mode::Versus),
          network_(network),
          seed_(1),
          level_{.option = std::move(rivals)},
          track_(track) {
        begin(members);
    }

    /// As a reload does, or someone who comes to watch.
    Screen& open_page(int member) {
        screens[member] = std::make_unique<Screen>(*venue, mode_, network_, 100 * seed_ + member,
                                                   track_ ? entrant_in(track_->track.car) : Entrant());
        Screen& opened = screen(member);
        if (track_) opened.driving = expert_on(*track_);
        screen(member).last_frame_s = now_s;
        connect(member);
        return screen(member);
    }

    void connect(int member) {
        screen(member).up.cut();
        screen(member).down.cut();
        post.seat(member);
        match->join(player(member));
    }

    void disconnect(int member) {
        post.unseat(member);
        match->leave(member);
        screen(member).down.cut();
    }

    /// As a server does that was killed.
    void restart_server() {
        make_match(match->save().bytes);
        match->start();
        for (const auto& [member, each] : screens) connect(member);
    }

    void run(double seconds) {
        const double end_s = now_s + seconds;
        while (now_s < end_s) pass_a_moment();
    }

    /// Returns whether it happened in time.
    bool run_until(const std::function<bool()>& has_happened, double most_s) {
        const double end_s = now_s + most_s;
        while (now_s < end_s && !has_happened()) pass_a_moment();
        return has_happened();
    }

    Screen& screen(int member) { return *screens.at(member); }
    /// On the server.
    [[nodiscard]] const Racer& racer(std::size_t index) const { return *match->round().racer(index); }
    [[nodiscard]] Vec3 place_of(std::size_t index) const { return racer(index).car.pose().position; }

    /// What all the screens have seen, but for events.
    [[nodiscard]] Sightings seen_by_all() const {
        Sightings all;
        for (const auto& [member, each] : screens) {
            for (const auto list :
                 {&Sightings::lone_corrections_m, &Sightings::pack_corrections_m, &Sightings::contact_corrections_m})
                std::ranges::copy(each->seen.*list, std::back_inserter(all.*list));
            all.largest_jump_m = std::max(all.largest_jump_m, each->seen.largest_jump_m);
        }
        return all;
    }

    /// To the screen that has been sent the most, if each message is this much longer on the wire.
    [[nodiscard]] double most_bytes_per_second(std::size_t header_bytes) const {
        std::size_t most = 0;
        for (const auto& [member, each] : screens)
            most = std::max(most, each->down.bytes_sent + header_bytes * each->down.messages_sent);
        return static_cast<double>(most) / now_s;
    }

    std::shared_ptr<const Venue> venue;
    test::PostBox post;
    std::unique_ptr<Match> match;
    std::map<int, std::unique_ptr<Screen>> screens;
    double now_s = 0;
    int refusals = 0;  ///< Of messages, by either end.

private:
    /// So that the screens' frames fall at different times.
    static constexpr int moments_per_frame = 8;
    static constexpr int moments_per_tick = 2 * moments_per_frame;
    static constexpr float pack_m = 3;
    static constexpr float touching_m = 0.6f;
    /// Beyond this a car is a few pixels wide.
    static constexpr float sight_m = 15;

    static net::Player player(int member) {
        return {static_cast<net::PlayerKey>(member), printed("Driver %d", member)};
    }

    static Screen::Driving expert_on(const RaceTrack& track) {
        const auto routes = std::make_shared<RouteBook>(track.circuit);
        return [routes, rival = Rival(*routes, {}, 1)](const OnlineSession& session) mutable -> std::vector<Command> {
            const std::optional<std::size_t> own = session.racer_of(0);
            if (!own || session.steps_to_start() > 0) return {};
            return {{.input = rival.drive(session.round(), *own)}};
        };
    }

    void begin(int members) {
        for (int member = 1; member <= members; ++member) entrants_.push_back(player(member));
        make_match({});
        for (int member = 1; member <= members; ++member) open_page(member);
        match->count_down(3 * net::ticks_per_second);
    }

    void make_match(const std::string& save) {
        const parties::MatchSetup setup{level_, entrants_, seed_, save, post, check_};
        match = track_ ? track_match(*track_, setup) : std::make_unique<Match>(venue, mode_, setup);
    }

    void pass_a_moment() {
        now_s = ++moments_ * frame_s / moments_per_frame;
        if (moments_ % moments_per_tick == 0) tick();
        for (const auto& [member, each] : screens) {
            for (const std::string& bytes : each->down.take_arrivals(now_s))
                refusals += each->session.receive(bytes) ? 0 : 1;
            if ((moments_ + member) % moments_per_frame == 0 && !each->is_hidden) draw_frame(*each);
        }
    }

    void tick() {
        for (const auto& [member, each] : screens) {
            for (const std::string& bytes : each->up.take_arrivals(now_s)) {
                if (post.is_seated(member)) refusals += match->receive(member, bytes) ? 0 : 1;
            }
        }
        match->tick();
        note_touches();
        for (const auto& [member, each] : screens) {
            for (std::string& bytes : post.take(member)) each->down.send(std::move(bytes), now_s);
        }
    }

    /// Two cars have touched if both bodies met something in this tick, and they are near enough to have met.
    void note_touches() {
        const auto has_met = [this](std::size_t index) {
            const Racer* each = match->round().racer(index);
            return each != nullptr && std::cmp_less(each->car.state().steps_untouched, steps_per_tick);
        };
        for (std::size_t one = 0; one < max_racers; ++one) {
            for (std::size_t other = 0; other < one && has_met(one); ++other) {
                if (has_met(other) && glm::distance(place_of(one), place_of(other)) < touching_m)
                    last_touch_s_[one] = last_touch_s_[other] = now_s;
            }
        }
    }

    void draw_frame(Screen& at) {
        OnlineSession& session = at.session;
        const double elapsed_s = now_s - std::exchange(at.last_frame_s, now_s);
        // A frame that takes no time only takes the snapshots in, so all that moves in it is a correction.
        const std::optional<std::size_t> own = session.racer_of(0);
        const Vec3 predicted = own ? session.round().racer(*own)->car.pose().position : Vec3();
        const std::vector<std::optional<Sighted>> before = sight_cars(session);
        if (session.has_news() && elapsed_s < 2 * frame_s) {
            const bool is_moving = session.steps_to_start() == 0;
            session.advance(0, {});
            if (own && is_moving && session.racer_of(0) == own) note_correction(at, *own, predicted);
        }
        session.advance(elapsed_s, at.driving ? at.driving(session) : model_commands(at));
        note_jumps(at, before, elapsed_s);
        std::ranges::copy(session.take_updates().events, std::back_inserter(at.seen.events));
        for (std::string& bytes : session.take_outgoing()) at.up.send(std::move(bytes), now_s);
    }

    std::vector<Command> model_commands(Screen& at) {
        const OnlineSession& session = at.session;
        const std::optional<std::size_t> own = session.racer_of(0);
        if (!own || session.steps_to_start() > 0) return {};
        const Racer& driven = *session.round().racer(*own);
        const std::optional<float> arrow = navigator_.aim(session.round(), driven).transform([&](const Aim& aim) {
            return aim.angle_from(driven.car.pose().position, session.shot(0));
        });
        at.model.decide(arrow, driven);
        return {{.input = at.model.decide(arrow, driven)}};
    }

    void note_correction(Screen& at, std::size_t own, Vec3 predicted) {
        const Round& round = at.session.round();
        const Vec3 place = round.racer(own)->car.pose().position;
        bool is_in_pack = false;
        for (std::size_t other = 0; other < max_racers; ++other) {
            const Racer* rival = round.racer(other);
            is_in_pack |= other != own && rival != nullptr && glm::distance(rival->car.pose().position, place) < pack_m;
        }
        bool has_company = is_in_pack;
        for (std::size_t toy = 0; toy < venue->loose.size(); ++toy) {
            has_company |= !round.world().is_loose_asleep(toy) &&
                           glm::distance(round.world().pose_of_loose(toy).position, place) < pack_m;
        }
        if (has_company) at.last_company_s = now_s;
        const float moved_m = glm::distance(predicted, place);
        if (is_in_pack) at.seen.pack_corrections_m.push_back(moved_m);
        if (last_touch_s_[own] > 0 && now_s - last_touch_s_[own] < 0.5)
            at.seen.contact_corrections_m.push_back(moved_m);
        // News of a touch is a round trip old, and more.
        if (now_s - at.last_company_s > 2 * network_.round_trip_s + 0.3) at.seen.lone_corrections_m.push_back(moved_m);
    }

    struct Sighted {
        Vec3 place;
        float speed_mps;
        bool was_put_there;
    };

    static std::vector<std::optional<Sighted>> sight_cars(const OnlineSession& session) {
        std::vector<std::optional<Sighted>> cars(max_racers);
        for (std::size_t index = 0; index < max_racers && session.racer_seen_by(0); ++index) {
            const Racer* each = session.round().racer(index);
            const Vec3 place = each != nullptr ? session.car_pose(index).position : Vec3();
            if (each != nullptr && glm::distance(place, session.shot(0).eye) < sight_m)
                cars[index] = {place, each->car.speed_mps(), each->was_recovered};
        }
        return cars;
    }

    static void note_jumps(Screen& at, const std::vector<std::optional<Sighted>>& before, double elapsed_s) {
        for (std::size_t index = 0; const std::optional<Sighted>& now : sight_cars(at.session)) {
            const std::optional<Sighted>& then = before[index++];
            if (!now || !then || now->was_put_there || then->was_put_there) continue;
            const auto due_m = static_cast<float>(std::max(now->speed_mps, then->speed_mps) * elapsed_s);
            at.seen.largest_jump_m = std::max(at.seen.largest_jump_m, glm::distance(now->place, then->place) - due_m);
        }
    }

    Mode mode_;
    test::Network network_;
    std::uint64_t seed_;
    parties::Level level_;
    std::optional<RaceTrack> track_;
    parties::Check check_;
    std::vector<net::Player> entrants_;
    Navigator navigator_{*venue};
    std::array<double, max_racers> last_touch_s_{};
    int moments_ = 0;
};

/// That share of the values are no greater. There must be some.
inline float quantile(std::vector<float> values, double share) {
    std::ranges::sort(values);
    return values.at(static_cast<std::size_t>(share * static_cast<double>(values.size() - 1)));
}

}  // namespace yard::rc
