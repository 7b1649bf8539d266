#include "games/pc/sim/modes.h"

#include <climits>
#include <cmath>

#include "engine/core/numerals.h"
#include "engine/core/text.h"

namespace yard::pc {
namespace {

Star clean_star(const Setup& setup, int mistakes, int assists) {
    if (assists > max_clean_assists)
        return {false,
                printed("Helped: Next step was used %d times, and this star allows %d.", assists, max_clean_assists)};
    if (mistakes == 0) return {true, "Clean: no mistakes."};
    const std::string count = counted(mistakes, "mistake");
    if (setup.is_gentle()) return {true, "Forgiven: " + count + ", which this tier does not count."};
    return {false, "Not clean: " + count + "."};
}

Star time_star(const Setup& setup, int seconds, int added_s) {
    const bool is_in_time = seconds <= setup.par_s();
    const std::string added = added_s > 0 ? printed(", with %d s for mistakes", added_s) : "";
    return {is_in_time, printed("%s par: %s against %s%s.", is_in_time ? "Within" : "Over", clock_text(seconds).c_str(),
                                clock_text(setup.par_s()).c_str(), added.c_str())};
}

Star budget_star(const Setup& setup, const Build& build) {
    if (setup.mode != Mode::Brief) return {true, "Budget: there is none to break in this mode."};
    const int left = briefs[setup.brief].budget - build.total();
    if (left >= 0) return {true, "Within budget, with " + dollars(left) + " left."};
    const bool is_forgiven = setup.tier == Tier::Easy;
    return {is_forgiven, "Over budget by " + dollars(-left) + (is_forgiven ? ", which this tier forgives." : ".")};
}

}  // namespace

std::vector<Need> Brief::needs(const Build& build) const {
    const Picks& picks = build.picks;
    std::vector<Need> list;
    const auto at_least = [&](int wanted, int has, const char* what) {
        list.push_back({printed("At least %d %s (now %d)", wanted, what, has), has >= wanted});
    };
    at_least(cores, picks.cpu().cores, "cores");
    at_least(gpu_watts, picks.gpu().watts, "W of graphics card");
    at_least(ram_gigabytes, build.memory_gigabytes(), "GB of memory");
    at_least(storage_gigabytes, picks.nvme().gigabytes + picks.ssd().gigabytes, "GB of storage");
    if (needs_small_case) list.push_back({"The ITX case", picks.enclosure().max_board == BoardSize::Itx});
    return list;
}

int Setup::par_s() const {
    return ((mode == Mode::Brief ? briefs[brief].par_s : facts_of(mode).par_s) * facts_of(tier).par_percent + 50) / 100;
}

std::string Setup::name() const {
    const std::string text = printed("%s, %s", facts_of(mode).name, facts_of(tier).name);
    return mode == Mode::Brief ? text + ", " + briefs[brief].name : text;
}

std::string Setup::tier_blurb() const {
    const TierFacts& facts = facts_of(tier);
    std::string text;
    if (mode == Mode::WontBoot) {
        constexpr std::array clues{"with the beeps explained", "with symptoms and beeps", "with only beeps to go on",
                                   "with only beeps to go on"};
        text = counted(facts.faults, "fault") + ", " + clues[std::to_underlying(tier)] + '.';
    } else if (tier == Tier::Easy) {
        text = "Every possible slot glows, and anywhere on the case will do.";
    } else {
        text =
            is_gentle() ? "The next slot glows, and refusals say why." : "Nothing glows, and refusals do not say why.";
    }
    if (!is_timed()) return text;
    if (facts.seconds_per_mistake > 0) text += printed(" A mistake adds %d s.", facts.seconds_per_mistake);
    if (!is_gentle()) text += " Any mistake loses a star, and help costs time.";
    if (!is_gentle() && mode == Mode::Brief) text += " One rule is left off the sheet.";
    return text;
}

std::string Score::stars_text() const { return printed("%d of %d stars", stars, max_stars); }
std::string Score::text() const { return stars_text() + " in " + clock_text(seconds); }

std::optional<Score> score_from(double stars, double seconds) {
    const auto is_whole = [](double value, double most) {
        return value >= 0 && value <= most && value == std::floor(value);
    };
    if (!is_whole(stars, max_stars) || !is_whole(seconds, INT_MAX)) return std::nullopt;
    return Score{static_cast<int>(stars), static_cast<int>(seconds)};
}

Outcome outcome_of(const Setup& setup, const Build& build, double seconds, int mistakes, int assists) {
    const int added_s = mistakes * facts_of(setup.tier).seconds_per_mistake;
    const int scored_s = static_cast<int>(std::round(seconds)) + added_s;
    Outcome outcome{
        {0, scored_s},
        {clean_star(setup, mistakes, assists), time_star(setup, scored_s, added_s), budget_star(setup, build)}};
    for (const Star& star : outcome.stars) outcome.score.stars += int{star.is_earned};
    return outcome;
}

}  // namespace yard::pc
