#include "games/rc/view/shop/stockroom.h"

#include "games/rc/sim/shop/shop.h"
#include "games/rc/view/shop/paints.h"
#include "games/rc/view/shop/pictures.h"

namespace yard::rc {
namespace {

using namespace paints;

constexpr int decks = 3;
constexpr float beam_m = 0.3f;
constexpr float pallet_m = 2.4f;

float deck_height_m(const Fixture& rack, int deck) {
    return glm::mix(Fixture::first_deck_m, rack.size.y - beam_m, static_cast<float>(deck) / decks);
}

/// With a striped guard at the height of a car.
void add_legs(Modeller& model, const Fixture& fixture, float height_m) {
    constexpr float band_m = 0.2f;
    constexpr float guard_m = Fixture::leg_m + 0.02f;
    const Outline guard = rounded(rectangle(guard_m, guard_m), 0.04f, 1);
    for (const Vec2 leg : fixture.legs()) {
        model.plan(gloss(blue), offset(guard, 0.015f), height_m).at(leg.x, 0, leg.y);
        model.plan(lit(yellow, 0.08f), guard, 4 * band_m).at(leg.x, 0, leg.y);
        model.plan(satin(ink), offset(guard, -0.006f), band_m).at(leg.x, 1.5f * band_m, leg.y);
    }
}

/// Goods in printed boxes share it with plain cartons, this many high.
MeshHandle loaded_pallet(int tiers) {
    constexpr float deck_m = 0.25f;
    const float tier_m = 2.3f / tiers;
    Modeller model;
    model.block(palette::wood, pallet_m, 0.08f, pallet_m, 0).at(0, deck_m - 0.08f, 0);
    model.block(palette::wood, 0.25f, deck_m - 0.08f, pallet_m, 0).at(-1.07f, 0, 0).repeat(3, 1.07f, 0, 0);
    if (tiers == 1) {
        model.block(tinted, 2.3f, tier_m, pallet_m, 0.05f).at(0, deck_m, 0);
        DecalPainter paint(model, upright(0, deck_m + tier_m / 2, pallet_m / 2), 0.01f);
        paint_picture(paint.disc(navy, 0, 0, 0.98f, 16).over().inset(0, 0, 0.75f), 0);
        return model.finish();
    }
    for (int box = 0; box < 2 * tiers; ++box) {
        const int tier = box / 2;
        const Vec3 place(box % 2 == 0 ? -0.59f : 0.59f, deck_m + tier * tier_m, 0);
        const Material card = box % 3 == 1 ? tinted : matt(shade(cardboard, 1.05f - box % 4 * 0.05f));
        model.plan(card, rounded(rectangle(1.15f, pallet_m), 0.04f, 1), tier_m - 0.02f).pose({place});
        DecalPainter(model, upright(place.x, place.y, pallet_m / 2), 0.01f)
            .panel(cream, 0, tier_m - 0.2f, 0.2f, 0.36f)
            .panel(white, 0.24f, 0.22f, 0.42f, 0.24f);
    }
    return model.finish();
}

}  // namespace

Modeller model_of_rack(const Fixture& rack) {
    Modeller model;
    add_legs(model, rack, rack.size.y - 0.01f);
    for (int deck = 0; deck <= decks; ++deck) {
        model.block(gloss(orange), rack.size.x + 0.02f, beam_m, rack.size.z + 0.02f, 0.04f)
            .at(0, deck_height_m(rack, deck), 0);
    }
    return model;
}

Modeller model_of_mezzanine(const Fixture& mezzanine) {
    const Vec3 size = mezzanine.size;
    const float underside_m = size.y - Fixture::top_thickness_m;
    Modeller model;
    add_legs(model, mezzanine, underside_m);
    model.block(gloss(mezzanine.colour), size.x, Fixture::top_thickness_m, size.z, 0.03f).at(0, underside_m, 0);
    model.box(lit(cream, 0.7f), 3, 0.04f, 0.25f, 0).at(0, underside_m, size.z * -0.375f).repeat(4, 0, 0, size.z / 4);
    const glm::ivec2 plates = on_ground(size) / 0.5f - 1.0f;
    DecalPainter deck(model, lying(0, size.y, 0), 0.004f);
    deck.finish.glow = 0.25f;
    deck.line(sky, rectangle(size.x - 0.25f, size.z - 0.25f), 0.1f, Ends::Joined).finish = satin(white);
    deck.panel(0x9db0c4, 0, 0, plates.x * 0.5f, plates.y * 0.5f)
        .over()
        .chequer(0xbccbda, 0, 0, plates.x, plates.y, 0.5f);
    return model;
}

Modeller model_of_carton(Vec3 size, Colour label) {
    Modeller model;
    model.block(palette::rough(cardboard), size.x, size.y, size.z, 0.04f);
    DecalPainter(model, lying(0, size.y, 0)).panel(cream, 0, 0, 0.3f, size.z - 0.08f);
    for (bool is_taped = true; const Side& side : sides_of(size)) {
        DecalPainter paint = DecalPainter(model, side.surface).inset(0, 0, size.y);
        if (is_taped) {
            paint.panel(cream, 0, 0.83f, 0.3f / size.y, 0.3f).text(ink, "^^", -0.25f, 0.25f, 0.24f);
            paint.panel(white, 0.22f, 0.26f, 0.36f, 0.26f).over().panel(label, 0.22f, 0.32f, 0.3f, 0.07f);
        } else {
            paint.disc(label, 0, 0.6f, 0.27f).text(ink, "TOYS", 0, 0.18f, 0.17f).over().star(white, 0, 0.6f, 0.22f);
        }
        is_taped = !is_taped;
    }
    return model;
}

void load_racks(std::vector<Node>& nodes) {
    const std::array loads{loaded_pallet(1), loaded_pallet(2), loaded_pallet(3)};
    Random random(23);
    for (const Fixture& rack : shop().fixtures) {
        if (rack.kind != Fixture::Kind::Rack) continue;
        // Two to each span between legs.
        const auto places = static_cast<int>(rack.legs().size()) - 2;
        const float pitch_m = (rack.size.x - Fixture::leg_m) / places;
        for (int load = 0; load < places * decks; ++load) {
            const int place = load % places;
            const float x = (place + 0.5f - places / 2.0f) * pitch_m + (place % 2 == 0 ? 0.1f : -0.1f);
            nodes.push_back({.mesh = loads[random.below(loads.size())],
                             .pose = rack.pose * Pose{{x, deck_height_m(rack, load / places) + beam_m, 0.05f}},
                             .tint = any_hue(random),
                             .casts_shadow = false});
        }
    }
}

}  // namespace yard::rc
