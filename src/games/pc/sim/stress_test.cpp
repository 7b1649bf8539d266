#include "games/pc/sim/stress_test.h"

#include <algorithm>

#include "engine/core/portable.h"
#include "games/pc/sim/performance.h"
#include "games/pc/sim/spaced_text.h"

namespace yard::pc {
namespace {

constexpr float room_celsius = 25;
constexpr float idle_celsius = 34;
constexpr float celsius_per_heat = 55;
constexpr float room_dba = 18;
constexpr float rattle_dba = 50;
/// With less, warm air builds up in the case.
constexpr float enough_cfm = 48;
/// A cooler's rating holds in this much.
constexpr float rated_cfm = 55;

/// How much harder it is for heat to leave the CPU.
float paste_resistance(const Condition& condition) {
    if (condition.faults[NoPaste]) return 2.6f;
    if (condition.faults[DriedPaste]) return 1.6f;
    if (condition.paste < min_good_paste) return 1 + 0.1f * (min_good_paste - condition.paste);
    return condition.paste > max_good_paste ? 1.04f : 1;
}

/// Where each chip would settle if it never slowed down.
struct Temperatures {
    float cpu_celsius;
    float gpu_celsius;
};

Temperatures settled_temperatures(const Condition& condition) {
    const Build& build = condition.build;
    const bool is_dusty = condition.faults[Dust];
    // From back to front the air fights the cooler's fan, and brings in what the card and the supply have blown out.
    const float usefulness = build.flips.front && build.flips.rear ? 0.75f : 1;
    const float airflow =
        airflow_of(build) * usefulness * (is_dusty ? 0.7f : 1) * (condition.faults[SnaggedFan] ? 0.35f : 1);
    const float watts = build.picks.cpu().watts + build.picks.gpu().watts;
    const float air_celsius = room_celsius + std::max(0.0f, 1 - airflow / enough_cfm) * watts / 9;
    const auto heat = [&](Part part) { return load_of(part, build).value_or(0) * relief_in(airflow); };

    const float cpu_heat = heat(Processor) * paste_resistance(condition) * (is_dusty ? 1.55f : 1);
    // Past its rating a cooler is saturated, and the temperature climbs steeply.
    const float overload = std::max(0.0f, cpu_heat / relief_in(rated_cfm) - 1);
    return {air_celsius + celsius_per_heat * cpu_heat + 240 * overload,
            air_celsius + celsius_per_heat * heat(Card) * (is_dusty ? 1.3f : 1)};
}

int percent_kept(float celsius, float limit_celsius) {
    return celsius < limit_celsius ? 100 : std::max(40, 80 - static_cast<int>(celsius - limit_celsius) / 4);
}

float fan_speed_at(float celsius) { return std::clamp((celsius - 35) / 55, 0.25f, 1.0f); }

/// Sound adds up as power, and a fan's goes with the 2.5th power of its speed.
float sound_power(float full_dba, float speed = 1) {
    return portable::pow(10, full_dba / 10) * portable::pow(speed, 2.5f);
}

float noise_of(const Condition& condition, const Reading& reading) {
    const Picks& picks = condition.build.picks;
    const float supply_fan =
        std::min(1.0f, static_cast<float>(picks.cpu().watts + picks.gpu().watts) / picks.psu().watts);
    const float power = sound_power(room_dba) + sound_power(picks.cooler().noise_dba, reading.cpu_fan) +
                        sound_power(picks.gpu().noise_dba, reading.card_fan) +
                        sound_power(picks.fan().noise_dba, reading.case_fans) * (condition.faults[SnaggedFan] ? 1 : 2) +
                        sound_power(picks.psu().noise_dba, supply_fan) +
                        (condition.faults[WornFan] ? sound_power(rattle_dba) : 0);
    return 10 * portable::log(power) / portable::log(10);
}

}  // namespace

Reading reading_at(const Condition& condition, float seconds) {
    const Temperatures settled = settled_temperatures(condition);
    const float left = 1 - std::clamp(seconds / stress_test_s, 0.0f, 1.0f);
    const auto warmed = [&](float celsius) { return celsius + (idle_celsius - celsius) * left * left * left; };
    const float cpu = warmed(settled.cpu_celsius);
    const float gpu = warmed(settled.gpu_celsius);

    // A CPU that waits for its memory is slower too.
    const bool is_short_of_memory = condition.build.memory_gigabytes() < 16;
    const int memory_percent = 100 - (condition.is_single_channel ? 25 : 0) - (is_short_of_memory ? 25 : 0);
    const Speeds speeds{percent_kept(cpu, cpu_limit_celsius) * memory_percent / 100,
                        percent_kept(gpu, gpu_limit_celsius)};
    Reading reading{.cpu_celsius = std::min(cpu, cpu_limit_celsius),
                    .gpu_celsius = std::min(gpu, gpu_limit_celsius),
                    .fps = estimate(condition.build.picks, genres[2], resolutions[1], speeds).fps,
                    .is_throttling = cpu >= cpu_limit_celsius || gpu >= gpu_limit_celsius,
                    .cpu_fan = fan_speed_at(cpu),
                    .card_fan = fan_speed_at(gpu),
                    .case_fans = fan_speed_at(std::max(cpu, gpu))};
    reading.noise_dba = noise_of(condition, reading);
    return reading;
}

std::string workmanship_text(const Condition& condition) {
    std::string text;
    const auto note = [&](bool is_so, const char* sentence) {
        if (is_so) append_spaced(text, sentence);
    };
    note(condition.paste < min_good_paste && !condition.faults[NoPaste],
         "The paste is too thin to cover the CPU, so it runs hotter.");
    note(condition.paste > max_good_paste, "There is paste to spare, which is messy but costs only a degree or so.");
    note(condition.is_single_channel, "Both sticks are on one channel, which slows the CPU.");
    note(condition.build.flips.front != condition.build.flips.rear,
         "The two fans blow against each other, so warm air stays in the case.");
    note(condition.build.flips.front && condition.build.flips.rear,
         "Both fans are backwards, so they fight the CPU’s cooler.");
    return text;
}

}  // namespace yard::pc
