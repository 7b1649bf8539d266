#include "games/rod/online/verifier.h"

#include "games/rod/sim/garage.h"
#include "games/rod/sim/lap.h"

namespace yard::rod {
namespace {

class LapInRod final : public checker::Level {
public:
    explicit LapInRod(hotrod::Build build) : build_(std::move(build)) {}

    [[nodiscard]] std::uint64_t fingerprint() const override { return layout_fingerprint(); }

    [[nodiscard]] Result<checker::Rerun> rerun(const Replay& replay) const override {
        if (!simulation.is_current(replay, fingerprint()))
            return failure("The lap is from another version of the game.");
        const Replay run = drive_again(build_, replay).replay;
        return checker::Rerun{run, run.as_ghost(run.track), run.outcome.steps};
    }

private:
    hotrod::Build build_;
};

checker::Checked<std::unique_ptr<checker::Level>> load_rod(std::string_view code) {
    const Result<hotrod::Build> build = hotrod::build_from(code);
    if (!build) return checker::refusal(checker::Fault::Unreadable, "The rod is refused. " + build.error());
    if (!Garage(*build).assembly().is_gate_open())
        return checker::refusal(checker::Fault::Unacceptable, "The rod lacks a part that it needs.");
    return std::make_unique<LapInRod>(*build);
}

}  // namespace

const checker::Verifier verifier{
    .game = simulation.game,
    .simulation_version = simulation_version,
    .steps_per_second = steps_per_second,
    .rank_by = checker::RankBy::Time,
    .built_in_levels = [](const checker::SiteFiles& /*site*/) { return std::vector<checker::BuiltInLevel>(); },
    .load_level = load_rod,
    .significant_inputs = checker::driving_inputs};

}  // namespace yard::rod
