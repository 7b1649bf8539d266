#include <deque>
#include <map>
#include <thread>

#include "crowd.h"
#include "cursors_bot.h"
#include "engine/core/random.h"
#include "games/cursors/sim/level.h"
#include "scenarios.h"
#include "seeded_server.h"
#include "support/client.h"

namespace yard::bench {
namespace {

using namespace std::chrono_literals;
using nlohmann::json;

constexpr std::size_t seats = 48;
constexpr std::size_t open_rooms = 8;
constexpr auto between_events = 50ms;
/// Long enough for the server to give up on a client that answers no ping.
constexpr auto long_stall = 35s;
constexpr auto room_lifetime = 2s;

/// Players who never settle, in rooms that do not last. A player's account has the number of their seat.
class Churn {
public:
    Churn(const SeededServer& host, Crowd<CursorsBot>& crowd) : host_(host), crowd_(crowd) {
        while (rooms_.size() < open_rooms) make_room();
    }

    void disturb_someone() {
        const std::size_t seat = pick(seats);
        CursorsBot* bot = crowd_.at(seat);
        if (Clock::now() < left_alone_until_[seat]) return;
        if (bot == nullptr || bot->is_dropped()) return join(seat, rooms_[pick(rooms_.size())], "joins");
        bot->behave(Behaviour::Honest);
        switch (pick(10)) {
            case 0:
                bot->begin_close();
                ++counts_["leaves"];
                break;
            case 1:
                crowd_.vacate(seat);
                ++counts_["hang-ups"];
                break;
            case 2: join(seat, room_of_[seat], "reconnections"); break;
            case 3: stall(seat); break;
            case 4:
                bot->send_message(cursors::ProposeLevel{static_cast<int>(1 + pick(cursors::built_in_levels().size()))});
                break;
            case 5: bot->send_message(cursors::Whistle{}); break;
            case 6: bot->send_message(cursors::SetWrapping{pick(2) == 0}); break;
            case 7: list_rooms(seat); break;
            default: bot->send_message(cursors::CastVote{true});
        }
    }

    /// Nobody new goes to the oldest room, which is deleted once it has emptied.
    void replace_a_room() {
        closing_.push_back(rooms_.front());
        rooms_.pop_front();
        make_room();
        counts_["rooms deleted"] +=
            std::erase_if(closing_, [&](std::size_t room) { return post("/api/cursors/rooms/delete", room) == 200; });
    }

    [[nodiscard]] const std::map<std::string, std::size_t>& counts() const { return counts_; }

private:
    std::size_t pick(std::size_t choices) { return random_.below(choices); }

    void join(std::size_t seat, std::size_t room, const char* counted_as) {
        crowd_.seat(seat, host_.join_request(seat, room_name(room)));
        room_of_[seat] = room;
        ++counts_[counted_as];
    }

    /// Most recover when their turn comes again.
    void stall(std::size_t seat) {
        crowd_.at(seat)->behave(pick(2) == 0 ? Behaviour::Freezes : Behaviour::StopsReading);
        const bool is_long = pick(5) == 0;
        if (is_long) left_alone_until_[seat] = Clock::now() + long_stall;
        ++counts_[is_long ? "long stalls" : "short stalls"];
    }

    void list_rooms(std::size_t seat) const {
        test::Client client(host_.server());
        if (client.get("/api/cursors/rooms", cookie_for(host_.tokens()[seat])).status != 200)
            throw std::runtime_error("the lobby failed");
    }

    void make_room() {
        rooms_.push_back(counts_["rooms made"]++);
        if (post("/api/cursors/rooms", rooms_.back()) != 201) throw std::runtime_error("cannot make a room");
    }

    /// As the room's maker. Returns the status.
    [[nodiscard]] int post(std::string_view path, std::size_t room) const {
        test::Client client(host_.server());
        client.send(signed_post(host_.tokens()[room % seats], path, "name=" + room_name(room)));
        return client.read_reply().status;
    }

    const SeededServer& host_;
    Crowd<CursorsBot>& crowd_;
    Random random_{1};
    std::deque<std::size_t> rooms_;
    std::vector<std::size_t> closing_;
    std::array<std::size_t, seats> room_of_{};
    std::array<Clock::time_point, seats> left_alone_until_{};
    std::map<std::string, std::size_t> counts_;
};

}  // namespace

json measure_soak(const std::string& program, std::size_t minutes) {
    const SeededServer host(program, seats, 0);
    const ServerProcess& server = host.server();
    Crowd<CursorsBot> crowd(seats);
    Churn churn(host, crowd);
    json samples = json::array();
    const Clock::time_point start = Clock::now();
    Clock::time_point next_room = start;
    while (samples.size() < minutes) {
        for (; Clock::now() < start + 1min * (samples.size() + 1); crowd.play_for(between_events)) {
            churn.disturb_someone();
            if (Clock::now() < next_room) continue;
            next_room += room_lifetime;
            churn.replace_a_room();
        }
        const double memory_mb = server.own_memory_mb();
        // With everyone gone, any descriptor more than the last time is a leak.
        for (std::size_t seat = 0; seat < seats; ++seat) crowd.vacate(seat);
        std::this_thread::sleep_for(500ms);
        samples.push_back({{"memoryMb", memory_mb}, {"descriptors", server.descriptors()}});
    }
    return {
        {"samples", samples}, {"counts", churn.counts()}, {"coreShare", server.cpu_time() / (Clock::now() - start)}};
}

}  // namespace yard::bench
