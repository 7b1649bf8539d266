// power_sequence.h: what a machine is doing at each moment after its button is pressed. Its picture, its sound and its
// readout all follow this.
#pragma once

#include "games/pc/sim/startup.h"
#include "games/pc/sim/stress_test.h"

namespace yard::pc {

/// The board has checked its parts by now. It beeps, and the monitor wakes.
inline constexpr float wake_s = 1.4f;
inline constexpr float test_start_s = wake_s + post_s;

/// In the order in which they start.
inline constexpr std::array parts_with_fans{FanRear, FanFront, CpuCooler, Card};

enum class Screen : std::uint8_t { Off, NoSignal, Firmware, StressTest };

struct Activity {
    bool has_power = false;
    DebugLight light = DebugLight::None;
    /// The shares of full speed that they are driven at, by parts_with_fans.
    std::array<float, parts_with_fans.size()> fans{};
    bool rattles = false;
    Screen screen = Screen::Off;
    int lines = 0;     ///< How many of the boot lines have been printed.
    float test_s = 0;  ///< How much of the stress test has run.
    Reading reading;
    bool is_over = false;  ///< Nothing changes from here on.
};

class PowerSequence {
public:
    explicit PowerSequence(const Condition& condition);

    /// So long after the press.
    [[nodiscard]] Activity at(float seconds) const;

    [[nodiscard]] const Condition& condition() const { return condition_; }
    [[nodiscard]] const std::vector<std::string>& lines() const { return lines_; }
    /// What is seen to be wrong by the end, and which debug light is on. Empty if nothing is.
    [[nodiscard]] std::string symptom() const;

private:
    void drive_fans(Activity& activity, float seconds) const;

    Condition condition_;
    Startup startup_;
    std::vector<std::string> lines_;
};

}  // namespace yard::pc
