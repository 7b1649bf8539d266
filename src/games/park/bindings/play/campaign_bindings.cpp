// The campaign as the menus see it.
#include <ranges>

#include "engine/bindings/js.h"
#include "games/park/sim/campaign.h"

namespace yard::park {
namespace {

using Levels = js::Typed<"LevelProgress[]">;
using Tiers = js::Typed<"TierProgress[]">;

struct LevelProgress {
    js::Text id;
    js::MaybeNumber best;
    int stars;
    bool can_improve;
    bool is_open;
    js::MaybeNumber next;
};

struct Progress {
    Levels levels;
    Tiers tiers;
    TierProgress totals;
    int recommended;
};

Progress progress_of(const Campaign& campaign) {
    const auto level = [&](std::size_t index) {
        return LevelProgress{js::text(campaign.levels()[index].id),
                             js::maybe(campaign.best(index)),
                             campaign.stars(index),
                             campaign.can_improve(index),
                             campaign.is_open(index),
                             js::maybe(campaign.next_open_after(index))};
    };
    const auto tier = [&](std::size_t index) { return campaign.progress(static_cast<maps::Difficulty>(index)); };
    return {js::array_of(std::views::iota(0UZ, campaign.levels().size()), level),
            js::array_of(std::views::iota(0UZ, maps::difficulty_names.size()), tier), campaign.totals(),
            static_cast<int>(campaign.recommended())};
}

js::Fault add(Campaign& campaign, std::string id, std::string file, int tier, int order, std::string fingerprint) {
    return js::fault_of(campaign.add(
        {std::move(id), std::move(file), static_cast<maps::Difficulty>(tier), order, std::move(fingerprint)}));
}

}  // namespace

EMSCRIPTEN_BINDINGS(campaign) {
    js::declare<Levels, Tiers>();

    emscripten::value_object<LevelProgress>("LevelProgress")
        .field("id", &LevelProgress::id)
        .field("best", &LevelProgress::best)
        .field("stars", &LevelProgress::stars)
        .field("canImprove", &LevelProgress::can_improve)
        .field("isOpen", &LevelProgress::is_open)
        .field("next", &LevelProgress::next);
    emscripten::value_object<TierProgress>("TierProgress")
        .field("levels", &TierProgress::levels)
        .field("stars", &TierProgress::stars)
        .field("cleared", &TierProgress::cleared)
        .field("mostStars", &TierProgress::most_stars)
        .field("starsMissing", &TierProgress::stars_missing)
        .field("starsToOpenNext", &TierProgress::stars_to_open_next)
        .field("isOpen", &TierProgress::is_open);
    emscripten::value_object<Progress>("Progress")
        .field("levels", &Progress::levels)
        .field("tiers", &Progress::tiers)
        .field("totals", &Progress::totals)
        .field("recommended", &Progress::recommended);

    emscripten::class_<Campaign>("Campaign")
        .constructor()
        .function("add(id, fileName, tier, order, fingerprint)", &add)
        .function(
            "merge(save)",
            +[](Campaign& campaign, const std::string& save) { return js::fault_of(campaign.merge(save)); })
        .function("save", &Campaign::save)
        .function("record(level, score)", &Campaign::record)
        .function("progress", &progress_of);
}

}  // namespace yard::park
