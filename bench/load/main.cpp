// Loads the real server with 1,000 players on loopback. The arguments are the program, and a pattern for the names
// of the runs to make.
#include <algorithm>
#include <cstdio>
#include <deque>
#include <map>
#include <regex>

#include <sys/epoll.h>
#include <unistd.h>

#include "accounts/accounts.h"
#include "bot.h"
#include "games/cursors/common/rules.h"
#include "server/machine.h"
#include "server_process.h"
#include "storage/sqlite_store.h"
#include "submitters.h"
#include "support/temporary_folder.h"

namespace yard::bench {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;
using Milliseconds = std::chrono::duration<double, std::milli>;
using Seconds = std::chrono::duration<double>;
using WallTime = std::chrono::system_clock::time_point;

constexpr std::size_t players = 1'000;
constexpr std::size_t room_size = 8;
constexpr std::size_t rooms = players / room_size;
constexpr std::size_t max_vandals = 60;
constexpr std::chrono::nanoseconds tick_period = std::chrono::nanoseconds(1s) / cursors::ticks_per_second;
constexpr auto warm_up = 2s;
/// Long enough for the server to give up on a client that answers no ping.
constexpr auto measured_time = 40s;
constexpr Milliseconds on_time{10};

/// Who comes beside the players.
enum class Trouble : std::uint8_t { None, Vandals, Submissions };

std::string room_name(std::size_t room) { return "room-" + std::to_string(room); }

/// Returns a sign-in token for each account. They have no usable password.
std::vector<std::string> seed(const std::filesystem::path& data) {
    const auto store = storage::open_sqlite_store(data);
    if (!store) throw std::runtime_error(store.error());
    const accounts::Accounts accounts(**store);
    std::vector<std::string> tokens;
    while (tokens.size() < players + max_vandals) {
        const std::string name = "player-" + std::to_string(tokens.size());
        std::ignore = (*store)->add_account({.name = name, .display_name = name, .colour = 0xffffff}, std::nullopt);
        tokens.push_back(accounts.issue_token(accounts.find(name).value()).value_or(""));
    }
    for (std::size_t room = 0; room < rooms; ++room) (*store)->add_room(room_name(room), std::nullopt, {});
    return tokens;
}

/// Has each bot act 30 times a second, at its own moment in the tick, and read as soon as something arrives.
class Crowd {
public:
    Crowd() = default;
    Crowd(const Crowd&) = delete;
    Crowd& operator=(const Crowd&) = delete;
    ~Crowd() { close(poller_); }

    void add(std::uint16_t port, std::size_t room, const std::string& token, Conduct conduct) {
        Bot& bot = bots_.emplace_back(port, room_name(room), token, conduct);
        epoll_event event{.events = EPOLLIN | EPOLLET, .data = {.ptr = &bot}};
        if (conduct != Conduct::StopsReading) epoll_ctl(poller_, EPOLL_CTL_ADD, bot.descriptor(), &event);
    }

    void play_until(Clock::time_point end) {
        constexpr std::size_t turns_per_tick = players + max_vandals;
        std::vector<epoll_event> events(turns_per_tick);
        for (Clock::time_point now = Clock::now(); now < end; now = Clock::now()) {
            const std::size_t turns_due = (now - start_) * turns_per_tick / tick_period;
            for (; turn_ < turns_due; ++turn_) {
                const std::size_t index = turn_ % turns_per_tick;
                if (index < bots_.size()) bots_[index].act(static_cast<float>(Seconds(now - start_).count()));
            }
            const int count = epoll_wait(poller_, events.data(), static_cast<int>(events.size()), 1);
            for (int each = 0; each < count; ++each) static_cast<Bot*>(events[each].data.ptr)->read();
        }
    }

    [[nodiscard]] const std::deque<Bot>& bots() const { return bots_; }

private:
    int poller_ = epoll_create1(EPOLL_CLOEXEC);
    std::deque<Bot> bots_;
    Clock::time_point start_ = Clock::now();
    std::size_t turn_ = 0;
};

/// For each tick due in the window, how late it reached the last of a room's players: for ever, if one never got it.
/// The room's schedule is taken from the earliest that any of its ticks arrived.
std::vector<Milliseconds> lateness_in_room(const std::deque<Bot>& bots, std::size_t room, WallTime from, WallTime to) {
    WallTime tick_zero = WallTime::max();
    std::map<std::int64_t, std::vector<WallTime>> arrivals;
    for (std::size_t index = room; index < players; index += rooms) {
        for (const Arrival& arrival : bots[index].arrivals()) {
            tick_zero = std::min(tick_zero, arrival.time - arrival.tick * tick_period);
            arrivals[arrival.tick].push_back(arrival.time);
        }
    }
    if (arrivals.empty()) throw std::runtime_error("a room sent no snapshot");
    std::vector<Milliseconds> lateness;
    for (std::int64_t tick = (from - tick_zero) / tick_period; tick < (to - tick_zero) / tick_period; ++tick) {
        const std::vector<WallTime>& times = arrivals[tick];
        lateness.push_back(times.size() < room_size
                               ? Milliseconds(INFINITY)
                               : Milliseconds(std::ranges::max(times) - tick_zero - tick * tick_period));
    }
    return lateness;
}

void report_ticks(const std::deque<Bot>& bots, WallTime from, WallTime to) {
    std::vector<Milliseconds> all;
    for (std::size_t room = 0; room < rooms; ++room)
        std::ranges::copy(lateness_in_room(bots, room, from, to), std::back_inserter(all));
    std::ranges::sort(all);
    const auto punctual = static_cast<double>(std::ranges::lower_bound(all, on_time) - all.begin());
    std::printf("  ticks under 10 ms late  %.2f%% of %zu (target 99%%)\n",
                100 * punctual / static_cast<double>(all.size()), all.size());
    std::printf("  lateness                median %.1f ms, 99th percentile %.1f ms, worst %.1f ms\n",
                all[all.size() / 2].count(), all[all.size() * 99 / 100].count(), all.back().count());
}

void report_clients(const std::deque<Bot>& bots) {
    double bytes = 0;
    double snapshots = 0;
    double pulling = 0;
    for (const Bot& bot : bots) {
        for (const Arrival& arrival : bot.arrivals()) bytes += arrival.bytes;
        snapshots += static_cast<double>(bot.arrivals().size());
        pulling += static_cast<double>(bot.snapshots_of_pulling());
    }
    std::printf("  snapshots               %.1f bytes each; %.0f%% show a pull\n", bytes / snapshots,
                100 * pulling / snapshots);
    for (const auto& [conduct, name] : {std::pair{Conduct::Honest, "honest"},
                                        {Conduct::StopsReading, "stalled"},
                                        {Conduct::Floods, "flooding"},
                                        {Conduct::SendsGarbage, "garbage"}}) {
        const auto count = std::ranges::count(bots, conduct, &Bot::conduct);
        const auto dropped =
            std::ranges::count_if(bots, [&](const Bot& bot) { return bot.conduct() == conduct && bot.is_dropped(); });
        if (count > 0) std::printf("  %-8s clients        %td of %td dropped\n", name, dropped, count);
    }
}

void run(const std::filesystem::path& program, Trouble trouble) {
    const test::TemporaryFolder data;
    const std::vector<std::string> tokens = seed(data.path());
    const ServerProcess server(program, data.path());
    Submitters submitters;
    Crowd crowd;
    for (std::size_t index = 0; index < players; ++index) {
        crowd.add(server.port(), index % rooms, tokens[index], Conduct::Honest);
        crowd.play_until(Clock::now() + 1ms);
    }
    crowd.play_until(Clock::now() + warm_up);

    const WallTime from = std::chrono::system_clock::now();
    const Clock::time_point start = Clock::now();
    const Seconds cpu_before = server.cpu_time();
    if (trouble == Trouble::Submissions) submitters.start(server.port(), std::span(tokens).subspan(players));
    constexpr std::array vices{Conduct::StopsReading, Conduct::Floods, Conduct::SendsGarbage};
    for (std::size_t index = 0; trouble == Trouble::Vandals && index < max_vandals; ++index) {
        crowd.add(server.port(), index, tokens[players + index], vices[index % vices.size()]);
        crowd.play_until(Clock::now() + 100ms);
    }
    crowd.play_until(start + measured_time);
    const double core_share = (server.cpu_time() - cpu_before) / (Clock::now() - start);
    crowd.play_until(Clock::now() + 1s);  // For the last ticks to arrive.

    report_ticks(crowd.bots(), from, from + measured_time);
    std::printf("  peak memory             %.1f MB (target 200)\n", server.peak_memory_mb());
    std::printf("  server CPU              %.1f%% of its core; %.0f us for each tick of a room\n", 100 * core_share,
                1e6 * core_share / (rooms * cursors::ticks_per_second));
    report_clients(crowd.bots());
    for (const auto& [status, count] : submitters.stop()) std::printf("  submissions given %3d   %d\n", status, count);
}

}  // namespace
}  // namespace yard::bench

int main(int argc, char** argv) try {
    if (argc != 3) throw std::runtime_error("usage: load PROGRAM PATTERN");
    yard::server::raise_file_limit();
    using enum yard::bench::Trouble;
    for (const auto& [name, trouble] :
         {std::pair{"cursors/load", None}, {"cursors/vandals", Vandals}, {"boards/flood", Submissions}}) {
        if (!std::regex_search(name, std::regex(argv[2]))) continue;
        std::printf("%s: %zu players in rooms of %zu, on one core\n", name, yard::bench::players,
                    yard::bench::room_size);
        std::fflush(stdout);
        yard::bench::run(argv[1], trouble);
    }
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "load: %s\n", error.what());
    return 1;
}
