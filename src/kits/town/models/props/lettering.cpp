#include "kits/town/models/props/lettering.h"

#include <array>
#include <utility>

#include "engine/geometry/primitives.h"

namespace yard::models {
namespace {

/// A character, then its strokes with a space before each. A stroke is (x, y) digits on a grid 4 wide and 8 high.
constexpr auto glyphs = std::to_array<std::string_view>({"A 000718384740 0343",
                                                         "B 0008 083847453404 3443413000",
                                                         "C 4738180701103041",
                                                         "D 083847413000 0008",
                                                         "E 48080040 0434",
                                                         "F 480800 0434",
                                                         "G 47381807011030414424",
                                                         "H 0008 4048 0444",
                                                         "I 2028 0040 0848",
                                                         "J 484130100102",
                                                         "K 0008 481440",
                                                         "L 080040",
                                                         "M 0008 172437 4048",
                                                         "N 0008 1731 4048",
                                                         "O 28384741301001071828",
                                                         "P 00083847443303",
                                                         "R 00083847453404 234140",
                                                         "S 473818070514344341301001",
                                                         "T 0848 2820",
                                                         "U 080110304148",
                                                         "V 082048",
                                                         "W 0800 112431 4840",
                                                         "X 0048 0840",
                                                         "Y 082448 2420",
                                                         "Z 0848 3711 0040",
                                                         "^ 2027 052845"});
constexpr Vec2 grid{4, 8};
constexpr float advance = 6.6f;
constexpr float pen_width = 1.5f;

/// Lies on the ground, to be read from +Z.
void add_stroke(Shape& text, std::string_view digits, float left) {
    Outline path;
    for (std::size_t at = 0; at + 1 < digits.size(); at += 2) {
        path.emplace_back(left + (digits[at] - '0'), grid.y / 2 - (digits[at + 1] - '0'));
    }
    // Square ends, so that strokes fill the corners where they meet.
    path.front() += glm::normalize(path.front() - path[1]) * (pen_width / 2);
    path.back() += glm::normalize(path.back() - path[path.size() - 2]) * (pen_width / 2);
    const Outline one_edge = offset(path, pen_width / 2, Ends::Open);
    const Outline other_edge = offset(path, -pen_width / 2, Ends::Open);
    for (std::size_t at = 1; at < path.size(); ++at) {
        text.add(primitives::flat({one_edge[at - 1], one_edge[at], other_edge[at], other_edge[at - 1]}));
    }
}

void add_glyph(Shape& text, std::string_view glyph, float left) {
    for (std::size_t start = 2; start < glyph.size();) {
        const std::size_t end = std::min(glyph.find(' ', start), glyph.size());
        add_stroke(text, {&glyph[start], end - start}, left);
        start = end + 1;
    }
}

}  // namespace

Shape& add_lettering(Modeller& model, const Material& material, std::string_view text, float height) {
    Shape line;
    float left = -(advance * (text.size() - 1) + grid.x) / 2;
    for (const char character : text) {
        for (const std::string_view glyph : glyphs) {
            if (glyph.front() == character) add_glyph(line, glyph, left);
        }
        left += advance;
    }
    const float scale = height / (grid.y + pen_width);
    return model.add(material, std::move(line)).scale(scale, scale, scale).turn_x(90);
}

}  // namespace yard::models
