#include "games/pc/sim/performance.h"

#include <algorithm>
#include <cmath>

#include "engine/core/text.h"

namespace yard::pc {
namespace {

constexpr float stick_watts = 4;

float board_watts(const Picks& picks) { return 8 + 0.12f * picks.cpu().watts; }

float wasted_watts(const Build& build) {
    const Picks& picks = build.picks;
    const float drawn = picks.cpu().watts + picks.gpu().watts + board_watts(picks) + stick_watts * build.sticks() +
                        picks.nvme().watts + picks.ssd().watts;
    return drawn * (1 / picks.psu().efficiency - 1);
}

/// Its watts over the most that it can shed.
std::optional<float> load_of(Part part, const Build& build) {
    const Picks& picks = build.picks;
    if (is_stick(part) && build.has(part)) return stick_watts / 8;
    switch (part) {
        case Processor:
        case CpuCooler: return static_cast<float>(picks.cpu().watts) / picks.cooler().rated_watts;
        case Card: return picks.gpu().watts / 450.0f;
        case Board: return board_watts(picks) / 40;
        case NvmeDrive: return picks.nvme().watts / 12.0f;
        case SataDrive: return picks.ssd().watts / 8.0f;
        case Supply: return wasted_watts(build) / 80;
        default: return std::nullopt;
    }
}

}  // namespace

const char* Estimate::verdict() const {
    if (fps < 30) return "struggles";
    if (fps < 60) return "playable";
    return fps < 120 ? "smooth" : "fast";
}

Estimate estimate(const Picks& picks, const Genre& genre, const Resolution& resolution) {
    // Over one denominator, so that a tie is a tie and a half rounds up.
    const int denominator = 100 * resolution.cost_tenths;
    const int by_cpu = picks.cpu().score * genre.cpu_fps * resolution.cost_tenths;
    const int by_gpu = picks.gpu().score * genre.gpu_fps * 10;
    return {std::max(1, (std::min(by_cpu, by_gpu) + denominator / 2) / denominator), by_cpu <= by_gpu};
}

float airflow_of(const Build& build) {
    const int intakes = int{!build.flips.front} + int{build.flips.rear};
    const int exhausts = 2 - intakes;
    return build.picks.fan().cfm * (std::min(intakes, exhausts) + 0.35f * std::abs(intakes - exhausts));
}

std::optional<float> heat_of(Part part, const Build& build) {
    const float airflow = airflow_of(build);
    const float relief = 1 - 0.35f * airflow / (airflow + 60);
    return load_of(part, build).transform([&](float load) {
        return std::min(load * relief, 1.0f) * (part == CpuCooler ? 0.9f : 1);
    });
}

std::vector<std::string> boot_lines(const Build& build) {
    const Picks& picks = build.picks;
    const auto celsius = [&](Part part) {
        return static_cast<int>(std::round(25 + 55 * heat_of(part, build).value_or(0)));
    };
    const Estimate result = estimate(picks, genres[2], resolutions[1]);
    return {
        printed("%s firmware %d.04", picks.board().name, picks.board().max_cpu_generation),
        printed("CPU: %s, %d cores", picks.cpu().name, picks.cpu().cores),
        printed("Memory: %d MB OK", build.memory_gigabytes() * 1024),
        printed("Graphics: %s, %d GB", picks.gpu().name, picks.gpu().gigabytes),
        printed("Boot drive: %s, %d GB", picks.nvme().name, picks.nvme().gigabytes),
        "Fans: front, rear, CPU and card all turning",
        printed("Temperatures: CPU %d °C, GPU %d °C", celsius(Processor), celsius(Card)),
        "Benchmark: open world at 1440p…",
        printed("Result: %d fps, %s", result.fps, result.verdict()),
        "Ready.",
    };
}

}  // namespace yard::pc
