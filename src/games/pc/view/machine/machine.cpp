#include "games/pc/view/machine/machine.h"

#include "geometry/modeller.h"

namespace yard::pc {

Model build_machine(const Picks& /*picks*/) {
    constexpr float boxes[][6] = {
        {220, 10, 460, 0, 5, 0},      {6, 456, 452, -114, 250, 0},    {4, 460, 450, 113, 250, 0},
        {220, 470, 8, 0, 250, 237},   {32, 305, 249, 70, 303, -86},   {5, 45, 45, 82, 365, -95},
        {154, 127, 80, 3, 365, -81},  {44, 136, 5, 61, 360, -32},     {44, 136, 5, 61, 360, -22},
        {44, 136, 5, 61, 360, -12},   {44, 136, 5, 61, 360, -2},      {133, 80, 334, 19, 250, -54},
        {151, 86, 164, 0, 68, -139},  {7, 24, 83, 80, 202, -102},     {7, 70, 105, 101, 200, 78},
        {120, 120, 29, -5, 340, 210}, {120, 120, 29, -10, 375, -211}, {20, 370, 20, 28, 270, 100}};
    Model model;
    for (std::size_t part = 0; part < part_count; ++part) {
        const float* b = boxes[part];
        Modeller m;
        m.box({0x556677}, b[0] / 100, b[1] / 100, b[2] / 100).at(b[3] / 100, b[4] / 100, b[5] / 100);
        if (part == 0) m.box({0x556677}, 2.2f, 0.1f, 4.6f).at(0, 4.81f, 0);
        model.nodes.push_back({part_facts[part].id, {{m.finish(), {}, part == PanelLeft ? 0.15f : 1}}});
    }
    return model;
}

}  // namespace yard::pc
