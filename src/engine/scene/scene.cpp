#include "engine/scene/scene.h"

#include <atomic>
#include <utility>

namespace yard {
namespace {

/// Past this, a float would make the ripples jerky.
constexpr float clock_period_s = 4096;

std::uint32_t next_scene_id() {
    static std::atomic<std::uint32_t> count;
    return ++count;
}

}  // namespace

Scene::Scene() : id_(next_scene_id()) {}

NodeId Scene::add(Node node) {
    if (free_slots_.empty()) {
        free_slots_.push_back(nodes_.size());
        nodes_.emplace_back();
        generations_.push_back(1);
    }
    const std::uint32_t slot = free_slots_.back();
    free_slots_.pop_back();
    nodes_[slot] = std::move(node);
    note_change(slot);
    return {slot, generations_[slot]};
}

std::vector<NodeId> Scene::add_all(std::span<const Node> nodes) {
    std::vector<NodeId> ids;
    ids.reserve(nodes.size());
    for (const Node& node : nodes) ids.push_back(add(node));
    return ids;
}

bool Scene::contains(NodeId id) const { return id.slot < nodes_.size() && generations_[id.slot] == id.generation; }

void Scene::remove(NodeId id) {
    if (!contains(id)) return;
    set(id, {});
    ++generations_[id.slot];
    free_slots_.push_back(id.slot);
}

void Scene::set(NodeId id, Node node) {
    if (!contains(id) || nodes_[id.slot] == node) return;
    nodes_[id.slot] = std::move(node);
    note_change(id.slot);
}

void Scene::move(NodeId id, const Pose& pose) {
    if (contains(id) && std::exchange(nodes_[id.slot].pose, pose) != pose) note_change(id.slot);
}

void Scene::begin_frame(float elapsed_s) {
    seconds_ = glm::mod(seconds_ + elapsed_s, clock_period_s);
    frame_nodes.clear();
    frame_lights.clear();
    sprites.clear();
    decals.clear();
}

}  // namespace yard
