#include "games/rc/editor_view/piece_cache.h"

namespace yard::rc::editor {
namespace {

/// Enough for all that dragging one point changes.
constexpr int sections_a_frame = 240;
/// Fitting a section takes far less than meshing it.
constexpr int fitted_for_one = 2;

/// The venue is brighter than in play, so the track needs less of its lamps.
constexpr float lamp_share = 0.35f;

std::span<const Section> sections_at(const TrackLayout& layout, Part part) {
    const std::uint32_t first = section_of(layout, part);
    return std::span(layout.sections).subspan(first, section_of(layout, {part.list, part.index + 1}) - first);
}

}  // namespace

void PieceCache::follow(const TrackLayout& layout) {
    std::vector<Entry> old = std::exchange(entries_, {});
    for (std::size_t strand = 0; strand < layout.strands.size(); ++strand) {
        for (std::size_t piece = 0; piece + 1 < layout.strands[strand].point_sections.size(); ++piece) {
            Entry& entry = entries_.emplace_back(Part{strand, piece}, TrackModels::deck_hash(layout, strand, piece));
            const auto same = std::ranges::find(old, entry.hash, &Entry::hash);
            if (same == old.end()) continue;
            entry.deck = std::exchange(same->deck, std::nullopt);
            entry.fittings = std::move(same->fittings);
        }
    }
}

void PieceCache::build_some(const Analysis& analysis) {
    const TrackLayout& layout = analysis.layout;
    int left = sections_a_frame;
    const auto size_of = [&](const Entry& entry) { return static_cast<int>(sections_at(layout, entry.part).size()); };
    const auto fit = [&](Entry& entry) {
        entry.fittings = models_.fittings_of(layout, entry.part.list, entry.part.index, analysis.solids);
        for (Node& node : entry.fittings) node.brightness *= lamp_share;
        entry.are_fittings_stale = false;
    };
    for (Entry& entry : entries_) {
        if (entry.deck || left <= 0) continue;
        entry.deck = models_.deck_of(layout, entry.part.list, entry.part.index);
        fit(entry);
        left -= size_of(entry);
    }
    for (Entry& entry : entries_) {
        if (!entry.are_fittings_stale || left <= 0) continue;
        fit(entry);
        left -= size_of(entry) / fitted_for_one;
    }
}

bool PieceCache::is_complete() const { return std::ranges::none_of(entries_, &Entry::are_fittings_stale); }

void PieceCache::add_entry(Scene& scene, const TrackLayout& layout, const Entry& entry,
                           const ColourOverlay& overlay) const {
    const std::span<const Section> sections = sections_at(layout, entry.part);
    const bool is_floor = sections.front().ground == Section::Ground::Floor;
    if (entry.deck && !is_floor) scene.frame_nodes.emplace_back(*entry.deck).overlay = overlay;
    scene.frame_nodes.insert(scene.frame_nodes.end(), entry.fittings.begin(), entry.fittings.end());
    if (entry.deck && !is_floor) return;

    // Open floor has one too, since its dashes are too small to see from afar.
    const Colour colour = entry.part.is_on_lap() ? style_.track : style_.shortcut;
    for (const Section& section : sections) {
        const Vec3 half_step = ((&section + 1)->centre - section.centre) / 2.0f;
        scene.sprites.push_back({.centre = section.at(0, 0.06f) + half_step,
                                 .across = section.left * section.half_width_m,
                                 .along = half_step,
                                 .colour = blend(colour, overlay.colour, overlay.albedo_mix),
                                 .opacity = is_floor ? 0.35f : 1,
                                 .shape = Sprite::Shape::Card});
    }
}

}  // namespace yard::rc::editor
