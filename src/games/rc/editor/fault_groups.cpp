#include "games/rc/editor/fault_groups.h"

namespace yard::rc::editor {
namespace {

/// Where two parts of the track collide, they usually have both faults of height.
TrackFault::Kind likeness_of(const TrackFault& fault) {
    return fault.kind == TrackFault::Kind::LowCrossing ? TrackFault::Kind::UnevenJunction : fault.kind;
}

}  // namespace

std::vector<FaultGroup> grouped(std::span<const TrackFault> faults) {
    std::vector<FaultGroup> groups;
    for (const TrackFault& fault : faults) {
        if (fault.kind == TrackFault::Kind::Open) continue;
        const auto group = std::ranges::find(groups, likeness_of(fault),
                                             [](const FaultGroup& like) { return likeness_of(like.front()); });
        if (group == groups.end()) {
            groups.push_back({fault});
        } else if (std::ranges::find(*group, part_at_fault(fault), part_at_fault) == group->end()) {
            group->push_back(fault);
        }
    }
    return groups;
}

}  // namespace yard::rc::editor
