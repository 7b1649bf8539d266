#include "games/rc/online/verifier.h"

#include "games/rc/sim/runs.h"
#include "games/rc/sim/shop/shop.h"

namespace yard::rc {
namespace {

class ShopChallenge final : public checker::Level {
public:
    explicit ShopChallenge(Mode mode) : mode_(mode) {}

    [[nodiscard]] std::uint64_t fingerprint() const override { return fingerprint_of(shop().venue, mode_); }

    [[nodiscard]] Result<checker::Rerun> rerun(const Replay& replay) const override {
        return run_again(shop().venue, mode_, replay).transform([](const Replay& run) {
            return checker::Rerun{run, ghost_of(run), run.outcome.steps};
        });
    }

private:
    Mode mode_;
};

std::vector<checker::BuiltInLevel> shop_challenges(const checker::SiteFiles& /*site*/) {
    std::vector<checker::BuiltInLevel> levels;
    for (const Rules& rules : all_rules()) {
        const std::string id(rules.id);
        if (rules.is_shop_challenge()) levels.push_back({"rc/" + id, fingerprint_of(shop().venue, rules.mode), id});
    }
    return levels;
}

checker::Checked<std::unique_ptr<checker::Level>> load_challenge(std::string_view id) {
    if (const std::optional<Mode> mode = mode_named(id)) return std::make_unique<ShopChallenge>(*mode);
    return checker::refusal(checker::Fault::Unacceptable, "There is no such challenge.");
}

}  // namespace

const checker::Verifier verifier{.game = "rc",
                                 .simulation_version = simulation_version,
                                 .steps_per_second = steps_per_second,
                                 .rank_by = checker::RankBy::Time,
                                 .built_in_levels = shop_challenges,
                                 .load_level = load_challenge,
                                 .significant_inputs = checker::driving_inputs};

}  // namespace yard::rc
