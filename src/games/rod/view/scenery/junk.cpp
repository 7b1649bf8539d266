#include "games/rod/view/scenery/junk.h"

#include "engine/geometry/primitives.h"

namespace yard::rod::junk {
namespace {

void add_door(Modeller& model, const Material& paint) {
    model.block(paint, 1.05f, 0.62f, 0.12f, 0.04f);
    model.tube(paint, {{-0.48f, 0.6f, 0}, {-0.45f, 1.08f, 0}, {0.15f, 1.08f, 0}, {0.48f, 0.6f, 0}}, 0.045f, 4);
    model.box(zinc, 0.2f, 0.05f, 0.2f, 0).at(-0.3f, 0.48f, 0);
}

void add_fridge(Modeller& model, const Material& /*paint*/) {
    const Material enamel = painted(palette::cream, 0.25f);
    model.block(enamel, 0.66f, 1.25f, 0.52f, 0.07f);
    model.box(soot, 0.62f, 0.03f, 0.54f, 0).at(0, 0.85f, 0);
    model.box(soot, 0.04f, 0.26f, 0.08f, 0).at(0.22f, 0.62f, 0.28f);
}

void add_pipes(Modeller& model, const Material& /*paint*/) {
    model.lathe(zinc, {{0.08f, 1}, {0.08f, 0}, {0.12f, 0}, {0.12f, 1.4f}, {0.08f, 1.4f}, {0.08f, 1.1f}}, 6)
        .repeat(2, 0.25f, -0.15f, 0);
}

void add_girder(Modeller& model, const Material& /*paint*/) {
    model.block(iron, 0.05f, 1.5f, 0.26f, 0).at(0.13f, 0, 0).and_mirror_x();
    model.block(iron, 0.26f, 1.5f, 0.05f, 0);
}

void add_cooker(Modeller& model, const Material& paint) {
    model.block(paint, 0.72f, 0.78f, 0.6f, 0.05f);
    model.box(soot, 0.5f, 0.36f, 0.04f, 0).at(0, 0.34f, 0.3f);
    model.cylinder(soot, 0.11f, 0.03f, 6).at(0.17f, 0.78f, 0.14f).and_mirror_x().and_mirror_z();
}

void add_wheel(Modeller& model, const Material& paint) {
    add_tyre(model, old_rubber).turn_x(90).at(0, 0.45f, -0.1f);
    model.cylinder(paint, 0.26f, 0.2f, 8).turn_x(90).at(0, 0.45f, -0.06f);
}

void add_loose_drum(Modeller& model, const Material& paint) { add_drum(model, paint); }
void add_offcut(Modeller& model, const Material& paint) { add_sheet(model, paint, 0.9f, 1.1f, 0.15f); }

}  // namespace

Shape& add_tyre(Modeller& model, const Material& material) {
    // The profile runs on into the hole, so that the caps of the solid lie deep inside it.
    Shape& tyre =
        model.lathe(material, {{0.39f, 0}, {0.46f, 0.14f}, {0.39f, tyre_width_m}, {0.26f, 0.26f}, {0.22f, 0.1f}}, 9);
    tyre.crease_degrees = 75;
    return tyre;
}

Shape& add_drum(Modeller& model, const Material& material) {
    constexpr float radius = 0.31f;
    Outline profile{{radius, 0}};
    for (const float hoop : {0.3f, 0.6f}) {
        for (const Vec2 point : {Vec2(0, 0), Vec2(0.025f, 0.02f)}) profile.push_back(point + Vec2(radius, hoop));
    }
    profile.emplace_back(radius, drum_height_m);
    profile.emplace_back(radius - 0.04f, drum_height_m - 0.05f);
    Shape& drum = model.lathe(material, profile, 9);
    drum.crease_degrees = 44;
    return drum;
}

Shape& add_boulder(Modeller& model, const Material& material, float radius, std::uint32_t seed) {
    return model.lathe(material, {{0.88f, -0.15f}, {0.9f, 0.45f}, {0.5f, 0.95f}, {0, 1.05f}}, 7)
        .roughen(0.11f, seed)
        .scale(radius, radius, radius)
        .faceted();
}

Shape& add_sheet(Modeller& model, const Material& material, float width, float height, float fold_m) {
    const int folds = static_cast<int>(width / fold_m);
    std::vector<primitives::Ring> rings;
    for (int fold = 0; fold <= folds; ++fold) {
        const float x = width * fold / folds - width / 2;
        const float z = fold % 2 == 0 ? -0.03f : 0.015f;
        rings.push_back({{x, 0, z}, {x, 0, z + 0.02f}, {x, height, z + 0.01f}});
    }
    return model.add(material, primitives::loft(rings)).faceted();
}

Shape& add_lattice(Modeller& model, const Material& material, float foot, float top, float height, int bays) {
    const auto corner = [&](int level, float side) {
        const float share = static_cast<float>(level) / bays;
        const float half_width = glm::mix(foot, top, share);
        return Vec3(half_width * side, height * share, half_width);
    };
    Shape face = primitives::tube({corner(0, 1), corner(bays, 1)}, 0.06f, 4);
    for (int bay = 0; bay < bays; ++bay) {
        face.add(primitives::tube({corner(bay, -1), corner(bay + 1, 1)}, 0.03f, 3));
        face.add(primitives::tube({corner(bay + 1, -1), corner(bay + 1, 1)}, 0.035f, 3));
    }
    return model.add(material, std::move(face)).repeat_around_y(4);
}

Modeller tyre_stack(int count, Random& random) {
    Modeller model;
    for (int level = 0; level < count; ++level) {
        const Material& rubber = random.below(7) == 0 ? whitewash : old_rubber;
        add_tyre(model, rubber).at(0.04f, level * tyre_width_m, 0).turn_y(random.between(0, 360));
    }
    model.cylinder(soot, 0.27f, count * tyre_width_m - 0.18f, 6);
    return model;
}

Modeller car_shell(const Material& paint, float crush, std::uint32_t seed) {
    const Outline flank = joined({{{-2.05f, 0.05f}},
                                  arc({-1.25f, 0}, 0.44f, 180, 0, 4),
                                  arc({1.3f, 0}, 0.44f, 180, 0, 4),
                                  {{2.05f, 0.05f}, {2.02f, 0.6f}, {1.7f, 0.72f}, {0.7f, 0.78f}},
                                  {{-1.4f, 0.76f}, {-1.95f, 0.62f}}});
    Modeller model;
    const auto crumple = [&](Shape& part) { part.roughen(0.01f + 0.045f * crush, seed).scale(1, 1 - 0.2f * crush, 1); };
    const float cabin = 0.5f * (1 - 0.7f * crush);
    crumple(model.side(paint, flank, 1.76f, 0.09f));
    crumple(model.block(soot, 1.4f, 0.5f, 3.6f, 0).at(0, 0.02f, 0));
    crumple(model.block(soot, 1.46f, cabin, 2, 0).taper(0.86f, 0.68f).at(0, 0.76f, -0.35f));
    crumple(model.block(paint, 1.42f, 0.12f, 1.55f, 0.05f).at(0, 0.74f + cabin, -0.35f));
    crumple(model.block(paint, 0.1f, cabin, 0.13f, 0)
                .at(0.73f, 0, -1)
                .repeat(3, 0, 0, 1)
                .and_mirror_x()
                .taper(0.86f, 0.68f)
                .at(0, 0.76f, -0.35f));
    crumple(model.box(zinc, 1.5f, 0.14f, 0.16f, 0).at(0, 0.14f, 2.06f).and_mirror_z());
    crumple(model.box(soot, 0.8f, 0.24f, 0.1f, 0).at(0, 0.41f, 2.04f));
    crumple(model.cylinder(whitewash, 0.13f, 0.1f, 7).turn_x(90).at(0.62f, 0.43f, 2).and_mirror_x());
    crumple(model.box(red_lead, 0.26f, 0.13f, 0.1f, 0).at(0.6f, 0.42f, -2).and_mirror_x());
    return model;
}

Modeller random_junk(Random& random) {
    constexpr std::array makers{add_door,  add_door,  add_fridge,     add_pipes,      add_girder, add_cooker,
                                add_wheel, add_wheel, add_loose_drum, add_loose_drum, add_offcut};
    const Material paint = painted(one_of(faded_paints, random), 0.45f);
    Modeller model;
    one_of(makers, random)(model, paint);
    return model;
}

}  // namespace yard::rod::junk
