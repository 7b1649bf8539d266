// document.h: a track being edited. It is always within the limits, though it may not be fit to race.
#pragma once

#include "engine/editor/document.h"
#include "games/rc/editor/part.h"
#include "games/rc/track/faults.h"

namespace yard::rc::editor {

using Edit = yard::editor::Edit<Track, Part>;
using TrackDocument = yard::editor::Document<Track, Part>;
using PlanOf = const VenuePlan& (*)(VenueId venue);

/// All that is worked out from a track.
struct Analysis {
    Analysis(const Track& track, const VenuePlan& plan);

    TrackLayout layout;
    std::vector<Solid> solids;  ///< The venue's, and then the props'.
    std::vector<TrackFault> faults;
};

class Document final : public TrackDocument {
public:
    /// The track must be within the limits, with only its venue's props.
    Document(Track track, PlanOf plan_of);

    [[nodiscard]] const Track& track() const { return content(); }
    [[nodiscard]] const VenuePlan& plan() const { return plan_of_(track().venue); }
    [[nodiscard]] const VenuePlan& plan_of(VenueId venue) const { return plan_of_(venue); }
    [[nodiscard]] const Analysis& analysis() const { return analysis_; }

    /// Rounds the track as its file would, and checks it. Every edit is made here.
    [[nodiscard]] Edit edit_to(Track track, Parts affected, std::string summary) const;
    [[nodiscard]] Edit refusal(std::string reason) const { return {track(), {}, {}, failure(std::move(reason))}; }

    /// "Point 3", "Shortcut 1" or "Skittles".
    [[nodiscard]] std::string label_of(Part part) const;
    /// Likewise, or "4 points".
    [[nodiscard]] std::string label_of(const Parts& parts) const;

private:
    void content_changed() override { analysis_ = Analysis(track(), plan()); }
    [[nodiscard]] Parts existing(const Parts& parts) const override;

    PlanOf plan_of_;
    Analysis analysis_;
};

}  // namespace yard::rc::editor
