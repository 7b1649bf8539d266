#include "kits/town/models/houses/house.h"

#include <utility>

#include "engine/core/random.h"
#include "kits/palette/shades.h"
#include "kits/town/models/houses/openings.h"
#include "kits/town/models/houses/plot.h"
#include "kits/town/models/houses/roofs.h"

namespace yard::models::houses {
namespace {

constexpr float window_spacing_m = 1.85f;
constexpr Material beam = palette::matt(0x6b4a36);

int storeys_of(const Wing& wing) { return wing.eaves_m > 2 * storey_m ? 2 : 1; }

Finishes finishes_of(const Scheme& scheme, const Wing& wing) {
    return {.wall = palette::rough(wing.contrasts ? scheme.second : scheme.wall),
            .gable = palette::rough(scheme.second),
            .roof = palette::matt(scheme.roof),
            .accent = palette::satin(scheme.accent),
            .has_scalloped_tiles = scheme.cladding == Cladding::Plaster || scheme.cladding == Cladding::Timber};
}

/// Walls about the origin, up to `top`.
Modeller walls(Cladding cladding, const Material& paint, Vec2 size, float top) {
    Modeller model;
    const auto band = [&](const Material& material, float y, float height) -> Shape& {
        return model.block(material, size.x + 0.08f, height, size.y + 0.08f, 0).at(0, y, 0);
    };
    const auto corners = [&](const Material& material, float width, float y, float height) -> Shape& {
        const Vec2 at = (size - width) / 2.0f + 0.05f;
        return model.block(material, width, height, width, 0).at(at.x, y, at.y).and_mirror_x().and_mirror_z();
    };
    model.block(paint, size.x, top, size.y, 0.03f);
    band(palette::rough(0xa9a396), 0, floor_m + 0.06f);

    const Material& framing = cladding == Cladding::Timber ? beam : trim;
    if (cladding == Cladding::Boards) {
        const int boards = (top - floor_m) / 0.32f;
        model.block(palette::shaded(paint, 0.86f), size.x + 0.04f, 0.05f, size.y + 0.04f, 0)
            .at(0, floor_m + 0.3f, 0)
            .repeat(boards, 0, 0.32f, 0);
    } else if (top > 2 * storey_m) {
        band(framing, floor_m + storey_m - 0.05f, 0.14f);
    }
    if (cladding == Cladding::Brick) {
        corners(palette::kerb, 0.34f, floor_m + 0.25f, 0.36f).repeat((top - floor_m) / 0.68f, 0, 0.68f, 0);
    } else if (cladding != Cladding::Plaster) {
        corners(framing, 0.18f, 0, top);
    }
    band(framing, top - 0.1f, 0.13f);
    return model;
}

/// One of a wing's four walls, as seen from outside.
struct Wall {
    Vec2 middle;
    Vec2 outward;
    float width;
    int heading;

    [[nodiscard]] Vec2 point(float along) const { return middle + Vec2(outward.y, -outward.x) * along; }
};

Wall wall_of(const Wing& wing, int side) {
    constexpr std::array<Vec2, 4> directions{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
    const Vec2 size = wing.area.size();
    return {wing.area.centre() + directions[side] * size / 2.0f, directions[side], size[side % 2], 90 * side};
}

class Builder {
public:
    Builder(Modeller& model, const Plan& plan, Vec3 size)
        : model_(model), plan_(plan), plot_(model, {size.x, size.z}), skyline_m_(size.y) {}

    void build() {
        for (const Wing& wing : plan_.wings) {
            if (wing.roof != Roof::None) raise(wing);
        }
        plot_.landscape(plan_);
    }

private:
    void raise(const Wing& wing) {
        finishes_ = finishes_of(plan_.scheme, wing);
        const Vec2 centre = wing.area.centre();
        model_.place(walls(plan_.scheme.cladding, finishes_.wall, wing.area.size(), wing.eaves_m - 0.1f), centre.x, 0,
                     centre.y);
        build_roof(model_, wing, finishes_, skyline_m_);
        plot_.reserve(wing.area);
        for (int side = 0; side < 4; ++side) {
            const Wall wall = wall_of(wing, side);
            for (int storey = 0; storey < storeys_of(wing); ++storey) {
                const float y = floor_m + storey * storey_m;
                if (side == 0) {
                    fit_facade(wall, row_of(wing.facade, storey), y);
                } else {
                    fit_windows(wall, y);
                }
            }
            if (wing.roof == (side % 2 == 0 ? Roof::FrontGable : Roof::SideGable)) light_attic(wing, wall);
        }
    }

    void fit_facade(const Wall& wall, std::string_view letters, float y) {
        for (std::size_t bay = 0; bay < letters.size(); ++bay) {
            const char letter = letters[bay];
            const float along = bay_centre(bay, letters.size(), wall.width - 0.2f);
            const Vec2 at = wall.point(along);
            fit(letter, wall, along, y);
            if (letter == 'D' || letter == 'P' || letter == 'G') plot_.path_from(at, letter == 'G' ? 2.3f : 1.1f);
            if (letter == 'P' || letter == 'b')
                plot_.reserve({at.x - 1, at.x + 1, at.y, at.y + (letter == 'P' ? 1 : 0.4f)});
        }
    }

    void fit_windows(const Wall& wall, float y) {
        const int count = std::max(wall.width / window_spacing_m, 1.0f);
        for (int bay = 0; bay < count; ++bay) {
            const float along = bay_centre(bay, count, wall.width - 0.2f);
            if (is_exposed(wall, along, y)) fit(plan_.scheme.window, wall, along, y);
        }
    }

    /// A window in a gable, as large as it has room for.
    void light_attic(const Wing& wing, const Wall& wall) {
        const float rise = wing.peak_m - wing.eaves_m;
        const float y = wing.eaves_m + rise * 0.36f - 1.1f;
        if (rise > 1.15f && is_exposed(wall, 0, y)) fit(rise > 2.2f ? 's' : 'o', wall, 0, y);
    }

    /// Whether a window there would be clear of every other wing.
    [[nodiscard]] bool is_exposed(const Wall& wall, float along, float y) const {
        for (const Wing& wing : plan_.wings) {
            for (const float edge : {-0.75f, 0.0f, 0.75f}) {
                const Vec2 at = wall.point(along + edge) + wall.outward * 0.1f;
                if (wing.roof != Roof::None && wing.area.depth_of(at) > 0 && roof_height(wing, at) > y + 0.55f)
                    return false;
            }
        }
        return true;
    }

    void fit(char letter, const Wall& wall, float along, float y) {
        const Vec2 at = wall.point(along);
        finishes_.is_lit = lit_rooms_.below(5) < 3;
        model_.place(opening(letter, finishes_, plan_.scheme.wall % 7), at.x, y, at.y, wall.heading);
        // One pool of light on each side is enough, and the front has its porch.
        if (!finishes_.is_lit || y != floor_m || std::exchange(lights_the_ground_[wall.heading / 90], true)) return;
        model_.light({at_height(at, 2.2f), 0xffb060, 3, 6, at_height(wall.outward, -0.9f), 55, Lamp::Night});
    }

    Modeller& model_;
    const Plan& plan_;
    Plot plot_;
    float skyline_m_;
    Finishes finishes_;  ///< Of the wing being raised.
    Random lit_rooms_{plan_.scheme.roof};
    std::array<bool, 4> lights_the_ground_{true};
};

}  // namespace

void build_house(Modeller& model, const Plan& plan, Vec3 size) { Builder(model, plan, size).build(); }

}  // namespace yard::models::houses
