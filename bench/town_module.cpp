// The town as a scene in WebAssembly: drawn by the games' renderer, and described for another to draw.
#include <map>

#include "engine/bindings/js.h"
#include "engine/render/renderer.h"
#include "kits/town/models/scenery.h"
#include "town.h"

namespace yard::bench {
namespace {

struct Rotation {
    float x, y, z, w;
};

struct Copy {
    Vec3 position;
    Rotation rotation;
    Vec3 scale;
    Colour tint;
};

/// A mesh, and everywhere that it stands.
struct MeshCopies {
    js::Bytes vertices, indices;
    js::Array<Copy> copies;
};

template <class Element>
js::Bytes bytes_of(const std::vector<Element>& elements) {
    return js::copy_of({reinterpret_cast<const char*>(elements.data()), elements.size() * sizeof(Element)});
}

Copy copy_of(const Node& node) {
    const Quat& turn = node.pose.rotation;
    return {node.pose.position,
            {turn.x, turn.y, turn.z, turn.w},
            node.local_bounds().size() / node.mesh->bounds.size(),
            node.tint};
}

std::unique_ptr<Renderer> start_renderer() {
    std::unique_ptr<Renderer> renderer = Renderer::create("#ours", Quality::Medium).value();
    renderer->finish_shaders().value();
    return renderer;
}

class Town {
public:
    explicit Town(int items) {
        static models::ModelCache model_cache;
        const maps::Map map = town_of(items);
        std::vector<Node> nodes;
        const models::Scenery scenery(map, maps::layout_of(map), model_cache, nodes);
        for (const Node& node : nodes) reach_m_ = std::max(reach_m_, node.pose.position.x);
        ids_ = scene_.add_all(nodes);
        scene_.look.surroundings = {.area = {Vec3(-reach_m_, 0, -reach_m_), Vec3(reach_m_, 20, reach_m_)},
                                    .probe = y_axis * 9.0f};
    }

    /// Leaves each mesh one triangle. The calls that draw a frame stay the same, and software can keep up with them.
    void hollow_out() {
        std::map<MeshHandle, MeshHandle> hollows;
        for (const NodeId id : ids_) {
            Node node = scene_[id];
            MeshHandle& hollow = hollows[node.mesh];
            if (!hollow)
                hollow = std::make_shared<Mesh>(node.mesh->vertices, std::vector{0U, 1U, 2U}, node.mesh->bounds);
            node.mesh = hollow;
            scene_.set(id, node);
        }
    }

    /// At medium quality, and refined from the first. Returns the count of draw calls.
    [[nodiscard]] int draw(int view_count, int width, int height) {
        static const std::unique_ptr<Renderer> renderer = start_renderer();
        // The cameras drift, so nothing is saved by their standing still.
        std::vector<View> drifting = views(view_count);
        for (View& view : drifting) view.camera.target.x += 0.05f * (frames_ % 100);
        return renderer->draw(scene_, {drifting, {width, height}, Quality::Medium, 1, frames_++ == 0}).draw_calls;
    }

    [[nodiscard]] js::Array<Camera> cameras(int count) const { return js::array_of(views(count), &View::camera); }

    /// If simplified, each copy has the level of detail that the view over it gives it.
    [[nodiscard]] js::Array<MeshCopies> kinds(int view_count, int height, bool is_simplified) const {
        const std::vector<View> all = views(view_count);
        FramePlan plan;
        plan.build(scene_, {all, {height, height}, Quality::Medium, 1, true});
        std::map<std::uint32_t, const Mesh*> meshes;
        for (std::uint32_t slot = 0; slot < ids_.size() && !is_simplified; ++slot)
            meshes[slot] = scene_.retained()[slot].mesh.get();
        for (const ViewPlan& view : plan.views) {
            for (const Batch& batch : view.draws.solids) {
                for (const std::uint32_t slot : plan.list.slots().subspan(batch.first, batch.count))
                    meshes.emplace(slot, batch.mesh->get());
            }
        }
        std::map<const Mesh*, std::vector<Copy>> copies;
        for (const auto& [slot, mesh] : meshes) copies[mesh].push_back(copy_of(scene_.retained()[slot]));
        return js::array_of(copies, [](const auto& kind) {
            return MeshCopies{bytes_of(kind.first->vertices), bytes_of(kind.first->indices), kind.second};
        });
    }

private:
    /// One sees all of the town, so culling saves nothing. Four see a quarter each.
    [[nodiscard]] std::vector<View> views(int count) const {
        const int across = count == 1 ? 1 : 2;
        const Vec2 size(1.0f / across);
        const float reach = reach_m_ / across;
        std::vector<View> all;
        for (int index = 0; index < count; ++index) {
            const Vec2 corner = Vec2(glm::ivec2(index % across, index / across)) * size;
            const Vec3 target = at_height((2.0f * corner + size - 1.0f) * reach_m_, 0);
            all.push_back(
                {{target, Vec3(0, 2.4f, 1.2f) * reach, 1.2f * reach, 1.6f, Projection::Perspective}, corner, size});
        }
        return all;
    }

    Scene scene_;
    std::vector<NodeId> ids_;
    int frames_ = 0;
    float reach_m_ = 0;
};

}  // namespace

EMSCRIPTEN_BINDINGS(town) {
    emscripten::class_<Town>("Town")
        .constructor<int>()
        .function("draw(views, width, height)", &Town::draw)
        .function("hollowOut", &Town::hollow_out)
        .function("cameras(views)", js::adapt<&Town::cameras>)
        .function("kinds(views, height, isSimplified)", js::adapt<&Town::kinds>);
}

}  // namespace yard::bench
