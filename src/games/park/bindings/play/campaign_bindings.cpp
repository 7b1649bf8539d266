// The campaign as the menus see it.
#include <ranges>

#include "engine/bindings/js.h"
#include "games/park/sim/campaign.h"

namespace yard::park {
namespace {

struct LevelProgress {
    js::Text id;
    std::optional<int> best;
    int stars;
    bool can_improve;
    bool is_open;
    std::optional<std::size_t> next;
};

struct Progress {
    js::Array<LevelProgress> levels;
    js::Array<TierProgress> tiers;
    TierProgress totals;
    int recommended;
};

Progress progress_of(const Campaign& campaign) {
    const auto level = [&](std::size_t index) {
        return LevelProgress{campaign.levels()[index].id, campaign.best(index),    campaign.stars(index),
                             campaign.can_improve(index), campaign.is_open(index), campaign.next_open_after(index)};
    };
    const auto tier = [&](std::size_t index) { return campaign.progress(static_cast<maps::Difficulty>(index)); };
    return {js::array_of(std::views::iota(0UZ, campaign.levels().size()), level),
            js::array_of(std::views::iota(0UZ, maps::difficulty_names.size()), tier), campaign.totals(),
            static_cast<int>(campaign.recommended())};
}

Result<void> add(Campaign& campaign, std::string id, std::string file, int tier, int order, std::string fingerprint) {
    return campaign.add(
        {std::move(id), std::move(file), static_cast<maps::Difficulty>(tier), order, std::move(fingerprint)});
}

}  // namespace

EMSCRIPTEN_BINDINGS(campaign) {
    emscripten::class_<Campaign>("Campaign")
        .constructor()
        .function("add(id, fileName, tier, order, fingerprint)", js::adapt<add>)
        .function("merge(save)", js::adapt<&Campaign::merge>)
        .function("save", &Campaign::save)
        .function("progress", js::adapt<progress_of>);
}

}  // namespace yard::park
