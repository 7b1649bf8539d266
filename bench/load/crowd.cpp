#include "crowd.h"

#include <sys/epoll.h>
#include <unistd.h>

namespace yard::bench {

Seats::Seats(std::size_t seats, int turns_per_second)
    : poller_(epoll_create1(EPOLL_CLOEXEC)),
      turn_period_(Clock::duration(std::chrono::seconds(1)) / turns_per_second),
      bots_(seats) {}

Seats::~Seats() { close(poller_); }

void Seats::put(std::size_t seat, std::unique_ptr<Bot> bot) {
    epoll_event event{.events = EPOLLIN | EPOLLET, .data = {.ptr = bot.get()}};
    epoll_ctl(poller_, EPOLL_CTL_ADD, bot->descriptor(), &event);
    bots_[seat] = std::move(bot);
}

void Seats::play_for(Clock::duration time) {
    const Clock::time_point end = Clock::now() + time;
    std::vector<epoll_event> events(bots_.size());
    for (Clock::time_point now = Clock::now(); now < end; now = Clock::now()) {
        const std::size_t turns_due = (now - start_) * bots_.size() / turn_period_;
        // On a busy machine, making up for every turn that was missed would only put it further behind.
        if (turns_due > turn_ + bots_.size()) turn_ = turns_due - bots_.size();
        for (; turn_ < turns_due; ++turn_) {
            ++turns_taken_;
            if (Bot* bot = bot_at(turn_ % bots_.size())) bot->act(static_cast<float>(Seconds(now - start_).count()));
        }
        const int count = epoll_wait(poller_, events.data(), static_cast<int>(events.size()), 1);
        for (int each = 0; each < count; ++each) static_cast<Bot*>(events[each].data.ptr)->read();
    }
}

}  // namespace yard::bench
