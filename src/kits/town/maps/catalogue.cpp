#include "kits/town/maps/catalogue.h"

#include <array>

#include "engine/core/portable.h"
#include "kits/town/maps/rails.h"

namespace yard::maps {
namespace {

using enum Category;
using Name = std::string_view;

constexpr Collider standing(Vec3 size, float x, float z) { return {size, {x, size.y / 2, z}}; }

constexpr std::array low_fence_pair{standing({0.45, 1.02, 5.025}, -3.6, 0), standing({0.45, 1.02, 5.025}, 3.6, 0)};
constexpr std::array hanging_post{standing({0.72, 3.4, 0.72}, 0, 0.82), Collider{{0.36, 0.48, 2.2}, {0, 3.56, -0.08}}};
constexpr std::array hanging_light{standing({0.72, 3.4, 0.72}, 0.1104, 0.82),
                                   Collider{{0.36, 0.48, 2.2}, {0.1104, 3.56, -0.08}},
                                   Collider{{0.9408, 1.1456, 0.6}, {0, 3.5, -0.88}}};

template <float PanelHeight>
constexpr std::array gantry{standing({0.4, 4.8, 0.4}, 0.3296, -3.8), standing({0.4, 4.8, 0.4}, 0.3296, 3.8),
                            Collider{{1.0592, PanelHeight, 6.8}, {0, 3.7408 + PanelHeight / 2, 0}}};

template <float Height, float Z>
constexpr std::array pole{standing({0.25, Height, 0.25}, 0, Z)};

/// Three sides of fence, open toward -Z.
template <float Width, float Length>
constexpr std::array three_sides{standing({0.45, 1.62, Length}, 0.225 - Width / 2, 0),
                                 standing({0.45, 1.62, Length}, Width / 2 - 0.225, 0),
                                 standing({Width, 1.62, 0.45}, 0, Length / 2 - 0.225)};

constexpr std::array through{Vec2{2.5, 0}, Vec2{-2.5, 0}};
constexpr std::array half_through{Vec2{1.25, 0}, Vec2{-1.25, 0}};
constexpr std::array past_lay_by{Vec2{2.5, 0.775}, Vec2{-2.5, 0.775}};
constexpr std::array bend{Vec2{0, 2.5}, Vec2{-2.5, 0}};
constexpr std::array junction{Vec2{0, 2.5}, Vec2{2.5, 0}, Vec2{-2.5, 0}};
constexpr std::array crossroads{Vec2{0, 2.5}, Vec2{2.5, 0}, Vec2{0, -2.5}, Vec2{-2.5, 0}};
constexpr std::array dead_end{Vec2{2.5, 0}};
constexpr std::array curve{Vec2{2.5, 5}, Vec2{-5, -2.5}};
constexpr std::array curve_junction{Vec2{2.5, 5}, Vec2{5, -2.5}, Vec2{-5, -2.5}};
constexpr std::array roundabout{Vec2{0, 7.5}, Vec2{7.5, 0}, Vec2{0, -7.5}, Vec2{-7.5, 0}};
constexpr std::array split{Vec2{2.5, 0}, Vec2{-2.5, -2.5}, Vec2{-2.5, 2.5}};

constexpr Asset vehicle(Name id, Name label, DVec3 size, std::optional<Drive> drive = {}) {
    return {.id = id, .label = label, .category = Vehicles, .size = size, .drive = drive};
}

constexpr Asset fixed(Category category, Name id, Name label, DVec3 size, std::span<const Collider> boxes = {}) {
    return {.id = id, .label = label, .category = category, .size = size, .boxes = boxes};
}

constexpr Asset scenery(Category category, Name id, Name label, DVec3 size) {
    return {.id = id, .label = label, .category = category, .size = size, .body = Body::None};
}

constexpr Asset movable(Name id, Name label, DVec3 size, float mass_kg, float top_share) {
    Asset asset = fixed(Props, id, label, size);
    asset.body = Body::Dynamic;
    asset.impact = Impact::Small;
    asset.mass_kg = mass_kg;
    asset.top_share = top_share;
    return asset;
}

/// Measured in fence panels.
template <int Deep, int Wide>
constexpr Asset enclosure(Name id, Name label) {
    constexpr double width = 0.45 + 2.4 * Wide;
    constexpr double length = 0.225 + 2.4 * Deep;
    return fixed(Props, id, label, {width, 1.62, length}, three_sides<float{width}, float{length}>);
}

constexpr Asset rail(Name id, Name label, double width, double length, rails::Lines (*lines)()) {
    return {.id = id, .label = label, .category = Props, .size = {width, 0.4, length}, .rails = lines};
}

constexpr Asset road(Name id, Name label, double width, double length, std::span<const Vec2> ports) {
    Asset asset = scenery(Roads, id, label, {width, 0.1, length});
    asset.ports = ports;
    return asset;
}

constexpr Asset lay_by(Name id, Name label) {
    Asset asset = road(id, label, 5, 6.55, past_lay_by);
    asset.centre_offset = {0, -0.775};
    return asset;
}

// Ids and sizes match Park Master's, so that its maps play alike.
constexpr std::array assets{
    vehicle("sedan", "Sedan", {2.470588, 2.141176, 4.2}, Drive{2.174118, 0.494118}),
    vehicle("suv", "SUV", {2.470588, 2.141176, 4.447059}, Drive{2.174118, 0.494118}),
    vehicle("taxi", "Taxi", {2.470588, 2.470588, 4.529412}, Drive{2.503529, 0.494118}),
    vehicle("hatchbackSports", "Sports hatchback", {1.778947, 1.505263, 3.9}, Drive{2.216842, 0.410526}),
    vehicle("sedanSports", "Sports sedan", {2.141176, 1.811765, 4.2}, Drive{2.174118, 0.494118}),
    vehicle("van", "Van", {2.470588, 2.223529, 4.529412}, Drive{2.503529, 0.494118}),
    vehicle("pickup", "Pickup", {2.470588, 2.141176, 4.858824}, Drive{2.668235, 0.494118}),
    vehicle("ambulance", "Ambulance", {2.470588, 2.964706, 5.352941}),
    vehicle("deliveryFlat", "Flatbed delivery truck", {2.470588, 2.223529, 5.352941}),
    vehicle("delivery", "Delivery truck", {2.470588, 2.717647, 5.352941}),
    vehicle("firetruck", "Fire engine", {2.470588, 2.8, 5.6}),
    vehicle("garbageTruck", "Garbage truck", {2.635294, 2.635294, 5.682353}),
    vehicle("police", "Police car", {2.470588, 2.141176, 5.105882}),
    vehicle("suvLuxury", "Luxury SUV", {2.470588, 2.141176, 4.694118}),
    vehicle("pickupFlat", "Flatbed pickup", {2.470588, 2.141176, 4.521341}),

    fixed(Buildings, "house", "House", {7.8, 6.825, 6.168}),
    fixed(Buildings, "houseWide", "Wide house", {9.14, 5.6875, 5.7}),
    fixed(Buildings, "houseA", "House A", {7.8, 5.001, 6.1686}),
    fixed(Buildings, "houseC", "House C", {7.7184, 6.201, 6.1686}),
    fixed(Buildings, "houseD", "House D", {10.5384, 7.425, 6.168}),
    fixed(Buildings, "houseF", "House F", {8.568, 6.825, 8.4354}),
    fixed(Buildings, "houseG", "House G", {8.7, 4.6092, 7.068}),
    fixed(Buildings, "houseH", "House H", {7.8, 4.425, 5.496}),
    fixed(Buildings, "houseI", "House I", {7.7184, 4.425, 6.168}),
    fixed(Buildings, "houseJ", "House J", {8.22, 6.225, 5.496}),
    fixed(Buildings, "houseK", "House K", {5.5254, 6.8976, 6.12}),
    fixed(Buildings, "houseL", "House L", {6.2016, 6.2952, 6.12}),
    fixed(Buildings, "houseM", "House M", {8.568, 4.425, 8.568}),
    fixed(Buildings, "houseN", "House N", {10.7058, 6.825, 8.2674}),
    fixed(Buildings, "houseO", "House O", {7.62, 6.825, 6.168}),
    fixed(Buildings, "houseP", "House P", {7.44, 5.508, 5.94}),
    fixed(Buildings, "houseQ", "House Q", {7.44, 5.508, 5.3136}),
    fixed(Buildings, "houseR", "House R", {6.168, 6.8466, 6.12}),
    fixed(Buildings, "houseS", "House S", {8.436, 6.825, 6.5184}),
    fixed(Buildings, "houseT", "House T", {7.8816, 6.9378, 8.4384}),
    fixed(Buildings, "houseU", "House U", {8.568, 6.825, 6.5214}),

    scenery(Nature, "tree", "Large tree", {1.2624, 4.602, 1.458}),
    scenery(Nature, "treeSmall", "Small tree", {1.2624, 3.402, 1.458}),
    fixed(Nature, "planter", "Garden planter", {2.4, 1.0626, 1.8}),

    scenery(Paths, "pathShort", "Short path", {1.2, 0.06, 1.2}),
    scenery(Paths, "pathLong", "Long path", {1.2, 0.06, 2.4}),
    scenery(Paths, "pathStonesShort", "Short stone path", {0.84, 0.06, 1.2}),
    scenery(Paths, "pathStonesLong", "Long stone path", {0.84, 0.06, 2.4}),
    scenery(Paths, "pathStonesMessy", "Scattered stone path", {0.9336, 0.06, 2.1684}),
    scenery(Paths, "drivewayShort", "Short driveway", {2.88, 0.08, 1.6}),
    scenery(Paths, "drivewayLong", "Long driveway", {2.88, 0.08, 3.2}),

    movable("cone", "Traffic cone", {0.57144, 0.71424, 0.57144}, 8, 0.2),
    movable("coneFlat", "Low traffic cone", {0.57144, 0.3372, 0.57144}, 8, 0.45),
    movable("constructionCone", "Construction cone", {0.375, 0.469, 0.375}, 8, 0.2),
    movable("box", "Movable box", {0.858, 0.858, 0.858}, 16, 1),

    fixed(Props, "fence", "Fence", {2.85, 1.62, 0.45}),
    fixed(Props, "fenceLow", "Low fence pair", {7.65, 1.02, 5.025}, low_fence_pair),
    enclosure<1, 2>("fence1x2", "Enclosure fence 1×2"),
    enclosure<1, 3>("fence1x3", "Enclosure fence 1×3"),
    enclosure<1, 4>("fence1x4", "Enclosure fence 1×4"),
    enclosure<2, 2>("fence2x2", "Enclosure fence 2×2"),
    enclosure<2, 3>("fence2x3", "Enclosure fence 2×3"),
    enclosure<3, 2>("fence3x2", "Enclosure fence 3×2"),
    enclosure<3, 3>("fence3x3", "Enclosure fence 3×3"),
    fixed(Props, "sign", "Warning sign", {0.3865, 2.493, 0.736}),
    fixed(Props, "stopSign", "Stop sign", {0.3875, 2.4705, 0.691}),
    fixed(Props, "streetSign", "Street sign", {0.9815, 2.375, 0.981}),
    fixed(Props, "signPost", "Sign post", {0.25, 2.375, 0.25}),
    fixed(Props, "hangingSignPost", "Hanging sign post", {0.72, 3.8, 2.36}, hanging_post),
    fixed(Props, "hangingTrafficLight", "Hanging traffic light", {0.9408, 4.0728, 2.36}, hanging_light),
    fixed(Props, "highwaySign", "Highway sign", {1.0592, 5.6592, 8}, gantry<1.9184f>),
    fixed(Props, "highwaySignWide", "Wide highway sign", {1.0592, 5.6592, 8}, gantry<1.9184f>),
    fixed(Props, "highwaySignDetailed", "Detailed highway sign", {1.0592, 6.5768, 8}, gantry<2.836f>),
    fixed(Props, "streetlightCurved", "Curved streetlight", {0.25, 3.375, 1.125}, pole<2.75f, 0.4375f>),
    fixed(Props, "streetlightCurvedDouble", "Double curved streetlight", {0.25, 3.375, 2}, pole<2.75f, 0.0f>),
    fixed(Props, "streetlightCurvedCross", "Four-arm curved streetlight", {2, 3.375, 2}, pole<2.75f, 0.0f>),
    fixed(Props, "streetlightSquare", "Square streetlight", {0.25, 3, 1.1875}, pole<2.5f, 0.469f>),
    fixed(Props, "streetlightSquareDouble", "Double square streetlight", {0.25, 3, 2.125}, pole<2.5f, 0.0f>),
    fixed(Props, "streetlightSquareCross", "Four-arm square streetlight", {2.125, 3, 2.125}, pole<2.5f, 0.0f>),
    fixed(Props, "trafficLight", "Traffic light", {0.588, 2.575, 0.45}),
    fixed(Props, "dumpster", "Dumpster", {1.375, 1.047, 1.85}),
    fixed(Props, "constructionBarrier", "Construction barrier", {0.6775, 0.65, 1.125}),
    fixed(Props, "constructionFence", "Construction fence", {0.375, 0.8935, 1.875}),
    fixed(Props, "constructionLight", "Construction light", {0.375, 1.1685, 0.375}),

    rail("barrierStraight", "Straight road rails", 5, 5, rails::straight),
    rail("barrierStraightEnd", "Short-ended straight rails", 5, 5, rails::straight),
    rail("barrierHalf", "Half straight rails", 5, 2.5, rails::half),
    rail("barrierSide", "Wide-side rails", 6.55, 5, rails::side),
    rail("barrierSideEntry", "Wide-side entry rails", 6.55, 5, rails::side_entry),
    rail("barrierSideExit", "Wide-side exit rails", 6.55, 5, rails::side_exit),
    rail("barrierBend", "Curved bend rails", 5, 5, rails::bend),
    rail("barrierBendSquare", "Square bend rails", 5, 5, rails::bend_square),
    rail("barrierIntersection", "T junction rails", 5, 5, rails::junction),
    rail("barrierCrossroad", "Crossroads rails", 5, 5, rails::crossroads),
    rail("barrierEnd", "Road end rails", 5, 5, rails::end),
    rail("barrierEndRound", "Rounded road end rails", 5, 5, rails::end_round),
    rail("barrierDrivewaySingle", "Single driveway rails", 5, 5, rails::driveway_single),
    rail("barrierDrivewayDouble", "Double driveway rails", 5, 5, rails::driveway_double),
    rail("barrierSquare", "Plaza perimeter rails", 5, 5, rails::square),
    rail("barrierCurve", "Large curve rails", 10, 10, rails::curve),
    rail("barrierCurveIntersection", "Large curve junction rails", 10, 10, rails::curve_junction),
    rail("barrierRoundabout", "Roundabout rails", 15, 15, rails::roundabout),
    rail("barrierSplit", "Split road rails", 5, 10, rails::split),

    road("road", "Straight road", 5, 5, through),
    road("roadCrossing", "Pedestrian crossing", 5, 5, through),
    road("roadHalf", "Half straight road", 2.5, 5, half_through),
    road("roadBend", "Road bend", 5, 5, bend),
    road("roadBendSquare", "Square road bend", 5, 5, bend),
    road("roadBendSidewalk", "Sidewalk road bend", 5, 5, bend),
    road("roadIntersection", "T junction", 5, 5, junction),
    road("roadIntersectionLine", "Marked T junction", 5, 5, junction),
    road("roadIntersectionPath", "T junction with crossings", 5, 5, junction),
    road("roadCrossroad", "Crossroads", 5, 5, crossroads),
    road("roadCrossroadLine", "Marked crossroads", 5, 5, crossroads),
    road("roadCrossroadPath", "Crossroads with crossings", 5, 5, crossroads),
    road("roadEnd", "Road end", 5, 5, dead_end),
    road("roadEndRound", "Rounded road end", 5, 5, dead_end),
    road("roadDrivewaySingle", "Single driveway entrance", 5, 5, through),
    road("roadDrivewayDouble", "Double driveway entrance", 5, 5, through),
    road("roadSquare", "Paved plaza tile", 5, 5, {}),
    road("tileLow", "Plain ground tile", 5, 5, {}),
    road("roadCurve", "Large road curve", 10, 10, curve),
    road("roadCurvePavement", "Large paved curve", 10, 10, curve),
    road("roadCurveIntersection", "Large curve junction", 10, 10, curve_junction),
    road("roadRoundabout", "Roundabout", 15, 15, roundabout),
    lay_by("roadSide", "Wide-side road"),
    lay_by("roadSideEntry", "Wide-side entry"),
    lay_by("roadSideExit", "Wide-side exit"),
    road("roadSplit", "Road split", 5, 10, split),
};

/// One box a side, each long enough to fill the mitres at its ends.
void add_rail(std::vector<Collider>& pieces, const Outline& line, float height) {
    const Outline edge = offset(line, rail_thickness_m / 2, Ends::Open);
    for (std::size_t at = 1; at < line.size(); ++at) {
        const Vec2 along = glm::normalize(line[at] - line[at - 1]);
        const auto mitre = [&](std::size_t end) { return along * std::abs(glm::dot(edge[end] - line[end], along)); };
        const Vec2 from = line[at - 1] - mitre(at - 1);
        const Vec2 to = line[at] + mitre(at);
        pieces.push_back({{rail_thickness_m, height, glm::distance(from, to)},
                          at_height((from + to) / 2.0f, height / 2),
                          portable::atan2(along.x, along.y)});
    }
}

}  // namespace

std::span<const Asset> catalogue() { return assets; }

const Asset* find_asset(std::string_view id) {
    const auto* found = std::ranges::find(assets, id, &Asset::id);
    return found == assets.end() ? nullptr : found;
}

std::vector<Collider> colliders_of(const Asset& asset) {
    if (asset.body == Body::None) return {};
    if (!asset.boxes.empty()) return {asset.boxes.begin(), asset.boxes.end()};
    if (asset.rails == nullptr) return {standing(asset.size, 0, 0)};
    std::vector<Collider> pieces;
    for (const Outline& line : asset.rails()) add_rail(pieces, line, asset.size.y);
    return pieces;
}

}  // namespace yard::maps
