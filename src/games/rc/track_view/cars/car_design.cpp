#include "games/rc/track_view/cars/car_design.h"

#include <ranges>
#include <utility>

#include "engine/geometry/primitives.h"
#include "games/rc/sim/chassis.h"
#include "games/rc/view/toys/common.h"
#include "kits/town/models/props/lettering.h"

namespace yard::rc::design {
namespace {

constexpr int axle_z = 170;
constexpr float hub_x = chassis::track_m / 2 / millimetre_m;
constexpr int arch_gap = 8;
constexpr std::uint32_t ring_size = 14;
static_assert(axle_z / 500.0f == chassis::wheelbase_m);

// In the order of Finish.
constexpr std::array materials{
    Material{.roughness = 0.35f, .glow = 0.015f, .tinted = true, .clear_coat = 1},
    toys::white,
    toys::black,
    palette::satin(0x2b2e38),
    Material{.colour = 0xb9c0cc, .roughness = 0.4f, .metalness = 0.45f},
    Material{.colour = 0xeef2f8, .roughness = 0.22f, .metalness = 0.6f},
    Material{.colour = 0x1c3050, .roughness = 0.1f, .metalness = 0.4f, .clear_coat = 1},
    toys::gold,
    toys::red,
    toys::orange,
    Material{.glow = 0.4f, .tinted = true},
    palette::lit(0xfff2cf, 0.7f, Lamp::Head),
    palette::lit(0xff1a0c, 0.3f, Lamp::Head),
    palette::lit(0xe80c06, 0.9f, Lamp::Brake),
    palette::lit(0xe6ecf2, 0.9f, Lamp::Reverse),
    palette::lit(0xffa31a, 0.3f, Lamp::Head),
};

const Material& material_of(Finish finish) { return materials[std::to_underlying(finish)]; }

Vec3 vector_of(Point point) { return {point.x, point.y, point.z}; }

MeshHandle in_metres(const Modeller& model, float origin_height_m) {
    Modeller scaled;
    scaled.place(model, {y_axis * -origin_height_m}, millimetre_m);
    return scaled.finish();
}

/// Half of a cross-section, from the top down: the stripe, two strips of roof, the shoulder, the flank and the sill.
std::array<Vec2, ring_size / 2> half_section(Hull::Profile profile, const Stripes& stripes, float half, float bottom,
                                             float top) {
    const float height = top - bottom;
    // Shares of the width and of the height. A body's shoulder keeps its size over an arch.
    const auto at = [&](float across, float down) { return Vec2(half * across, top - height * down); };
    const auto below = [&](float across, float drop) { return at(across, std::min(drop / height, 0.9f)); };
    const Vec2 inner(std::min<float>(stripes.inner, 0.15f * half), top);
    const Vec2 outer(std::min<float>(stripes.outer, 0.4f * half), top - 0.5f);
    if (profile == Hull::Profile::Body)
        return {inner, outer, below(0.7f, 2), below(0.88f, 5), below(0.98f, 14), at(1, 0.92f), at(0.96f, 1)};
    if (profile == Hull::Profile::Cabin)
        return {inner, outer, below(0.58f, 1.5f), below(0.73f, 4), below(0.83f, 11), at(0.99f, 0.92f), at(1, 1)};
    return {inner, outer, at(0.58f, 0.07f), at(0.82f, 0.22f), at(0.97f, 0.45f), at(1, 0.72f), at(0.85f, 1)};
}

void mirror_if(bool is_aside, Shape& shape) {
    if (is_aside) shape.and_mirror_x();
}

/// Centred on the origin.
Shape shape_of(Part::Form form, Vec3 size) {
    using enum Part::Form;
    const float least = std::min({size.x, size.y, size.z});
    if (form == Box) return primitives::box(size, least < 8 ? 0 : std::min(0.22f * least, 7.0f));
    const int sides = least < 30 ? 10 : 14;
    const Outline profile =
        form == Egg ? arc({0, 0}, 0.5f, -90, 90, sides / 2) : Outline{{0.5f, -0.5f}, {0.5f, 0.38f}, {0.43f, 0.5f}};
    Shape shape = form == Ring ? primitives::sweep({{-0.07f, 0}, {0, 0.5f}, {0.07f, 0}, {0, -0.5f}}, circle(0.45f, 12),
                                                   Ends::Joined)
                               : primitives::lathe(profile, sides);
    if (form == Axle) shape.turn_z(-90);
    if (form == Disc || form == Ring) shape.turn_x(90);
    return shape.scale(size.x, size.y, size.z);
}

class Builder {
public:
    explicit Builder(const Car& car) : car_(&car) {}

    void add(const Hull& hull);
    void add(const Part& part);
    void add(const Bar& bar);
    void add(const Sign& sign);
    [[nodiscard]] CarModel::Piece add(const Wheel& wheel, float z);

    [[nodiscard]] CarModel::Piece body() const {
        return {in_metres(main_, chassis::ride_height_m), in_metres(small_parts_, chassis::ride_height_m)};
    }
    [[nodiscard]] MeshHandle caster() const { return in_metres(caster_, chassis::ride_height_m); }

private:
    /// The hull's, and between them as many more as it takes to cut the arches.
    [[nodiscard]] std::vector<Station> stations_of(const Hull& hull) const;
    [[nodiscard]] Finish finish_of(const Station& station, std::size_t strip) const;
    void add_caster(const Hull& hull);

    const Car* car_;
    Modeller main_;
    Modeller small_parts_;
    Modeller caster_;
};

std::vector<Station> Builder::stations_of(const Hull& hull) const {
    constexpr int arch_step = 8;
    std::vector<Station> stations;
    const Station* from = hull.stations.data();
    for (std::int16_t z = from->z; z <= hull.stations.back().z; ++z) {
        if (z > from->z && z == from[1].z) ++from;
        const int hub_y = car_->wheels[z > 0 ? 0 : 1].radius;
        const int radius = hull.profile == Hull::Profile::Body ? hub_y + arch_gap : -arch_step;
        const int along = std::abs(std::abs(z) - axle_z);
        if (z != from->z && (along >= radius + arch_step || along % arch_step != 0)) continue;
        Station& station = stations.emplace_back(*from);
        station.z = z;
        for (const auto length : {&Station::half_width, &Station::bottom, &Station::top}) {
            if (z > from->z)
                station.*length += (from[1].*length - from->*length) * (z - from->z) / (from[1].z - from->z);
        }
        if (along < radius)
            station.bottom = std::max<float>(station.bottom, hub_y + std::sqrt(radius * radius - along * along));
    }
    return stations;
}

Finish Builder::finish_of(const Station& station, std::size_t strip) const {
    using enum Finish;
    const Finish stripe = station.roof == Paint ? car_->stripes.finish : station.roof;
    return std::array{station.roof, stripe, station.roof, station.roof, Paint, station.flank, Paint, Nylon}[strip];
}

void Builder::add(const Hull& hull) {
    const std::vector<Station> stations = stations_of(hull);
    Shape skin;
    for (const Station& station : stations) {
        const auto half = half_section(hull.profile, car_->stripes, station.half_width, station.bottom, station.top);
        for (const Vec2 point : half) skin.points.emplace_back(point, station.z);
        for (const Vec2 point : half | std::views::reverse) skin.points.emplace_back(-point.x, point.y, station.z);
    }
    std::vector<Shape> coats(materials.size(), skin.at(hull.x, 0, 0));
    std::array<std::uint32_t, ring_size> tail{};
    std::array<std::uint32_t, ring_size> nose{};
    for (std::uint32_t index = 0; index < ring_size; ++index) {
        tail[index] = index;
        nose[index] = skin.points.size() - 1 - index;
        const std::uint32_t before = (index + ring_size - 1) % ring_size;
        for (std::uint32_t ring = 0; ring + 1 < stations.size(); ++ring) {
            const std::uint32_t rear = ring * ring_size;
            const std::uint32_t front = rear + ring_size;
            const Finish finish = finish_of(stations[ring], std::min(index, ring_size - index));
            coats[std::to_underlying(finish)].add_face(
                std::array{rear + before, front + before, front + index, rear + index});
        }
    }
    for (const auto& cap : {tail, nose}) coats[std::to_underlying(Finish::Paint)].add_face(cap);
    for (std::size_t finish = 0; finish < coats.size(); ++finish) {
        if (!coats[finish].corners.empty()) mirror_if(hull.x != 0, main_.add(materials[finish], coats[finish]));
    }
    add_caster(hull);
}

void Builder::add_caster(const Hull& hull) {
    std::vector<primitives::Ring> rings;
    for (const Station& station : hull.stations) {
        const float middle = (station.top + station.bottom) / 2.0f;
        primitives::Ring& ring = rings.emplace_back();
        for (const Vec2 corner : rectangle(1.5f * station.half_width, 0.5f * (station.top - station.bottom)))
            ring.emplace_back(hull.x + corner.x, middle + corner.y, station.z * 0.97f);
    }
    mirror_if(hull.x != 0, caster_.add(toys::black, primitives::loft(rings)));
}

void Builder::add(const Part& part) {
    constexpr float bulky = 30;
    constexpr float broad = 100;
    const Vec3 size = vector_of(part.size);
    const Vec3 centre = vector_of(part.centre);
    const auto in_place = [&](Shape& shape) {
        shape.turn_x(part.pitch_degrees).at(centre.x, centre.y, centre.z).repeat(part.count, 0, 0, 2 * size.z);
        mirror_if(centre.x != 0, shape);
    };
    const Material& material = material_of(part.finish);
    const float middling = std::clamp(size.x, std::min(size.y, size.z), std::max(size.y, size.z));
    const bool is_main = middling >= bulky || material.glow > 0;
    in_place((is_main ? main_ : small_parts_).add(material, shape_of(part.form, size)));
    if (middling >= bulky && size.x >= broad)
        in_place(caster_.add(material, primitives::box(size * Vec3(0.9f, 0.2f, 0.7f), 0)));
}

void Builder::add(const Bar& bar) {
    std::vector<Vec3> path{vector_of(bar.first), vector_of(bar.second)};
    if (bar.third != Point()) {
        const Vec3 bend = path.back();
        const Vec3 end = vector_of(bar.third);
        const float reach = 1.5f * bar.diameter;
        path.back() += glm::normalize(path.front() - bend) * reach;
        path.insert(path.end(), {bend + glm::normalize(end - bend) * reach, end});
    }
    constexpr int limb = 16;
    Shape& tube =
        (bar.diameter >= limb ? main_ : small_parts_).tube(material_of(bar.finish), path, bar.diameter / 2.0f, 6);
    tube.and_mirror_x().crease_degrees = 80;
}

void Builder::add(const Sign& sign) {
    const Vec3 centre = vector_of(sign.centre);
    const auto letter = [&](float heading_degrees, float x) {
        models::add_lettering(small_parts_, material_of(sign.finish), sign.text, sign.height)
            .turn_y(heading_degrees)
            .at(x, centre.y, centre.z);
    };
    if (centre.x == 0) return letter(180, 0);
    letter(90, centre.x);
    letter(-90, -centre.x);
}

/// Modelled lying down, with its outer face up.
CarModel::Piece Builder::add(const Wheel& wheel, float z) {
    constexpr int sides = 16;
    constexpr Material rubber = palette::satin(0x26272d);
    const float radius = wheel.radius;
    const float half = wheel.width / 2.0f;
    const float rim = wheel.rim_radius;
    const float crown = wheel.lugs > 0 ? 0.91f * radius : radius;
    const float wall = glm::mix(rim, crown, 0.65f);
    const Material& metal = material_of(wheel.rim);
    Modeller model;
    Modeller small_parts;
    const auto stand_up = [&](Shape& shape) { shape.turn_z(-90).at(wheel.outset, 0, 0); };
    stand_up(model.lathe(
        rubber,
        {{wall, -half}, {crown, -0.7f * half}, {crown, 0.7f * half}, {wall, half}, {rim, half}, {rim - 2, half - 12}},
        sides));
    stand_up(model.plan(metal, {{0, -5}, {rim, -rim / wheel.spokes}, {rim, rim / wheel.spokes}, {0, 5}}, 6)
                 .at(0, half - 9, 0)
                 .repeat_around_y(wheel.spokes));
    stand_up(small_parts.sweep(metal, {{-3, -3}, {0, 2}, {3, -3}}, circle(rim, sides), Ends::Joined).at(0, half, 0));
    stand_up(
        small_parts.stripe(material_of(wheel.wall), circle(wall - 2, sides), 2.5f, Ends::Joined).at(0, half + 0.4f, 0));
    stand_up(small_parts.cylinder(material_of(Finish::Chrome), 0.25f * rim, 9, 6).at(0, half - 8, 0));
    if (wheel.lugs > 0) {
        // Swept back, so that the two sides make chevrons.
        const Outline lug{{0.88f * radius, -2}, {radius, 0}, {0.98f * radius, 0.8f * half}, {wall, half + 1}};
        Shape& tread = small_parts.front(rubber.coloured(0x3a3c44), lug, 2.4f * radius / wheel.lugs).turn_x(22);
        stand_up(tread.add(Shape(tread).scale(1, -1, 1).turn_y(180.0f / wheel.lugs)).repeat_around_y(wheel.lugs));
    }
    caster_.box(rubber, 1.4f * half, 0.6f * radius, 1.6f * radius, 0)
        .at(hub_x + wheel.outset, radius, z)
        .and_mirror_x();
    return {in_metres(model, 0), in_metres(small_parts, 0)};
}

}  // namespace

CarModel model_of(const Car& car, MeshHandle aerial) {
    Builder builder(car);
    for (const Hull& hull : car.hulls) builder.add(hull);
    for (const Part& part : car.parts) builder.add(part);
    for (const Bar& bar : car.bars) builder.add(bar);
    for (const Sign& sign : car.signs) builder.add(sign);
    std::array wheels{builder.add(car.wheels[0], axle_z), builder.add(car.wheels[1], -axle_z)};
    if (car.wheels[0] == car.wheels[1]) wheels[1] = wheels[0];  // They are then drawn together.
    return {builder.body(), wheels, std::move(aerial), builder.caster(),
            vector_of(car.aerial_foot) * millimetre_m - y_axis * chassis::ride_height_m};
}

}  // namespace yard::rc::design
