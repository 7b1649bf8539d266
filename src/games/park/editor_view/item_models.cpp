#include "games/park/editor_view/item_models.h"

#include "engine/geometry/modeller.h"
#include "games/park/view/target_marking.h"
#include "kits/palette/palette.h"
#include "kits/town/models/looks/groups.h"

namespace yard::park::editor {
namespace {

MeshHandle direction_arrow() {
    constexpr float above_any_vehicle_m = 3.2f;
    const Outline chevron{{0, 0.5f}, {-0.55f, -0.2f}, {-0.55f, -0.55f}, {0, -0.05f}, {0.55f, -0.55f}, {0.55f, -0.2f}};
    Modeller model;
    model.stripe(palette::matt(0xffffff), chevron, 0.16f, Ends::Joined).at(0, above_any_vehicle_m, 0);
    model.patch(palette::matt(palette::charcoal), chevron).at(0, above_any_vehicle_m + 0.02f, 0);
    return model.finish();
}

}  // namespace

ItemModels::ItemModels(models::ModelCache& model_cache)
    : model_cache_(&model_cache), box_factory_(palette::asphalt), arrow_(direction_arrow()) {}

void ItemModels::start_on(const maps::Map& map) {
    look_models_.start_again();
    grouped_.clear();
    const std::vector<models::GroupMember> members = models::groups_of(map.surfaces);
    for (std::size_t index = 0; index < members.size(); ++index) {
        const std::size_t owner = members[index].owner;
        if (owner == index) continue;
        grouped_[map.surfaces[index].id] = std::nullopt;
        grouped_[map.surfaces[owner].id] = members[owner].box;
    }
}

void ItemModels::add(std::vector<Node>& nodes, const Item& item, const maps::Asset& players_vehicle) {
    const Footprint area = item.footprint();
    const Pose pose = area.pose_at(item.position.y);
    const auto add_lines = [&] {
        std::ranges::copy(models::bay_lines(box_factory_, area, maps::road_top_m), std::back_inserter(nodes));
    };
    switch (item.kind) {
        case Kind::Road:
            nodes.push_back({.mesh = model_cache_->model(*item.asset),
                             .pose = area.pose_at(maps::road_top_m - item.size.y),
                             .casts_shadow = false});
            break;
        case Kind::Object:
            nodes.push_back({.mesh = model_cache_->model(*item.asset),
                             .pose = pose,
                             .tint = models::tint_of(*item.asset, item.id, players_vehicle),
                             .casts_shadow = item.asset->category != maps::Category::Paths});
            break;
        case Kind::Surface: add_surface(nodes, item); break;
        case Kind::Bay:
            add_lines();
            if (const maps::Box stop = maps::wheel_stop_of(area); item.wheel_stop) {
                nodes.push_back(box_factory_.make(stop.size, stop.pose, palette::yellow));
            }
            break;
        case Kind::Spawn:
            nodes.push_back({.mesh = model_cache_->model(*item.asset),
                             .pose = pose,
                             .tint = models::paints_of(*item.asset).front()});
            nodes.push_back(box_factory_.make({area.width + 0.5, 0.02, area.length + 0.5}, pose, palette::yellow));
            break;
        case Kind::Target:
            nodes.push_back({.mesh = target_of(item.size), .pose = pose, .casts_shadow = false});
            add_lines();
            break;
        case Kind::Zone: break;
    }
}

void ItemModels::add_direction(std::vector<Node>& nodes, const Item& item) const {
    if (item.asset == nullptr || item.asset->category != maps::Category::Vehicles) return;
    nodes.push_back({.mesh = arrow_, .pose = item.footprint().pose_at(item.position.y), .casts_shadow = false});
}

void ItemModels::add_surface(std::vector<Node>& nodes, const Item& item) {
    const maps::Surface surface = item.surface();
    const auto grouped = grouped_.find(item.id);
    const std::optional<maps::Box> box = grouped == grouped_.end() ? maps::box_of(surface) : grouped->second;
    if (!box) return;
    const Colour colour = maps::colour_of(item.colour);
    nodes.push_back(look_models_.node(maps::apparent_look(surface), *box, colour)
                        .value_or(box_factory_.make(box->size, box->pose, colour)));
    nodes.back().casts_shadow = box->top() > 0.1f;
}

const MeshHandle& ItemModels::target_of(DVec3 size) {
    if (size != target_size_) target_ = target_marking(size.x, size.z);
    target_size_ = size;
    return target_;
}

}  // namespace yard::park::editor
