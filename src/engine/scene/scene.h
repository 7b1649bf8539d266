// scene.h: what to draw. A game fills it in and the renderer reads it; it knows no graphics API.
//
// Add a node once and change it through its handle, and a frame then pays only for the changes. What moves in every
// frame anyway, such as a car, is simpler to list afresh in `frame_nodes`.
#pragma once

#include <span>
#include <vector>

#include "engine/scene/look.h"
#include "engine/scene/node.h"
#include "engine/scene/tyre_marks.h"

namespace yard {

/// A slot and how often it has been used, so a removed node's handle never finds the next one. Zero is null.
struct NodeId {
    std::uint32_t slot = 0;
    std::uint32_t generation = 0;
};

/// An upright rectangle, from the floor up, that lies within something opaque such as a wall.
struct Occluder {
    Vec2 from;
    Vec2 to;
    float top_m;
};

class Scene {
public:
    Scene();
    Scene(Scene&&) = default;
    Scene& operator=(Scene&&) = default;

    NodeId add(Node node);
    std::vector<NodeId> add_all(std::span<const Node> nodes);
    [[nodiscard]] bool contains(NodeId id) const;
    /// The scene must contain it.
    [[nodiscard]] const Node& operator[](NodeId id) const { return nodes_[id.slot]; }

    // These do nothing with a stale handle, and cost a frame nothing if the node ends up as it was.
    void remove(NodeId id);
    void set(NodeId id, Node node);
    void move(NodeId id, const Pose& pose);
    void edit(NodeId id, const auto& change) {
        if (!contains(id)) return;
        Node node = nodes_[id.slot];
        change(node);
        set(id, std::move(node));
    }

    /// Empties the four lists that last one frame, and moves wind and water on.
    void begin_frame(float elapsed_s = 0);

    Look look;
    /// For a plan seen from straight above: one more than the highest layer. Layers then decide what hides what,
    /// and height only within one. At 0, height alone does.
    int layers = 0;
    TyreMarks tyre_marks;
    /// What is wholly behind one is not drawn. Each is tested against every node in view, so list only a few large
    /// ones.
    std::vector<Occluder> occluders;

    std::vector<Node> frame_nodes;
    std::vector<Light> frame_lights;  ///< Besides the nodes' own.
    std::vector<Sprite> sprites;      ///< Drawn last, over what is behind them.
    std::vector<Sprite> decals;       ///< Flat sprites that multiply the colour beneath, such as a soft shadow.

    // For the renderer.
    [[nodiscard]] std::uint32_t id() const { return id_; }
    [[nodiscard]] float seconds() const { return seconds_; }
    /// By slot. A free one has no mesh.
    [[nodiscard]] std::span<const Node> retained() const { return nodes_; }
    /// Changes are numbered from 0, and the slots of the latest are remembered.
    static constexpr std::uint32_t remembered_changes = 4096;
    [[nodiscard]] std::uint32_t change_count() const { return change_count_; }
    [[nodiscard]] std::uint32_t slot_of_change(std::uint32_t change) const {
        return changed_slots_[change % remembered_changes];
    }

private:
    void note_change(std::uint32_t slot) { changed_slots_[change_count_++ % remembered_changes] = slot; }

    std::uint32_t id_;
    float seconds_ = 0;
    std::vector<Node> nodes_;
    std::vector<std::uint32_t> generations_;
    std::vector<std::uint32_t> free_slots_;
    std::vector<std::uint32_t> changed_slots_ = std::vector<std::uint32_t>(remembered_changes);
    std::uint32_t change_count_ = 0;
};

}  // namespace yard
