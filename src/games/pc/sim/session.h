// session.h: the round being played, and those that it replaced, which the player can go back to. It is what is saved.
#pragma once

#include "engine/core/result.h"
#include "engine/play/session_clock.h"
#include "games/pc/sim/round.h"

namespace yard::pc {

class Session {
public:
    /// Several, so that two accidental resets in a row lose nothing.
    static constexpr std::size_t max_replaced = 4;

    explicit Session(std::uint64_t seed) : random_(seed) {}

    // Each replaces the round.
    Reply reset();
    Reply set_mode(Mode mode);
    Reply set_tier(Tier tier);
    Reply set_brief(std::size_t brief);
    /// Unless the round already has this build, as it does when its own address is reloaded. The reply is then empty.
    Reply open_link(const Build& build);
    /// To the round that was replaced last. The one that is left goes to the end of the queue.
    Reply go_back();

    /// For a frame of a visible page.
    void advance(double frame_s) { pass_time(unless_stalled(frame_s)); }
    /// For a break, which the player chose: the page was hidden or closed.
    void pass_time(double elapsed_s);

    /// For the moves that do not replace it. Its address never changes.
    [[nodiscard]] Round& round() { return round_; }
    [[nodiscard]] const Round& round() const { return round_; }
    /// What go_back() would give, if anything.
    [[nodiscard]] const Round* previous() const { return replaced_.empty() ? nullptr : &replaced_.front().round; }

    /// Times are Unix milliseconds.
    [[nodiscard]] std::string save(std::uint64_t now_ms) const;
    /// The time since the save is a break. If it fails, nothing changes.
    [[nodiscard]] Result<void> load(std::string_view bytes, std::uint64_t now_ms);
    [[nodiscard]] static bool is_from_later_release(std::string_view bytes);

private:
    struct Replaced {
        Round round;
        double break_s = 0;
    };

    /// Returns whether the round was worth keeping.
    bool keep_for_go_back();
    Reply replace(auto restart, auto... arguments);

    Round round_{{}, 0};
    std::vector<Replaced> replaced_;  ///< The latest first.
    /// Never saved or wound back, so that no faults are drawn a second time for a player who has seen them.
    Random random_;
};

}  // namespace yard::pc
