#include "games/pc/sim/bests.h"

#include "engine/core/text.h"
#include "engine/play/record.h"

namespace yard::pc {
namespace {

std::string mode_and_tier(const Setup& setup) {
    return printed("%s.%s", facts_of(setup.mode).id, facts_of(setup.tier).id);
}

}  // namespace

std::string best_id_of(const Setup& setup) {
    return setup.mode == Mode::Brief ? mode_and_tier(setup) + '.' + briefs[setup.brief].id : mode_and_tier(setup);
}

std::vector<BestCategory> best_categories(const Setup& playing) {
    std::vector<BestCategory> all;
    for (std::size_t mode = 0; mode < mode_facts.size(); ++mode) {
        for (std::size_t tier = 0; tier < tier_facts.size(); ++tier) {
            Setup setup{static_cast<Mode>(mode), static_cast<Tier>(tier)};
            if (!setup.is_timed() || !setup.is_offered()) continue;
            const bool has_clients = setup.mode == Mode::Brief;
            for (; setup.brief < (has_clients ? briefs.size() : 1); ++setup.brief)
                all.push_back({best_id_of(setup), setup.name(), best_id_of(setup) == best_id_of(playing)});
            if (!has_clients) continue;
            all.push_back({mode_and_tier(setup),
                           printed("%s, %s, client not recorded", mode_facts[mode].name, tier_facts[tier].name),
                           mode_and_tier(setup) == mode_and_tier(playing)});
        }
    }
    return all;
}

bool is_new_best(const Round& round, std::optional<Score> best) {
    const std::optional<Outcome> outcome = round.outcome();
    return outcome && keep_best(best, outcome->score, &Score::beats) != RecordChange::None;
}

}  // namespace yard::pc
