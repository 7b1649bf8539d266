#include "games/pc/view/machine/machine.h"

#include <set>

#include <gtest/gtest.h>

#include "engine/core/random.h"
#include "engine/exhibit/viewer.h"
#include "games/pc/view/heat_map.h"
#include "games/pc/view/leads.h"
#include "games/pc/view/machine/fixings.h"
#include "games/pc/view/machine/livery.h"
#include "support/files.h"

namespace yard::pc {
namespace {

exhibit::Sidecar sidecar() {
    return exhibit::read_sidecar(test::read_file(test::checkout / "content/exhibits/pc.json")).value();
}

Bounds bounds_of(const Model::Node& node) {
    Bounds box;
    for (const Model::Piece& piece : node.pieces) piece.add_to(box);
    return {box.min * 100.0f, box.max * 100.0f};
}

TEST(Machine, EachPartHasItsSizeAndPlace) {
    const std::vector<std::pair<Vec3, Vec3>> sizes_and_centres{
        {{220, 486, 460}, {0, 243, 0}},   {{6, 456, 452}, {-114, 250, 0}},    {{4, 460, 450}, {113, 250, 0}},
        {{220, 470, 8}, {0, 250, 237}},   {{32, 305, 249}, {70, 303, -86}},   {{5, 45, 45}, {82, 365, -95}},
        {{154, 127, 80}, {3, 365, -81}},  {{44, 136, 5}, {61, 360, -32}},     {{44, 136, 5}, {61, 360, -22}},
        {{44, 136, 5}, {61, 360, -12}},   {{44, 136, 5}, {61, 360, -2}},      {{133, 80, 334}, {19, 250, -54}},
        {{151, 86, 164}, {0, 68, -139}},  {{7, 24, 83}, {80, 202, -102}},     {{7, 70, 105}, {101, 200, 78}},
        {{120, 120, 29}, {-5, 340, 210}}, {{120, 120, 29}, {-10, 375, -211}}, {{136, 370, 351}, {28, 270, -27}}};
    const Model model = build_machine({});
    const exhibit::Sidecar listed = sidecar();
    ASSERT_EQ(model.nodes.size(), part_count);
    for (std::size_t part = 0; const auto& [size, centre] : sizes_and_centres) {
        const Model::Node& node = model.nodes[part];
        EXPECT_EQ(node.name, listed.parts[part++].name);
        for (int axis = 0; axis < 3; ++axis) {
            EXPECT_NEAR(bounds_of(node).size()[axis], size[axis], std::max(5.0f, size[axis] / 10)) << node.name;
            EXPECT_NEAR(bounds_of(node).centre()[axis], centre[axis], std::max(5.0f, std::abs(centre[axis]) / 10))
                << node.name;
        }
    }
}

TEST(Machine, ItFollowsThePicksWithinItsTriangles) {
    const Model shipped = build_machine({});
    for (const auto& [kind, part] : {std::pair{Kind::Case, CaseFrame},
                                     {Kind::Motherboard, Board},
                                     {Kind::Cooler, CpuCooler},
                                     {Kind::Ram, Ram2},
                                     {Kind::Gpu, Card},
                                     {Kind::Psu, Supply},
                                     {Kind::Fan, FanFront}}) {
        float greatest_change_mm = 0;
        for (std::size_t index = 0; index < facts_of(kind).count; ++index) {
            const Model model = build_machine(Picks{}.with(kind, index));
            EXPECT_LE(model.triangle_count(), 250'000);
            greatest_change_mm = std::max(greatest_change_mm, glm::distance(bounds_of(model.nodes[part]).size(),
                                                                            bounds_of(shipped.nodes[part]).size()));
        }
        EXPECT_GT(greatest_change_mm, 10) << facts_of(kind).id;
    }
}

Colour colour_of(const Vertex& vertex) { return vertex.colour[0] << 16U | vertex.colour[1] << 8U | vertex.colour[2]; }

TEST(Machine, NoTwoPicksOfAKindShareAShapeOrTheirColours) {
    for (const Part part :
         {PanelFront, Board, Processor, CpuCooler, Ram2, Card, Supply, NvmeDrive, SataDrive, FanRear}) {
        const Kind kind = part_facts[part].kind;
        std::set<std::vector<float>> shapes;
        std::set<std::set<Colour>> palettes;
        for (std::size_t index = 0; index < facts_of(kind).count; ++index) {
            const Picks picks = Picks{}.with(kind, index);
            const Model model = build_bare_machine(picks);
            std::vector<float> shape;
            std::set<Colour> palette;
            for (const Model::Piece& piece : model.nodes[part].pieces) {
                for (const Vertex& vertex : piece.mesh->vertices) {
                    shape.push_back(vertex.position.x + vertex.position.y + vertex.position.z);
                    palette.insert(colour_of(vertex));
                }
            }
            const char* name = picks.listing(kind).name;
            EXPECT_TRUE(shapes.insert(shape).second) << name;
            EXPECT_TRUE(palettes.insert(palette).second) << name;
            EXPECT_TRUE(palette.contains(machine::livery_of(picks, kind).colours.front())) << name;
        }
    }
}

/// How many of the dark rectangles that stand for openings lie in a plane.
int openings_at(const Model::Node& node, int axis, float millimetres) {
    int corners = 0;
    for (const Model::Piece& piece : node.pieces) {
        corners += std::ranges::count_if(piece.mesh->vertices, [&](const Vertex& vertex) {
            return colour_of(vertex) == machine::cavity.colour &&
                   std::abs(piece.pose.to_world(vertex.position)[axis] * 100 - millimetres) < 0.05f;
        });
    }
    return corners / 4;
}

TEST(Machine, ABoardHasJustTheSlotsThatItLists) {
    for (std::size_t index = 0; index < facts_of(Kind::Motherboard).count; ++index) {
        const machine::Layout at{Picks{}.with(Kind::Motherboard, index)};
        const Motherboard& listed = at.picks.board();
        SCOPED_TRACE(listed.name);
        const Model model = build_bare_machine(at.picks);
        const auto above_face = [&](float height) { return openings_at(model.nodes[Board], 0, at.board_x - height); };
        EXPECT_EQ(above_face(6.2f), 2 * listed.ram_slots);  // The key parts each in two.
        EXPECT_EQ(above_face(4.8f) + above_face(-6.4f), listed.m2_slots);
        EXPECT_EQ(above_face(12.2f), 24 + 8 * listed.cpu_leads);
        const std::vector<Hinge> hinges = build_fixings(at.picks).hinges;
        EXPECT_EQ(std::ranges::count_if(hinges, is_stick, &Hinge::holds), 2 * listed.ram_slots);
    }
}

TEST(Machine, ACardHasAConnectorForEachOfItsLeads) {
    for (std::size_t index = 0; index < facts_of(Kind::Gpu).count; ++index) {
        const machine::Layout at{Picks{}.with(Kind::Gpu, index)};
        EXPECT_EQ(openings_at(build_bare_machine(at.picks).nodes[Card], 1, at.card_header.y + 0.2f),
                  8 * at.picks.gpu().leads);
    }
}

TEST(Machine, TheCpuRidesWithTheBoardBeforeItLeavesIt) {
    exhibit::Viewer viewer(sidecar(), build_machine({}));
    const auto from_board = [&](float amount) {
        viewer.open_at({.explode = amount}, {}, false);
        return viewer.middle_of(Processor) - viewer.middle_of(Board);
    };
    EXPECT_LT(glm::distance(from_board(0.5f), from_board(0)), 1e-4);
    EXPECT_GT(glm::distance(from_board(1), from_board(0)), 1);
}

TEST(Machine, TheFirstReleasesSidecarStillMovesItAsItDid) {
    const std::string text = test::read_file(test::checkout / "tests/fixtures/pc-sidecar-version-1.json");
    exhibit::Viewer viewer(exhibit::read_sidecar(text).value(), build_machine({}));
    const float rest = viewer.middle_of(Processor).x;
    for (const auto& [amount, x] : {std::pair{1 / 3.0f, 0.0f}, {0.5f, -0.15f}, {0.75f, -0.4875f}, {1.0f, -1.5f}}) {
        viewer.open_at({.explode = amount}, {}, false);
        EXPECT_NEAR(viewer.middle_of(Processor).x - rest, x, 1e-4);
    }
}

TEST(Machine, ALinkToAPartShowsItThoughItNowExplodesElsewhere) {
    exhibit::Viewer viewer(sidecar(), build_machine({}));
    viewer.open_at({.explode = 1, .selected = Processor}, {}, false,
                   exhibit::parse_saved_camera("-1200,1300,1100,-192,344,-282"));
    EXPECT_NEAR(viewer.orbit().azimuth, -1.2, 1e-4);
    EXPECT_EQ(viewer.part_at({0, 0}), Processor);
}

TEST(Machine, AnAuthoredViewGivesTheVisitorsAngleBack) {
    exhibit::Viewer viewer(sidecar(), build_machine({}));
    const exhibit::Display instant{.reduced_motion = true};
    viewer.advance(0, {.selected = Card}, instant);
    EXPECT_GT(viewer.orbit().polar, pi / 2);
    viewer.advance(0, {}, instant);
    EXPECT_NEAR(viewer.orbit().polar, 1.12, 1e-4);
}

TEST(Machine, ClicksPassThroughTheGlassButNotItsBorder) {
    const Model model = build_machine({});
    const exhibit::Viewer viewer(sidecar(), model);
    const auto part_at = [&](Vec3 point) { return viewer.part_at(viewer.camera().to_screen(point)); };
    EXPECT_EQ(part_at(viewer.middle_of(CpuCooler)), CpuCooler);
    const Bounds pane = bounds_of(model.nodes[PanelLeft]);
    EXPECT_EQ(part_at(Vec3(pane.centre().x, pane.min.y + 6, 0) / 100.0f), PanelLeft);
}

TEST(Fixings, EachPartHasTheScrewsThatItsFactsGiveAndTheyTouchIt) {
    for (std::size_t cooler = 0; cooler < facts_of(Kind::Cooler).count; ++cooler) {
        const Picks picks = Picks{}.with(Kind::Cooler, cooler);
        const Model model = build_bare_machine(picks);
        std::array<int, part_count> counts{};
        for (const Screw& screw : build_fixings(picks).screws) {
            ++counts[screw.holds];
            const Bounds box = bounds_of(model.nodes[screw.holds]);
            const Vec3 head = screw.pose.position * 100.0f;
            EXPECT_LT(glm::distance(head, glm::clamp(head, box.min, box.max)), 1) << part_facts[screw.holds].id;
        }
        for (std::size_t part = 0; part < part_count; ++part) EXPECT_EQ(counts[part], part_facts[part].screws);
    }
}

TEST(Fixings, TheLeverRisesAndClipsOpenAwayFromWhatTheyHold) {
    const Model model = build_bare_machine({});
    const Fixings fixings = build_fixings({});
    EXPECT_LT(fixings.hinges[0].swing(1).to_world(fixings.lever_handle).x, fixings.lever_handle.x - 0.4f);
    for (const Hinge& hinge : fixings.hinges) {
        const Vec3 held = bounds_of(model.nodes[hinge.holds]).centre() / 100.0f;
        const Vec3 closed = hinge.mesh->bounds.centre();
        if (hinge.holds == Card) continue;
        EXPECT_GT(glm::distance(hinge.swing(1).to_world(closed), held), glm::distance(closed, held));
    }
    const Vec3 drive = bounds_of(model.nodes[NvmeDrive]).centre() / 100.0f;
    EXPECT_LT(fixings.drive_hinge.swing(1).to_world(drive).x, drive.x - 0.1f);
}

BenchViewState with_leads_open(const Picks& picks) {
    return {.code = code_of(picks), .fitted = bit(Supply), .open_leads = 0b1111};
}

TEST(Leads, APlugFollowsTheHandFallsBackAndGoesHomeOncePlugged) {
    BenchViewState state = with_leads_open({});
    Leads leads(state);
    const auto settle = [&] {
        int frames = 0;
        while (frames < 200 && leads.advance(1 / 60.0f)) ++frames;
        EXPECT_GT(frames, 10);
        EXPECT_LT(frames, 200);
    };
    EXPECT_FALSE(leads.advance(0.1f));
    const Vec3 hanging = leads.plug(CardLead);
    const Ray hand{{-9, 3, 1.5f}, x_axis};
    leads.drag(CardLead, hand);
    settle();
    EXPECT_LT(gap_between(hand, leads.plug(CardLead)), 0.06f);
    leads.release();
    settle();
    EXPECT_EQ(leads.plug(CardLead), hanging);
    state.plugged = bit(CardLead);
    leads.show(state);
    settle();
    EXPECT_LT(glm::distance(leads.plug(CardLead), leads.connector(CardLead)), 0.06f);
}

/// For each case, the smallest parts and then the bulkiest that it takes.
constexpr std::array open_builds{"c0m3k0g4r5",   "c0",           "c0k2g3f2r2", "c0k5g5",   "c1m2k0g0p5",
                                 "c1m3k5g5p3f2", "c2m3k4g4p5r5", "c2m3k4g5p3", "c0k3g3p2", "c1m2k3g1p3"};

/// Whether it can be seen from a little in front of an open side, with the panels off. The side is -1 for the glass.
bool shows(const Model& model, Vec3 point, float side, float rise = 0.15f) {
    const Vec3 toward_eye = glm::normalize(Vec3(side, rise, 0.2f));
    for (std::size_t part = 0; part < part_count; ++part) {
        for (const Model::Piece& piece : model.nodes[part].pieces) {
            if (!is_panel(part) &&
                distance_to_surface({point + toward_eye * 0.1f, toward_eye}, {piece.mesh, piece.pose}))
                return false;
        }
    }
    return true;
}

TEST(Leads, EachPlugHangsInTheCaseAndInViewWellApartFromItsConnector) {
    for (const char* code : open_builds) {
        const Picks picks = picks_from(code);
        const Model model = build_bare_machine(picks);
        const Bounds inside = bounds_of(model.nodes[CaseFrame]);
        const Leads leads(with_leads_open(picks));
        for (const Lead lead : {BoardLead, CpuLead, CardLead, DriveLead}) {
            SCOPED_TRACE(testing::Message() << code << ", the " << lead_facts[lead].label);
            const float side = lead == DriveLead ? 1 : -1;
            const Vec3 plug = leads.plug(lead);
            EXPECT_GT(gap_between({plug - x_axis * 9.0f, x_axis}, leads.connector(lead)), 0.4f);
            EXPECT_EQ(glm::clamp(plug * 100.0f, inside.min, inside.max), plug * 100.0f);
            EXPECT_TRUE(shows(model, plug, side));
            // As in a real machine, one has to stoop to see under a radiator.
            const bool stoops = lead == CpuLead && !picks.cooler().is_air();
            EXPECT_TRUE(shows(model, leads.connector(lead), side, stoops ? -0.5f : 0.15f));
        }
    }
}

TEST(Fixings, TheDebugLightsShowWithTheCardAndCoolerIn) {
    for (const char* code : open_builds) {
        const Model model = build_machine(picks_from(code));
        for (const Vec3 light : build_fixings(picks_from(code)).debug_lights)
            EXPECT_TRUE(shows(model, light, -1)) << code;
    }
}

TEST(Leads, HoweverAPlugIsJerkedAboutItsCableStaysNearTheCase) {
    Random random(1);
    for (const char* code : {"c0", "c2m3k4g5p3"}) {
        Leads leads({.code = code});
        leads.show(with_leads_open(picks_from(code)));
        for (int frame = 0; frame < 200; ++frame) {
            const auto lead = static_cast<Lead>(frame / 10 % lead_count);
            leads.drag(lead, {{-9, random.between(0, 5), random.between(-3, 3)}, x_axis});
            leads.advance(random.between(0, 0.2f));
            std::vector<Node> nodes;
            for (const Node& node : leads.add(nodes, lead)) {
                ASSERT_TRUE(std::ranges::all_of(
                    node.mesh->vertices,
                    [&](const Vertex& vertex) { return glm::length(node.pose.to_world(vertex.position)) < 9; }))
                    << code << " at frame " << frame;
            }
        }
    }
}

TEST(Leads, NoneIsOutUntilOneCanGoIn) {
    std::vector<Node> nodes;
    EXPECT_TRUE(Leads({.fitted = bit(Supply)}).add(nodes, CpuLead).empty());
    EXPECT_FALSE(Leads(with_leads_open({})).add(nodes, CpuLead).empty());
}

TEST(Heat, TheHotterThePartTheRedderAndTheMoreItIsDyed) {
    const std::vector<ColourOverlay> overlays = heat_overlays({});
    EXPECT_NEAR(overlays[Processor].albedo_mix, 0.35 + 0.6 * (0.583 - 0.25) / 0.37, 1e-3);
    EXPECT_GT(channels(overlays[Processor].colour).x, 0.9f);
    EXPECT_GT(channels(overlays[SataDrive].colour).z, 0.6f);
    EXPECT_EQ(overlays[FanFront].albedo_mix, 0);
}

}  // namespace
}  // namespace yard::pc
