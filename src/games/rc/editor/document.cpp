#include "games/rc/editor/document.h"

#include <cctype>
#include <cstdlib>

#include "engine/core/text.h"
#include "games/rc/track/race_track.h"
#include "games/rc/track/track_limits.h"

namespace yard::rc::editor {
namespace {

/// A track with no points takes about as much memory as this many.
constexpr std::size_t bare_track_weight = 5;
constexpr yard::editor::Weights<Track> track_weights{
    .of = [](const Track& track) { return track.points.size() + track.props.size() + bare_track_weight; },
    .heaviest = track_limits::points + track_limits::props + bare_track_weight};

/// The limits name a file's fields, such as "points[2].at[1]". On the screen that is "Point 3's height".
std::string in_screen_words(std::string complaint) {
    using Renaming = std::pair<std::string_view, std::string_view>;
    constexpr std::array<Renaming, 6> fields{{{".at[0]", "’s X"},
                                              {".at[1]", "’s height"},
                                              {".at[2]", "’s Z"},
                                              {".width", "’s width"},
                                              {"].points[", "], points["},
                                              {"points must hold at least", "the number of points must be at least"}}};
    for (const auto& [field, words] : fields) {
        if (const std::size_t at = complaint.find(field); at != std::string::npos)
            complaint.replace(at, field.size(), words);
    }
    for (const std::string_view list : {"shortcuts[", "points[", "props["}) {
        const std::size_t at = complaint.find(list);
        if (at == std::string::npos) continue;
        const std::size_t plural = at + list.size() - 2;
        const long index = std::strtol(&complaint[plural + 2], nullptr, 10);
        complaint.replace(plural, complaint.find(']', at) + 1 - plural, printed(" %ld", index + 1));
    }
    complaint.front() = static_cast<char>(std::toupper(complaint.front()));
    return complaint;
}

}  // namespace

Analysis::Analysis(const Track& track, const VenuePlan& plan)
    : layout(track),
      solids(Furnishings(track, plan).solids),
      faults(faults_in(track, plan, layout, solids, free_lanes(layout, solids))) {}

Document::Document(Track track, PlanOf plan_of)
    : TrackDocument(std::move(track), track_weights), plan_of_(plan_of), analysis_(content(), plan()) {}

Edit Document::edit_to(Track track, Parts affected, std::string summary) const {
    Edit edit{track_limits::rounded(std::move(track)), std::move(affected), std::move(summary)};
    // No piece leaves the end of an open track, so a file would not keep one.
    if (!edit.content.is_closed && !edit.content.points.empty()) edit.content.points.back().piece = {};
    edit.verdict = track_limits::check(edit.content)
                       .and_then([&] { return check_props(edit.content, plan_of(edit.content.venue)); })
                       .transform_error(in_screen_words);
    return edit;
}

std::string Document::label_of(Part part) const {
    if (part.is_prop()) return std::string(plan().prop(track().props[part.index].kind)->name);
    if (part.is_on_lap()) return printed("Point %zu", part.index + 1);
    return printed("Shortcut %zu", part.list) + (part.is_junction() ? "" : printed(", point %zu", part.index));
}

std::string Document::label_of(const Parts& parts) const {
    if (parts.size() == 1) return label_of(*parts.begin());
    if (std::ranges::none_of(parts, &Part::is_prop)) return printed("%zu points", parts.size());
    return printed("%zu %s", parts.size(), std::ranges::all_of(parts, &Part::is_prop) ? "props" : "points and props");
}

Parts Document::existing(const Parts& parts) const {
    Parts found;
    for (const Part part : parts_of(track())) {
        if (parts.contains(part)) found.insert(part);
    }
    return found;
}

}  // namespace yard::rc::editor
