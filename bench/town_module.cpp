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
    std::unique_ptr<Renderer> renderer = Renderer::create("#ours").value();
    renderer->finish_shaders().value();
    return renderer;
}

class Town {
public:
    explicit Town(int items) {
        static models::ModelCache model_cache;
        const maps::Map map = town_of(items);
        const models::Scenery scenery(map, maps::layout_of(map), model_cache, scene_);
        for (const Node& node : scene_.nodes) reach_m_ = std::max(reach_m_, node.pose.position.x);
    }

    /// Leaves each mesh one triangle. The calls that draw a frame stay the same, and software can keep up with them.
    void hollow_out() {
        std::map<MeshHandle, MeshHandle> hollows;
        for (Node& node : scene_.nodes) {
            MeshHandle& hollow = hollows[node.mesh];
            if (!hollow)
                hollow = std::make_shared<Mesh>(node.mesh->vertices, std::vector{0U, 1U, 2U}, node.mesh->bounds);
            node.mesh = hollow;
        }
    }

    /// Returns the count of draw calls.
    [[nodiscard]] int draw(int view_count, int width, int height, const std::string& quality) const {
        static const std::unique_ptr<Renderer> renderer = start_renderer();
        return renderer
            ->draw(scene_, views(view_count), {width, height}, quality_named(quality).value_or(Quality::High),
                   Shadows::Shared)
            .draw_calls;
    }

    [[nodiscard]] js::Array<Camera> cameras(int count) const { return js::array_of(views(count), &View::camera); }

    [[nodiscard]] js::Array<MeshCopies> kinds() const {
        std::map<const Mesh*, std::vector<Copy>> copies;
        for (const Node& node : scene_.nodes) copies[node.mesh.get()].push_back(copy_of(node));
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
    float reach_m_ = 0;
};

}  // namespace

EMSCRIPTEN_BINDINGS(town) {
    emscripten::class_<Town>("Town")
        .constructor<int>()
        .function("draw(views, width, height, quality)", &Town::draw)
        .function("hollowOut", &Town::hollow_out)
        .function("cameras(views)", js::adapt<&Town::cameras>)
        .function("kinds", js::adapt<&Town::kinds>);
}

}  // namespace yard::bench
