#include "games/rc/track/section_grid.h"

#include <numeric>

namespace yard::rc {

SectionGrid::SectionGrid(std::span<const Section> sections) {
    const auto each_entry = [&](const auto& visitor) {
        for (std::uint32_t index = 0; index < sections.size(); ++index) {
            if (sections[index].is_last) continue;
            Bounds box;
            for (const Section& end : sections.subspan(index, 2)) {
                const float reach_m = end.half_width_m + (end.ground == Section::Ground::Track ? 0 : floor_margin_m);
                for (const float way : Section::sides) box.include(end.at(way * reach_m));
            }
            constexpr float padding_m = 0.6f;
            each_cell({box.min - padding_m, box.max + padding_m},
                      [&](glm::ivec2 cell) { visitor(number_of(cell), index); });
        }
    };
    // A counting sort. Each start is kept one place late, and filling its cell moves it on to be the next one's.
    each_entry([&](std::size_t cell, std::uint32_t) { ++starts_[cell + 2]; });
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    sections_.resize(starts_.back());
    each_entry([&](std::size_t cell, std::uint32_t section) { sections_[starts_[cell + 1]++] = section; });
}

}  // namespace yard::rc
