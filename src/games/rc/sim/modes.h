// modes.h: the ways to play, as one table of rules.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace yard::rc {

/// The page knows a mode by its name in lower case, and stores that, so it must equal `Rules::id`.
enum class Mode : std::uint8_t {
    Free,
    Clock,
    Stunts,
    Treasure,
    Finale,
    Together,
    Race,
    Hunt,
    Football,
    Trial,
    Rivals,
    Versus
};

inline constexpr std::size_t mode_count = 12;

struct Rules {
    Mode mode;
    std::string_view id;  ///< In addresses and saves, so it never changes.
    std::string_view name;
    std::string_view goal;

    int clock_s = 0;  ///< At 0 there is no clock.
    int grace_s = 0;  ///< Extra time at the start. A run's hash leaves it out, so raising it leaves every win valid.
    int laps = 0;     ///< Checkpoints are shown until these are done.
    int points = 0;   ///< To win.
    int checkpoint_s = 0;
    int checkpoint_points = 0;
    bool scores_stunts = false;
    bool has_prizes = false;
    bool has_ball = false;  ///< It is played on the pitch.
    bool is_multiplayer = false;
    bool is_on_track = false;
    bool has_rivals = false;  ///< Then the track says how many laps.
    std::optional<Mode> opened_by;

    [[nodiscard]] bool can_end() const { return clock_s > 0 || laps > 0; }
    [[nodiscard]] bool is_challenge() const { return can_end() && !is_contest(); }
    [[nodiscard]] bool is_shop_challenge() const { return is_challenge() && !is_on_track; }
    [[nodiscard]] bool is_contest() const { return can_end() && (is_multiplayer || has_rivals); }
};

/// In the order of Mode.
[[nodiscard]] std::span<const Rules> all_rules();
[[nodiscard]] const Rules& rules_of(Mode mode);
[[nodiscard]] std::optional<Mode> mode_named(std::string_view id);

}  // namespace yard::rc
