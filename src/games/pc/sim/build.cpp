#include "games/pc/sim/build.h"

#include "engine/core/numerals.h"

namespace yard::pc {

Build Build::with(Kind kind, std::size_t index) const {
    const bool is_new_kit = kind == Kind::Ram && index != picks[kind];
    return {picks.with(kind, index), flips, is_new_kit ? PartSet() : left_out};
}

int Build::price_of(Kind kind) const {
    const int listed = picks.listing(kind).price;
    if (kind == Kind::Ram) return (listed * sticks() + picks.ram().sticks / 2) / picks.ram().sticks;
    return kind == Kind::Fan ? 2 * listed : listed;
}

int Build::total() const {
    int sum = 0;
    for (const Kind kind : all_kinds) sum += price_of(kind);
    return sum;
}

std::string left_out_text(const Build& build) {
    return printed("With %s left out, it has %d GB.", counted(sticks_in(build.left_out), "stick").c_str(),
                   build.memory_gigabytes());
}

std::string ShareLink::query() const {
    return "?b=" + code + (flip.empty() ? "" : "&flip=" + flip) + (empty.empty() ? "" : "&empty=" + empty);
}

ShareLink link_to(const Build& build) {
    return {code_of(build.picks), std::array{"", "front", "rear", "both"}[build.flips.front + 2 * build.flips.rear],
            std::array{"", "1", "3", "13"}[build.left_out[Ram1] + 2 * build.left_out[Ram3]]};
}

Build build_from(const ShareLink& link) {
    Build build{picks_from(link.code),
                {link.flip == "front" || link.flip == "both", link.flip == "rear" || link.flip == "both"}};
    build.left_out[Ram1] = build.has(Ram1) && (link.empty == "1" || link.empty == "13");
    build.left_out[Ram3] = build.has(Ram3) && (link.empty == "3" || link.empty == "13");
    return build;
}

}  // namespace yard::pc
