#include "games/pc/sim/power_sequence.h"

#include <algorithm>

namespace yard::pc {
namespace {

constexpr float twitch_s = 0.3f;
constexpr float fan_stagger_s = 0.25f;
/// A fan starts hard, to be sure of starting, and is slowed once the firmware has read the temperatures.
constexpr float starting_speed = 0.7f;
constexpr float debug_step_s = wake_s / 4;
constexpr int firmware_lines = 6;
/// What a card's fans add at full speed, with no load on the rest.
constexpr float racing_dba = 16;

/// By Halt.
constexpr std::array run_ends_s{
    0.6f, 0.9f, wake_s + 0.6f, test_start_s, test_start_s + cut_out_s, test_start_s + stress_test_s};

Screen screen_at(Halt halt, float seconds, bool is_over) {
    if (halt < Halt::NoPost || seconds < wake_s) return Screen::Off;
    if (halt == Halt::NoPost || (halt == Halt::CutsOut && is_over)) return Screen::NoSignal;
    return halt == Halt::NoBoot || seconds < test_start_s ? Screen::Firmware : Screen::StressTest;
}

/// They light in turn, as far as the one that fails.
DebugLight debug_light_at(const Startup& startup, float seconds) {
    if (startup.halt < Halt::NoPost) return startup.light;
    return std::min(static_cast<DebugLight>(seconds / debug_step_s), startup.light);
}

}  // namespace

PowerSequence::PowerSequence(const Condition& condition)
    : condition_(condition), startup_(startup_of(condition)), lines_(boot_lines(condition)) {}

Activity PowerSequence::at(float seconds) const {
    const Halt halt = startup_.halt;
    const float end_s = run_ends_s[std::to_underlying(halt)];
    seconds = std::min(seconds, end_s);

    Activity activity{.light = debug_light_at(startup_, seconds),
                      .test_s = std::max(seconds - test_start_s, 0.0f),
                      .is_over = seconds == end_s};
    const bool has_died = halt == Halt::Twitch ? seconds >= twitch_s : halt == Halt::CutsOut && activity.is_over;
    activity.has_power = halt != Halt::NoPower && !has_died;
    activity.screen = screen_at(halt, seconds, activity.is_over);
    activity.reading = reading_at(condition_, activity.test_s);

    const int printed = static_cast<int>(std::clamp((seconds - wake_s) / post_s * 8 + 1, 0.0f, 1.0f * firmware_lines));
    const int all = static_cast<int>(lines_.size());
    activity.lines = activity.is_over ? all : std::min(printed, all);
    if (activity.has_power) drive_fans(activity, seconds);
    return activity;
}

void PowerSequence::drive_fans(Activity& activity, float seconds) const {
    Reading& reading = activity.reading;
    auto& [rear, front, cooler, card] = activity.fans;
    activity.fans = {reading.case_fans, reading.case_fans, reading.cpu_fan, reading.card_fan};
    if (seconds < wake_s) {
        const float stagger_s = startup_.halt == Halt::Twitch ? 0 : fan_stagger_s;
        for (int order = 0; float& fan : activity.fans) fan = seconds >= order++ * stagger_s ? starting_speed : 0;
    }
    if (condition_.faults[LooseCardLead] && card > 0) {
        card = 1;
        reading.noise_dba += racing_dba;
    }
    if (condition_.faults[DeadCard]) card = 0;
    if (condition_.faults[SnaggedFan]) front = 0;
    activity.rattles = condition_.faults[WornFan];
}

std::string PowerSequence::symptom() const { return startup_.symptom + light_text(startup_.light); }

}  // namespace yard::pc
