#include "games/pc/career/terms.h"

#include <algorithm>
#include <cmath>

#include "engine/core/text.h"
#include "games/pc/sim/stress_test.h"

namespace yard::pc {

std::string Figures::text() const {
    return printed("%d fps, %d dBA, CPU %d °C, card %d °C", fps, noise_dba, cpu_celsius, gpu_celsius);
}

Figures figures_of(const Condition& condition) {
    const Reading reading = reading_at(condition, stress_test_s);
    const auto rounded = [](float figure) { return static_cast<int>(std::lround(figure)); };
    return {reading.fps, rounded(reading.noise_dba), rounded(reading.cpu_celsius), rounded(reading.gpu_celsius),
            reading.is_throttling};
}

bool are_met(const Requirements& requirements) {
    return std::ranges::all_of(requirements, [](const Requirement& one) { return one.verdict == Verdict::Met; });
}

Requirements check(const Terms& terms, const Build& build, const std::optional<Figures>& figures) {
    enum Bound : std::uint8_t { Least, Most };
    Requirements all;
    const auto add = [&](const char* what, Bound bound, int limit, const char* unit, std::optional<int> found) {
        if (limit == 0) return;
        const std::string text = printed("%s: at %s %d %s", what, bound == Most ? "most" : "least", limit, unit);
        if (!found) {
            all.push_back({text, Verdict::Untested});
            return;
        }
        const bool is_met = bound == Most ? *found <= limit : *found >= limit;
        all.push_back({text, verdict_of(is_met), printed("%d %s", *found, unit)});
    };
    const auto measured = [&](int figure) { return figures ? std::optional(figure) : std::nullopt; };
    const Figures shown = figures.value_or(Figures{});
    add("Frame rate", Least, terms.min_fps, "fps", measured(shown.fps));
    add("Noise", Most, terms.max_noise_dba, "dBA", measured(shown.noise_dba));
    add("CPU and card", Most, terms.max_celsius, "°C", measured(shown.celsius()));
    add("Memory", Least, terms.min_memory_gb, "GB", build.memory_gigabytes());
    add("Storage, on both drives", Least, terms.min_storage_gb, "GB", storage_gb(build.picks));
    if (terms.max_case != BoardSize::Atx) {
        const BoardSize size = build.picks.enclosure().max_board;
        all.push_back({printed("Case: no bigger than %s", name_of(terms.max_case)), verdict_of(size <= terms.max_case),
                       name_of(size)});
    }
    return all;
}

}  // namespace yard::pc
