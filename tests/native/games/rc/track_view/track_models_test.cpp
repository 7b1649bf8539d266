#include "games/rc/track_view/track_models.h"

#include <gmock/gmock.h>

#include "games/rc/track/test_tracks.h"
#include "games/rc/track/track_surface.h"

namespace yard::rc {
namespace {

const TrackModels& plain_models() {
    static const TrackModels models({});
    return models;
}

void each_piece(const TrackLayout& layout, const auto& visit) {
    for (std::size_t strand = 0; strand < layout.strands.size(); ++strand) {
        for (std::size_t piece = 0; piece + 1 < layout.strands[strand].point_sections.size(); ++piece)
            visit(strand, piece);
    }
}

std::vector<Node> all_fittings(const Track& track) {
    const TrackLayout layout(track);
    const Furnishings furnishings(track, test::empty_hall());
    std::vector<Node> nodes;
    each_piece(layout, [&](std::size_t strand, std::size_t piece) {
        std::ranges::copy(plain_models().fittings_of(layout, strand, piece, furnishings.solids),
                          std::back_inserter(nodes));
    });
    return nodes;
}

/// How far above the place the highest triangle is that faces up there, within a few centimetres.
std::optional<float> drawn_height_m(const Mesh& mesh, Vec3 place, Vec3 up) {
    std::optional<float> highest_m;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto corner = [&](std::size_t at) {
            return mesh.vertices[mesh.indices[first + at % 3]].position - place;
        };
        const auto is_within = [&](std::size_t at) {
            return glm::dot(glm::cross(corner(at), corner(at + 1)), up) >= 0;
        };
        if (!is_within(0) || !is_within(1) || !is_within(2)) continue;
        const Vec3 normal = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
        const float height_m = glm::dot(corner(0), normal) / glm::dot(up, normal);
        if (std::abs(height_m) < 0.15f) highest_m = std::max(highest_m.value_or(height_m), height_m);
    }
    return highest_m;
}

TEST(TrackModels, TheDeckIsDrawnWhereWheelsRun) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        const TrackLayout layout(test::generated_track(seed));
        each_piece(layout, [&](std::size_t strand, std::size_t piece) {
            const MeshHandle mesh = plain_models().deck_of(layout, strand, piece).mesh;
            const std::vector<std::uint32_t>& points = layout.strands[strand].point_sections;
            for (std::uint32_t index = points[piece] + 1; index < points[piece + 1]; index += 11) {
                const Section& section = layout.sections[index];
                const Vec3 place = glm::mix(section.at(0.7f), layout.sections[index + 1].at(0.7f), 0.4f);
                const std::optional<float> height_m = drawn_height_m(*mesh, place, section.up);
                EXPECT_EQ(height_m.has_value(), section.ground == Section::Ground::Track) << seed << ", " << index;
                EXPECT_NEAR(height_m.value_or(0), track_lift_m, chassis::wheel_radius_m * 0.6f)
                    << seed << ", " << index;
            }
        });
    }
}

TEST(TrackModels, AnEditChangesTheHashesOfOnlyThePiecesNearIt) {
    const Track before = test::oval();
    const auto changed_by = [&](const auto& edit) {
        Track after = before;
        edit(after);
        std::vector<std::size_t> pieces;
        for (std::size_t piece = 0; piece < before.piece_count(); ++piece) {
            if (TrackModels::deck_hash(TrackLayout(before), 0, piece) !=
                TrackModels::deck_hash(TrackLayout(after), 0, piece))
                pieces.push_back(piece);
        }
        return pieces;
    };
    using testing::AllOf, testing::Contains, testing::IsEmpty, testing::Not;
    EXPECT_THAT(changed_by([](Track& track) { track.name = "Another"; }), IsEmpty());
    const auto only_near = AllOf(Contains(3), Not(Contains(0)), Not(Contains(1)));
    EXPECT_THAT(changed_by([](Track& track) { track.points[3].piece.surface = Surface::Ice; }), only_near);
    EXPECT_THAT(changed_by([](Track& track) { track.points[3].piece.has_rails = false; }), only_near);
    EXPECT_THAT(changed_by([](Track& track) { track.points[3].piece.width_m = 6; }), only_near);
}

/// Up the middle of each support and lamp post.
std::vector<Vec3> places_on_poles(std::span<const Node> fittings) {
    std::vector<Vec3> places;
    for (const Node& node : fittings) {
        const Bounds box = node.local_bounds();
        if (node.stretch.y == 0 && box.max.y < FittingModels::lamp_height_m - 0.3f) continue;
        if (box.size().x > 2) continue;
        for (float y = box.min.y + 0.1f; y < box.max.y; y += 0.2f) places.push_back(node.pose.to_world(y_axis * y));
    }
    return places;
}

/// A figure of eight, whose second half is a bridge over its first.
Track flyover() {
    return {.points = {{{-12, 0, -12}, 45},
                       {{12, 0, 12}, 45},
                       {{24, 1, 0}, 180},
                       {{12, 3, -12}, -45},
                       {{-12, 3, 12}, -45},
                       {{-24, 1, 0}, 180}}};
}

TEST(TrackModels, NoPoleStandsInTheWayOfCars) {
    for (const Track& track :
         {flyover(), test::generated_track(5), test::generated_track(6), test::generated_track(7)}) {
        const TrackLayout layout(track);
        const std::vector<Vec3> places = places_on_poles(all_fittings(track));
        EXPECT_GT(places.size(), 100);
        for (const Vec3 place : places) {
            for (const std::uint32_t section : layout.grid.near(place)) {
                const std::optional<SurfacePoint> point = layout.locate(section, place);
                EXPECT_FALSE(point && std::abs(point->across_m) < point->half_width_m && point->height_m > 0.05f &&
                             point->height_m < 0.5f)
                    << place.x << ", " << place.y << ", " << place.z;
            }
        }
    }
}

TEST(TrackModels, ASupportStandsOnFurnitureAndNotThroughIt) {
    Track track = flyover();
    const auto highest_support = [&] {
        return std::ranges::max(all_fittings(track), {}, [](const Node& node) { return node.stretch.y; });
    };
    const Node alone = highest_support();
    EXPECT_NEAR(alone.pose.position.y + alone.local_bounds().min.y, 0, 1e-3f);

    track.props.push_back({"crate", at_height(on_ground(alone.pose.position), 0)});
    std::vector<float> feet_m;
    for (const Node& node : all_fittings(track)) {
        if (node.mesh == alone.mesh &&
            glm::distance(on_ground(node.pose.position), on_ground(alone.pose.position)) < 0.1f)
            feet_m.push_back(node.pose.position.y + node.local_bounds().min.y);
    }
    EXPECT_THAT(feet_m, testing::ElementsAre(testing::FloatNear(1, 1e-3f)));
}

}  // namespace
}  // namespace yard::rc
