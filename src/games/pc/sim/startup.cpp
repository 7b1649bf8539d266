#include "games/pc/sim/startup.h"

#include <cmath>

#include "engine/core/text.h"
#include "games/pc/sim/performance.h"
#include "games/pc/sim/rules.h"
#include "games/pc/sim/stress_test.h"

namespace yard::pc {
namespace {

Startup startup_with(const Fault& signs, std::optional<FaultId> cause) {
    return {signs.halt, signs.light, signs.beeps, signs.symptom, cause};
}

/// A part that is too big for its place never gets as far as being switched on.
std::optional<Startup> startup_against(Rule broken) {
    switch (broken) {
        case Rule::CpuSocket:
        case Rule::Bios: return Startup{Halt::NoPost, DebugLight::Cpu, "", "The fans run, but there is no picture."};
        case Rule::Memory: return startup_with(all_faults()[WrongStick], std::nullopt);
        case Rule::Psu:
            return Startup{Halt::CutsOut, DebugLight::None, "",
                           "It starts, and dies without a sound as soon as the card works hard."};
        default: return std::nullopt;
    }
}

}  // namespace

Startup startup_of(const Condition& condition) {
    std::optional<Startup> first;
    const auto consider = [&](const Startup& other) {
        if (!first || std::pair(other.halt, other.light) < std::pair(first->halt, first->light)) first = other;
    };
    for (const Fault& fault : all_faults()) {
        if (condition.faults[fault.id()]) consider(startup_with(fault, fault.id()));
    }
    for (const Finding& finding : judge(condition.build)) {
        const std::optional<Startup> startup = startup_against(finding.rule);
        if (startup && finding.severity == Severity::Block) consider(*startup);
    }
    return first.value_or(Startup{});
}

std::vector<std::string> boot_lines(const Condition& condition) {
    const Halt halt = startup_of(condition).halt;
    if (halt < Halt::NoBoot) return {};
    const Picks& picks = condition.build.picks;
    std::vector lines{
        printed("%s firmware %d.04", picks.board().name, picks.board().max_cpu_generation),
        printed("CPU: %s, %d cores", picks.cpu().name, picks.cpu().cores),
        printed("Memory: %d MB OK%s", condition.build.memory_gigabytes() * 1024,
                condition.is_single_channel ? ", on one channel" : ""),
        printed("Graphics: %s, %d GB", picks.gpu().name, picks.gpu().gigabytes),
    };
    if (halt == Halt::NoBoot) {
        lines.emplace_back("No boot drive found.");
        return lines;
    }
    const Reading reading = reading_at(condition, stress_test_s);
    lines.push_back(printed("Boot drive: %s, %d GB%s", picks.nvme().name, picks.nvme().gigabytes,
                            condition.faults[LooseDriveLead] ? "; no SATA drive" : ""));
    lines.emplace_back(condition.faults[SnaggedFan] ? "Fans: the front one is not turning"
                                                    : "Fans: front, rear, CPU and card all turning");
    if (halt == Halt::CutsOut) return lines;
    lines.push_back(printed("Temperatures: CPU %ld °C, GPU %ld °C", std::lround(reading.cpu_celsius),
                            std::lround(reading.gpu_celsius)));
    lines.emplace_back("Benchmark: open world at 1440p…");
    lines.push_back(printed("Result: %d fps, %s", reading.fps, Estimate{reading.fps, false}.verdict()));
    lines.emplace_back("Ready.");
    return lines;
}

}  // namespace yard::pc
