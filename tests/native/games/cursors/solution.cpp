#include "games/cursors/solution.h"

#include <sstream>
#include <stdexcept>

#include "engine/core/random.h"
#include "engine/core/text.h"
#include "support/files.h"

namespace yard::cursors::test {
namespace {

constexpr float max_jitter_px = 8;
constexpr std::uint32_t max_extra_ticks = 3;

/// Leaves the stream failed if the next word is not one.
template <class Value>
Value next(std::istream& words) {
    Value value{};
    words >> value;
    return value;
}

Vec2 next_point(std::istream& words) { return Vec2{next<float>(words), next<float>(words)}; }

std::optional<Step> next_step(std::istream& words) {
    const auto verb = next<std::string>(words);
    if (verb == "wait") {
        const int ticks = next<int>(words);
        if (ticks < 0) return std::nullopt;
        return WaitStep{static_cast<std::uint32_t>(ticks)};
    }
    const auto hand = next<std::size_t>(words);
    if (hand >= hand_count) return std::nullopt;
    if (verb == "point") return PointStep{hand, next_point(words)};
    if (verb == "release") return ReleaseStep{hand};
    if (verb != "grab") return std::nullopt;
    const auto kind = next<std::string>(words);
    const auto index = next<std::uint32_t>(words);
    if (kind == "body") return GrabStep{hand, {Target::Kind::Body, index}, next_point(words)};
    if (kind == "wire") return GrabStep{hand, {Target::Kind::WireEnd, index}};
    return std::nullopt;
}

Vec2 press_of(const GrabStep& grab, const Snapshot& now) {
    if (grab.target.kind == Target::Kind::Body) return now.bodies.at(grab.target.index).to_world(grab.local);
    return now.wire_ends.at(grab.target.index).position + grab.local;
}

}  // namespace

Result<Solution> parse_solution(const std::string& text) {
    Solution solution;
    std::istringstream lines(text);
    std::string line;
    for (int number = 1; std::getline(lines, line); ++number) {
        const std::string instruction = line.substr(0, line.find('#'));
        if (is_blank(instruction)) continue;
        std::istringstream words(instruction);
        const std::optional<Step> step = next_step(words);
        if (!step || words.fail() || !next<std::string>(words).empty()) {
            return failure(printed("Line %d is not an instruction: %s", number, in_quotes(line).c_str()));
        }
        solution.push_back(*step);
    }
    return solution;
}

Solution solution_of(std::uint32_t level) {
    for (const auto& file : std::filesystem::directory_iterator(yard::test::checkout / "tests/fixtures/cursors")) {
        if (!file.path().filename().string().starts_with(printed("%02u-", level))) continue;
        const Result<Solution> solution = parse_solution(yard::test::read_file(file.path()));
        if (!solution) throw std::runtime_error(file.path().string() + ": " + solution.error());
        return *solution;
    }
    throw std::runtime_error(printed("Level %u has no solution.", level));
}

Solution jittered(Solution solution, std::uint64_t seed) {
    Random random(seed);
    const auto slip = [&] {
        return Vec2{random.between(-max_jitter_px, max_jitter_px), random.between(-max_jitter_px, max_jitter_px)};
    };
    for (Step& step : solution) {
        if (auto* grab = std::get_if<GrabStep>(&step)) grab->local += slip();
        if (auto* point = std::get_if<PointStep>(&step)) point->pointer += slip();
        if (auto* wait = std::get_if<WaitStep>(&step)) wait->ticks += random.below(max_extra_ticks + 1);
    }
    return solution;
}

std::optional<std::uint32_t> play(const Solution& solution, Team& team) {
    std::uint32_t ticks = 0;
    for (const Step& step : solution) {
        if (const auto* grab = std::get_if<GrabStep>(&step)) {
            team.grab(grab->hand, grab->target, press_of(*grab, team.now()));
        } else if (const auto* point = std::get_if<PointStep>(&step)) {
            team.point(point->hand, point->pointer);
        } else if (const auto* release = std::get_if<ReleaseStep>(&step)) {
            team.release(release->hand);
        } else {
            for (std::uint32_t left = std::get<WaitStep>(step).ticks; left > 0; --left) {
                team.tick();
                ++ticks;
                if (team.now().is_complete) return ticks;
            }
        }
    }
    return std::nullopt;
}

}  // namespace yard::cursors::test
