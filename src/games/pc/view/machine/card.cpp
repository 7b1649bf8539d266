// The graphics card. It is modelled about the board's face, the slot's height and the rear of its own body.
#include "games/pc/view/machine/builders.h"

namespace yard::pc::machine {
namespace {

constexpr float card_spin_delay_s = 0.75f;
constexpr float card_inner = -13;   ///< The body's edge by the board, clear of the heatsinks there.
constexpr float card_outer = -130;  ///< Its edge by the glass.
constexpr int max_quiet_dba = 35;
constexpr float card_middle = (card_inner + card_outer) / 2;

struct Body {
    Vec3 origin;
    float length;
    float bottom;
    float circuit_length;
};

void add_circuit(PartModeller& card, const Body& body) {
    card.slab(laminate, card_outer + 3, card_inner + 2, -0.8f, 0.8f, -10, body.circuit_length);
    for (const Vec2 run : {Vec2(44.5f, 5), Vec2(58, 35)}) {
        card.slab(laminate, card_inner, -1, -0.8f, 0.8f, run.x, run.x + 2 * run.y + 0.6f);
        card.slab(gold, -8, -1.3f, -0.95f, 0.95f, run.x + 0.6f, run.x + 2).repeat(static_cast<int>(run.y), 0, 0, 2);
    }
    card.slab(copper, -74, -72, 0, 5.3f, 70, 71.4f).repeat(6, 3.6f, 0, 0).repeat(7, 0, 0, 3.1f);
    card.slab(nickel, -2, 2, 0, 6, 15, 34).repeat_around_y(4).turn_y(45).at(-64, 0, 80);
    card.slab(rubber, -114, -102, 0, 2, 14, 28).repeat(6, 0, 0, 19);
}

void add_backplate(PartModeller& card, const Body& body, const char* name) {
    const float vent = body.circuit_length;
    const float end = body.length;
    card.slab(gunmetal, card_outer, card_inner, 1.5f, 4.5f, -8, vent, 1);
    // Past the circuit board the last fan blows straight through.
    card.slab(gunmetal, card_outer, card_outer + 34, 1.5f, 4.4f, vent - 2, end, 1);
    card.slab(gunmetal, card_inner - 12, card_inner, 1.5f, 4.4f, vent - 2, end, 1);
    card.slab(gunmetal, card_outer + 2, card_inner - 2, 1.5f, 4.3f, end - 10, end, 1);
    card.slab(gunmetal, card_outer + 32, card_inner - 10, 2, 4.2f, vent + 5, vent + 9)
        .repeat(static_cast<int>((end - vent - 10) / 10), 0, 0, 10);
    card.plan(aluminium, {{-124, 4}, {-104, 4}, {-104, vent - 50}, {-124, vent - 30}}, 0.6f).at(0, 4.4f, 0);
    card.plan(anodised, {{-104, vent - 45}, {-104, vent - 37}, {-124, vent - 17}, {-124, vent - 25}}, 0.6f)
        .at(0, 4.4f, 0);
    card.text(name, 10, vent - 64, facing({-114, 5.15f, vent / 2 - 21}, y_axis, z_axis));
    card.print_y(cavity, 4.7f, -82, -46, 62, 98);
    card.cylinder(nickel, 2.2f, 1, 8).at(-96, 4.4f, 14).repeat(2, 74, 0, 0).repeat(2, 0, 0, vent - 28);
}

void add_heatsink(PartModeller& card, const Body& body) {
    const float low = body.bottom + 16;
    card.slab(aluminium, card_outer + 3, card_inner - 3, low, -2, 2, 3.2f)
        .repeat(static_cast<int>(body.length / 3) - 2, 0, 0, 3);
    for (const float z : {0.16f, 0.56f}) {
        const float from = body.length * z;
        const float to = from + body.length * 0.28f;
        card.tube(copper,
                  bent({{card_outer + 14, -9, from},
                        {card_outer + 1, -9, from},
                        {card_outer + 1, -9, to},
                        {card_outer + 14, -9, to}},
                       7),
                  2.8f, 8);
    }
}

void add_shroud(Pieces& pieces, PartModeller& card, const Body& body, const Gpu& pick) {
    // A quiet card has fewer, slower fans.
    const int fans = std::min((pick.length_mm - 20) / 80, pick.noise_dba < max_quiet_dba ? 2 : 3);
    const float cell = (body.length - 12) / fans;
    const float radius = std::min(cell / 2 - 4, 52.0f);
    const float y = body.bottom;
    const float skirt = y * 0.42f;
    card.pierced(plastic, card_inner - card_outer - 4, cell, 3, radius)
        .at(card_middle, y, 6 + cell / 2)
        .repeat(fans, 0, 0, cell);
    card.hoop(aluminium, radius - 0.5f, radius + 2.5f, y - 1.2f, y + 6)
        .at(card_middle, 0, 6 + cell / 2)
        .repeat(fans, 0, 0, cell);
    card.slab(gunmetal, card_outer - 1, card_outer + 4, y - 1, skirt, 0, body.length, 1.8f);
    card.slab(gunmetal, card_inner - 4, card_inner, y - 1, skirt, 0, body.length, 1.8f);
    card.slab(gunmetal, card_outer, card_inner - 1, y - 0.8f, 1.6f, body.length - 7, body.length - 0.2f, 2);
    card.slab(gunmetal, card_outer, card_inner - 1, y - 0.8f, -1, -8, 7, 2);
    card.print_y(cavity, -y - 15.5f, card_outer + 4, card_inner - 4, 6, body.length - 6).scale(1, -1, 1);
    card.side(aluminium, {{14, y + 3}, {96, y + 3}, {108, skirt - 7}, {14, skirt - 7}}, 1.2f, 0.3f)
        .at(card_outer - 1, 0, 0);
    card.side(anodised, {{101, y + 3}, {109, y + 3}, {121, skirt - 7}, {113, skirt - 7}}, 1.2f)
        .at(card_outer - 1, 0, 0);

    card.text(pick.name, 7, 80, facing({card_outer - 1.75f, (y + skirt) / 2 - 2, 57}, -x_axis, z_axis));

    const MeshHandle rotor = build_rotor(card_blades, radius - 2, 12);
    for (int fan = 0; fan < fans; ++fan) {
        const Vec3 hub(card_middle, y + 5.5f, 6 + (fan + 0.5f) * cell);
        add_rotor(pieces, rotor, placed(body.origin + hub, x_axis, 90), card_spin_delay_s);
    }
}

void add_light_bar(Pieces& pieces, const Body& body) {
    const float y = body.bottom * 0.42f;
    PartModeller light;
    light.slab(violet_light, card_outer - 2, card_outer, y - 5, y - 2, 14, body.length - 14, 0.6f);
    light.shine(violet_light, {card_outer + 20, body.bottom - 30, body.length / 2}, 4, 300);
    add_light(pieces, light, body.origin);
}

void add_bracket(PartModeller& card, float slots) {
    constexpr float z = -12;
    const int rows = static_cast<int>(std::ceil(slots));
    const float bottom = -rows * slot_pitch - 2;
    card.slab(nickel, -120, -4, bottom, 12, z - 0.5f, z + 1);
    card.slab(nickel, -121, -120, bottom, 12, z - 2, z + 6);
    card.slab(nickel, -6, 0, -10, 0, z - 0.5f, z + 0.5f).repeat(rows, 0, -slot_pitch, 0);
    card.slab(aluminium, -108, -91, -8, -1, z - 2, z + 6, 0.6f).repeat(4, 24, 0, 0);
    card.print_z(cavity, z - 2.2f, -106.8f, -92.2f, -6.8f, -2.2f).repeat(4, 24, 0, 0);
    card.print_z(gold, z - 2.4f, -105, -94, -5, -4).repeat(4, 24, 0, 0);
    card.print_z(cavity, z - 0.7f, -110, -106, -31, -18).repeat(14, 7, 0, 0).repeat(rows - 1, 0, -slot_pitch, 0);
}

}  // namespace

Pieces build_card(const Layout& at) {
    const Gpu& pick = at.picks.gpu();
    const Trim trim = livery_of(at.picks, Kind::Gpu).trim;
    const auto length = static_cast<float>(pick.length_mm);
    const Body body{{at.board_x, at.slot_y, at.rear + 23},
                    length,
                    -pick.slots * slot_pitch - 2,
                    trim == Trim::Bare ? length - 4 : 0.7f * length};
    Pieces pieces;
    PartModeller card;
    add_circuit(card, body);
    if (trim > Trim::Bare) add_backplate(card, body, pick.name);
    add_heatsink(card, body);
    add_shroud(pieces, card, body, pick);
    if (trim >= Trim::Fancy) add_light_bar(pieces, body);
    add_bracket(card, pick.slots);
    card.connector(at.pins[CardLead], 11,
                   {at.card_header - body.origin, rotation_about(y_axis, at.lead_rounds_card ? 0 : pi / 2)});
    add_solid(pieces, card, body.origin);
    return pieces;
}

}  // namespace yard::pc::machine
