#include "games/pc/sim/session.h"

#include <functional>

#include "engine/core/text.h"

namespace yard::pc {

bool Session::keep_for_go_back() {
    // A round that was only looked at must not push out one that was played.
    const bool is_only_copy_of_build = replaced_.empty() && round_.bench().build() != Build{};
    if (!round_.has_started() && !is_only_copy_of_build) return false;
    std::erase_if(replaced_, [](const Replaced& older) { return older.round.outcome().has_value(); });
    if (replaced_.size() == max_replaced) replaced_.pop_back();
    replaced_.insert(replaced_.begin(), {round_});
    return true;
}

Reply Session::replace(auto restart, auto... arguments) {
    const bool is_kept = keep_for_go_back() && !round_.outcome();
    const char* const mode = facts_of(round_.setup().mode).name;
    round_.reseed(random_.next());
    Reply reply = std::invoke(restart, round_, arguments...);
    if (is_kept) reply.text += printed(" Your %s round is kept, and you can go back to it.", mode);
    return reply;
}

Reply Session::reset() { return replace(&Round::reset); }
Reply Session::set_mode(Mode mode) { return replace(&Round::set_mode, mode); }
Reply Session::set_tier(Tier tier) { return replace(&Round::set_tier, tier); }
Reply Session::set_brief(std::size_t brief) { return replace(&Round::set_brief, brief); }

Reply Session::open_link(const Build& build) {
    if (build == round_.bench().build()) return {};
    return replace([&](Round& round) {
        round = Round(build, 0);
        return Reply{"This is the build from the link. Pick a part from the tray and press Place."};
    });
}

Reply Session::go_back() {
    if (replaced_.empty()) return {};
    Replaced latest = std::move(replaced_.front());
    replaced_.erase(replaced_.begin());
    if (round_.has_started() && !round_.outcome()) replaced_.push_back({round_});
    round_ = std::move(latest.round);
    round_.pass_time(latest.break_s);
    return round_.resume();
}

void Session::pass_time(double elapsed_s) {
    round_.pass_time(elapsed_s);
    for (Replaced& older : replaced_) older.break_s = std::min(older.break_s + elapsed_s, max_break_s);
}

}  // namespace yard::pc
