#include "games/pc/sim/performance.h"

#include <algorithm>
#include <cmath>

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

}  // namespace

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

const char* Estimate::verdict() const {
    if (fps < 30) return "struggles";
    if (fps < 60) return "playable";
    return fps < 120 ? "smooth" : "fast";
}

Estimate estimate(const Picks& picks, const Genre& genre, const Resolution& resolution, const Speeds& speeds) {
    // Over one denominator, so that a tie is a tie and a half rounds up.
    const int denominator = 100 * 100 * resolution.cost_tenths;
    const int by_cpu = picks.cpu().score * speeds.cpu_percent * genre.cpu_fps * resolution.cost_tenths;
    const int by_gpu = picks.gpu().score * speeds.gpu_percent * genre.gpu_fps * 10;
    return {std::max(1, (std::min(by_cpu, by_gpu) + denominator / 2) / denominator), by_cpu <= by_gpu};
}

float airflow_of(const Build& build) {
    const int intakes = int{!build.flips.front} + int{build.flips.rear};
    const int exhausts = 2 - intakes;
    return build.picks.fan().cfm * (std::min(intakes, exhausts) + 0.35f * std::abs(intakes - exhausts));
}

std::optional<float> heat_of(Part part, const Build& build) {
    const float relief = relief_in(airflow_of(build));
    return load_of(part, build).transform([&](float load) {
        return std::min(load * relief, 1.0f) * (part == CpuCooler ? 0.9f : 1);
    });
}

}  // namespace yard::pc
