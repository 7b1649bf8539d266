#include "engine/core/angles.h"
#include "games/rc/sim/pitch/pitch.h"
#include "games/rc/view/pitch/pitch_half.h"
#include "games/rc/view/shop/decal_painter.h"
#include "games/rc/view/shop/paints.h"
#include "games/rc/view/shop/pictures.h"
#include "games/rc/view/toys/common.h"

namespace yard::rc {
namespace {

using namespace paints;
using namespace pitch;

constexpr float touchline_m = width_m / 2;
constexpr float goal_line_m = length_m / 2;
constexpr float post_m = goal_size.x / 2;
constexpr float board_height_m = 0.5f;
constexpr float net_height_m = 3.4f;

/// Cords thinner than a pixel would flicker, so they are a texture on a faint pane, which blurs with distance.
std::shared_ptr<const Texture> net_texture() {
    constexpr int side = 32;
    auto texture = std::make_shared<Texture>(glm::ivec2(side));
    for (int texel = 0; texel < side * side; ++texel) {
        const std::uint8_t level = texel % side < 2 || texel / side < 2 ? 255 : 0;
        texture->texels.push_back({level, level, level, 0});
    }
    return texture;
}

class EnclosureBuilder {
public:
    EnclosureBuilder(VenueScene& scene, const PitchHalf& half) : scene_(&scene), half_(&half) {}

    void build() {
        // Along the faces of the pitch's walls, with the pitch to the left.
        constexpr auto corners = std::to_array<Vec2>({{touchline_m, 0},
                                                      {touchline_m, goal_line_m - corner_m},
                                                      {touchline_m - corner_m, goal_line_m},
                                                      {post_m, goal_line_m}});
        for (std::size_t wall = 1; wall < corners.size(); ++wall) {
            constexpr Vec2 mirror(-1, 1);
            add_wall(corners[wall - 1], corners[wall]);
            add_wall(corners[wall] * mirror, corners[wall - 1] * mirror);
        }
        add_goal();
        scene_->nodes.push_back({.mesh = model_.finish(), .pose = half_->pose, .casts_shadow = false});
    }

private:
    /// It stands on the surface's origin.
    void add_net(const Pose& surface, float width, float height, Colour colour, float glow) {
        constexpr float cell_m = 0.2f;
        Modeller net;
        toys::add_sticker(net, {.colour = colour, .roughness = 1, .glow = glow}, rectangle(width, height))
            .at(0, height / 2, 0)
            .and_mirror_z();
        scene_->nodes.push_back({.mesh = net.finish(net_, {cell_m, cell_m, 0}, {-cell_m, cell_m, 0}),
                                 .pose = half_->pose * surface,
                                 .opacity = 0.16f,
                                 .casts_shadow = false,
                                 .skips_depth_write = true});
    }

    void add_wall(Vec2 from, Vec2 to) {
        const Colour colour = half_->colour;
        const float wall_m = glm::distance(from, to);
        const Pose face{at_height((from + to) / 2.0f, 0), facing(heading_along({from.y - to.y, 0, to.x - from.x}))};
        model_.block(satin(white), wall_m, board_height_m, 0.2f).at(0, -0.02f, -0.1f).pose(face);
        model_.box(lit(colour, 0.26f), wall_m, 0.07f, 0.24f).at(0, board_height_m, -0.1f).pose(face);
        model_.box(satin(white), wall_m, 0.06f, 0.06f).at(0, net_height_m, -0.04f).pose(face);
        model_.cylinder(satin(white), 0.04f, net_height_m, 6).at(wall_m / 2, 0, -0.06f).and_mirror_x().pose(face);
        add_net(face * Pose{{0, board_height_m, -0.04f}}, wall_m, net_height_m - board_height_m, white, 0.1f);

        const int adverts = static_cast<int>(wall_m / 2.3f);
        const float advert_m = wall_m / adverts;
        DecalPainter paint(model_, face * Pose{y_axis * 0.25f});
        paint.finish.glow = 0.08f;
        for (int advert = 0; advert < adverts; ++advert, ++adverts_) {
            const bool is_dark = adverts_ % 2 == 0;
            DecalPainter board = paint.inset((advert + 0.5f) * advert_m - wall_m / 2, 0, 1);
            board.panel(is_dark ? ink : colour, 0, 0, advert_m - 0.1f, 0.38f).over();
            board.text(is_dark ? pastel(colour) : white, picture_title(adverts_), 0, 0, 0.24f);
            board.star(yellow, -0.9f, 0, 0.13f).star(yellow, 0.9f, 0, 0.13f);
        }
    }

    void add_goal() {
        constexpr float bar_m = 0.1f;
        constexpr float back_m = goal_line_m + goal_size.z;
        const Colour colour = half_->colour;
        constexpr Vec2 corner(post_m + bar_m / 2, goal_size.y + bar_m / 2);
        const Outline frame =
            rounded({{-corner.x, 0}, {-corner.x, corner.y}, corner, {corner.x, 0}}, 0.15f, 3, Ends::Open);
        toys::add_wire(model_, lit(colour, 0.42f), frame, bar_m, 8).at(0, 0, goal_line_m + bar_m / 2);
        toys::add_wire(model_, lit(colour, 0.25f), frame, bar_m / 2).at(0, 0, back_m);
        model_.box(lit(colour, 0.25f), bar_m, bar_m, goal_size.z)
            .at(corner.x, bar_m / 2, back_m - goal_size.z / 2)
            .repeat(2, 0, goal_size.y - bar_m / 2, 0)
            .and_mirror_x();
        model_
            .block(Material{.colour = shade(colour, 0.45f), .roughness = 1, .glow = 0.1f}, goal_size.x + 0.4f,
                   goal_size.y + 0.2f, 0.2f)
            .at(0, 0, back_m + 0.3f);

        add_net(upright(0, 0, back_m), goal_size.x, goal_size.y, pastel(colour), 1);
        add_net(lying(0, goal_size.y, goal_line_m, 0), goal_size.x, goal_size.z, pastel(colour), 1);
        for (const float x : {-post_m, post_m})
            add_net(upright(x, 0, back_m - goal_size.z / 2, 90), goal_size.z, goal_size.y, pastel(colour), 1);
        add_net(upright(0, goal_size.y, goal_line_m + 0.04f), goal_size.x, net_height_m - goal_size.y, white, 0.1f);
        model_.box(satin(white), goal_size.x, 0.06f, 0.06f).at(0, net_height_m, goal_line_m + 0.04f);

        paint_sign(DecalPainter(model_, upright(0, net_height_m + 0.9f, goal_line_m, 180), 0.02f).inset(0, 0, 0.9f),
                   half_->name, colour);
        const Vec3 mouth(0, goal_size.y / 2, goal_line_m);
        model_.light({mouth, colour, 1, 6});
        scene_->sprites.push_back({half_->pose.to_world(mouth + z_axis), x_axis * 4.5f, {}, colour, 1, 0.08f});
    }

    VenueScene* scene_;
    const PitchHalf* half_;
    Modeller model_;
    std::shared_ptr<const Texture> net_ = net_texture();
    std::size_t adverts_ = 0;
};

}  // namespace

void add_enclosure(VenueScene& scene, const PitchHalf& half) { EnclosureBuilder(scene, half).build(); }

}  // namespace yard::rc
