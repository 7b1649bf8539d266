#include "games/rc/track_view/venue_art.h"
#include "games/rc/venues/shop/cleared_shop.h"
#include "games/rc/venues/venues.h"
#include "games/rc/view/shop/interior.h"
#include "games/rc/view/shop/markings.h"
#include "games/rc/view/shop/night_lights.h"
#include "games/rc/view/shop/paints.h"
#include "games/rc/view/toys/toys.h"

namespace yard::rc {
namespace {

VenueScene cleared_shop_scene() {
    VenueScene venue_scene;
    light_for_night(venue_scene);
    add_building(venue_scene);
    Districts paintwork({1, 1});
    mark_stockroom(paintwork);
    paintwork.add_to(venue_scene.nodes, false);
    Districts districts({5, 4});
    add_fixtures(venue_scene, districts, cleared_shop_fixtures());
    districts.add_to(venue_scene.nodes, true);
    return venue_scene;
}

Node striped_rug() {
    constexpr int stripes = 15;
    constexpr Vec3 size = shop_rug_size;
    Modeller model;
    DecalPainter paint(model, lying(0, 0, 0), size.y);
    paint.finish = {.roughness = 1, .mottle = 0.35f};
    for (int stripe = 0; stripe < stripes; ++stripe) {
        paint.panel(stripe % 2 == 0 ? paints::hue(stripe / 2) : paints::cream, 0,
                    ((stripe + 0.5f) / stripes - 0.5f) * size.z, size.x, size.z / stripes);
    }
    return {.mesh = model.finish(), .casts_shadow = false};
}

/// With a night light before it, or it would be lost in the dark above the track's lamps.
PropModel lit_giant(const Fixture& giant) {
    Modeller lamp;
    lamp.light({Vec3(0.15f, 0.6f, 0.55f) * giant.size.y, 0xffd9ec, 1.8f, giant.size.y});
    return {
        {{.mesh = model_of_giant(giant.kind), .scale = giant.size.y, .tint = giant.colour}, {.mesh = lamp.finish()}}};
}

PropModel model_of_shop_prop(std::string_view kind) {
    const auto prop = std::ranges::find(shop_props(), kind, &ShopProp::id);
    if (prop == shop_props().end()) return {{striped_rug()}};
    if (prop->fixtures.front().kind >= Fixture::Kind::Teddy) return lit_giant(prop->fixtures.front());
    Random random(5);
    Modeller model;
    for (const Fixture& fixture : prop->fixtures) model.place(model_of(fixture, random), fixture.pose);
    if (prop->fixtures.front().kind == Fixture::Kind::Arch) {
        for (const float end : {-3.5f, 1.0f}) model.light({{0, 1.8f, end}, 0xffffff, 1.6f, 6.5f});
    }
    return {{{.mesh = model.finish()}}};
}

}  // namespace

const VenueArt& shop_art() {
    static const VenueArt art{shop_plan, cleared_shop_scene, model_of_shop_prop, {}};
    return art;
}

}  // namespace yard::rc
