#include "crowd.h"

#include <sys/epoll.h>
#include <unistd.h>

namespace yard::bench {

Crowd::Crowd(std::size_t seats) : poller_(epoll_create1(EPOLL_CLOEXEC)), bots_(seats) {}
Crowd::~Crowd() { close(poller_); }

Bot& Crowd::seat(std::size_t seat, const JoinRequest& join_request) {
    Bot& bot = *(bots_[seat] = std::make_unique<Bot>(join_request));
    epoll_event event{.events = EPOLLIN | EPOLLET, .data = {.ptr = &bot}};
    epoll_ctl(poller_, EPOLL_CTL_ADD, bot.descriptor(), &event);
    return bot;
}

void Crowd::fill(std::size_t count, const std::function<JoinRequest(std::size_t)>& join_request_for) {
    for (std::size_t index = 0; index < count; ++index) {
        seat(index, join_request_for(index));
        if (index % room_size == 0) play_for(std::chrono::milliseconds(8));
    }
}

void Crowd::play_for(Clock::duration time) {
    const Clock::time_point end = Clock::now() + time;
    std::vector<epoll_event> events(bots_.size());
    for (Clock::time_point now = Clock::now(); now < end; now = Clock::now()) {
        const std::size_t turns_due = (now - start_) * bots_.size() / tick_period;
        // On a busy machine, making up for every turn that was missed would only put it further behind.
        if (turns_due > turn_ + bots_.size()) turn_ = turns_due - bots_.size();
        for (; turn_ < turns_due; ++turn_) {
            ++turns_taken_;
            if (Bot* bot = at(turn_ % bots_.size())) bot->act(static_cast<float>(Seconds(now - start_).count()));
        }
        const int count = epoll_wait(poller_, events.data(), static_cast<int>(events.size()), 1);
        for (int each = 0; each < count; ++each) static_cast<Bot*>(events[each].data.ptr)->read();
    }
}

}  // namespace yard::bench
