#include "games/rc/track_view/prop_models.h"

#include "games/rc/sim/shop/toy_colour.h"
#include "games/rc/track/race_track.h"
#include "games/rc/venues/toy_props.h"
#include "games/rc/view/toys/toys.h"

namespace yard::rc {
namespace {

PropModel model_of_heap(const ToyHeap& heap) {
    const Toy::Kind kind = heap.toys.front().kind;
    const MeshHandle mesh = model_of_loose(kind);
    PropModel model;
    for (std::size_t toy = 0; toy < heap.toys.size(); ++toy) {
        const Colour tint =
            kind == Toy::Kind::Skittle ? toy_colour::white : toy_colour::rainbow[toy * 3 % toy_colour::rainbow.size()];
        model.loose.push_back({.mesh = mesh, .tint = tint});
    }
    return model;
}

}  // namespace

const PropModel& PropModels::of(const PropKind& kind) {
    std::optional<PropModel>& model = built_[&kind - art_->plan().props.data()];
    if (model) return *model;
    const auto heap = std::ranges::find(toy_heaps(), kind.id, &ToyHeap::id);
    return model.emplace(heap != toy_heaps().end() ? model_of_heap(*heap) : art_->model_of(kind.id));
}

void PropModels::add(VenueScene& scene, const TrackProp& prop) {
    const PropKind* kind = art_->plan().prop(prop.kind);
    if (kind == nullptr) return;
    const PropModel& model = of(*kind);
    const Pose pose = pose_of(prop);
    for (const Node& node : model.nodes) scene.nodes.emplace_back(node).pose = pose * node.pose;
    for (std::size_t thing = 0; const Node& node : model.loose) {
        scene.props.push_back({scene.nodes.size(), node.pose});
        scene.nodes.emplace_back(node).pose = pose * kind->loose[thing++].pose * node.pose;
    }
}

}  // namespace yard::rc
