#include "games/pc/view/power/screens.h"

#include "engine/core/portable.h"
#include "engine/core/text.h"
#include "games/pc/view/machine/artwork.h"

namespace yard::pc {
namespace {

using machine::Artwork;

constexpr Vec2 screen_size{208, 117};
constexpr float horizon_y = 40;
constexpr float gauges_y = 76;
constexpr Colour screen_black = 0x070a12;
constexpr Colour screen_white = 0xeef3ff;
constexpr Colour screen_warning = 0xff5a48;

struct Gauge {
    const char* label;
    const char* unit;
    Colour colour;
    float low, high;  ///< Of its graph.
};
constexpr std::array<Gauge, 4> gauges{{
    {"CPU", "^C", 0xffa53a, 30, 100},
    {"GPU", "^C", 0x4fe08a, 30, 100},
    {"Noise, dBA", "", 0xc59aff, 15, 60},
    {"FPS", "", 0x4cc8ff, 0, 160},
}};

/// A stroke on each side of the car, as it is seen from behind.
struct CarShape {
    Colour colour;
    float inner, outer, y, thickness;
};
constexpr std::array<CarShape, 7> car_shapes{{
    {screen_black, 7, 9, 4.5f, 4},
    {0x38b6ff, 0, 4.5f, -4, 7},
    {0x1c2440, 0, 4.5f, -4.5f, 3.6f},
    {0x38b6ff, 0, 10, -0.5f, 4},
    {0x2386d6, 0, 10, 2, 4},
    {0xff2828, 6.5f, 9.5f, 0, 2},
    {screen_white, 0, 2, 1.8f, 1.6f},
}};

std::array<float, gauges.size()> gauge_values(const Reading& reading) {
    return {reading.cpu_celsius, reading.gpu_celsius, reading.noise_dba, static_cast<float>(reading.fps)};
}

void paint_notice(Artwork& art, Colour colour, std::string_view words, float y) {
    constexpr float height = 7;
    const float half = 0.46f * height * words.size();
    const Vec2 middle(screen_size.x / 2, y);
    art.line(0x141b30, middle - Vec2(half, 0), middle + Vec2(half, 0), 2.4f * height);
    art.text(colour, words, middle - Vec2(half - 1, height / 2), height);
}

void paint_firmware(Artwork& art, const PowerSequence& sequence, const Activity& activity) {
    art.fill(0x1747b8, {0, 0}, {screen_size.x, 19});
    for (int line = 0; line < activity.lines; ++line) {
        const bool has_stuck = activity.is_over && line + 1 == activity.lines;
        art.text(has_stuck ? screen_warning : screen_white, sequence.lines()[line], {7, line == 0 ? 7 : 15 + 13 * line},
                 4.6f);
    }
}

/// A drive at sunset, a row at a time, as arcade machines drew it.
void paint_drive(Artwork& art, float seconds) {
    constexpr float step = 1 / 3.0f;
    const float bend = portable::sin(seconds * 1.1f);
    for (int row = 0; row * step < horizon_y; ++row)
        art.fill(blend(0x2a2f8f, 0xff9a5c, row * step / horizon_y), {0, row * step}, {screen_size.x, (row + 1) * step});
    const Vec2 sun(140 - 14 * bend, 23);
    art.line(0xfff0b0, sun, sun, 22);
    for (int column = 0; column * step < screen_size.x; ++column) {
        const float along = (column * step + 30 * bend) / 14;
        const float height = 9 + 5 * portable::sin(along) + 3 * std::abs(portable::sin(along * 1.7f));
        art.fill(0x4a2f78, {column * step, horizon_y - height}, {(column + 1) * step, horizon_y});
    }
    for (int row = 0; horizon_y + row * step < gauges_y; ++row) {
        const float y = horizon_y + row * step;
        const float nearness = (row * step + 2) / (gauges_y - horizon_y);
        const float middle = screen_size.x / 2 + 45 * bend * (1 - nearness) * (1 - nearness);
        const bool is_pale = glm::fract(1.6f / nearness + seconds * 3) < 0.5f;
        const auto band = [&](Colour colour, float half) {
            art.fill(blend(0x8a4f80, colour, std::min(0.25f + 1.5f * nearness, 1.0f)), {middle - half * nearness, y},
                     {middle + half * nearness, y + step});
        };
        band(is_pale ? 0x2f9a62 : 0x247f55, 9999);
        band(is_pale ? screen_white : 0xe23c3c, 66);
        band(0x34364a, 59);
        if (is_pale) band(screen_white, 1.2f);
    }
    for (const CarShape& shape : car_shapes) {
        for (const float side : {-1.0f, 1.0f}) {
            const Vec2 car(screen_size.x / 2 + 16 * bend, gauges_y - 9);
            art.line(shape.colour, car + Vec2(side * shape.inner, shape.y), car + Vec2(side * shape.outer, shape.y),
                     shape.thickness);
        }
    }
}

void paint_gauges(Artwork& art, const PowerSequence& sequence, const Activity& activity) {
    constexpr int samples = 16;
    constexpr Vec2 graph_size{44, 13};
    std::array<Outline, gauges.size()> graphs;
    for (int sample = 0; sample <= samples; ++sample) {
        const float seconds = activity.test_s * sample / samples;
        const auto values = gauge_values(reading_at(sequence.condition(), seconds));
        for (std::size_t index = 0; index < gauges.size(); ++index) {
            const Gauge& gauge = gauges[index];
            const float share = std::clamp((values[index] - gauge.low) / (gauge.high - gauge.low), 0.0f, 1.0f);
            const Vec2 corner(5 + 51 * index, screen_size.y - 4);
            graphs[index].push_back(corner + graph_size * Vec2(seconds / stress_test_s, -share));
            if (sample < samples) continue;
            art.fill(0x151c2e, corner - Vec2(1, graph_size.y + 1), corner + Vec2(graph_size.x + 1, 1));
            art.path(gauge.colour, graphs[index], 1.2f);
            art.text(gauge.colour, gauge.label, {corner.x, gauges_y + 4}, 4);
            art.text(screen_white, printed("%ld%s", std::lround(values[index]), gauge.unit),
                     {corner.x, gauges_y + 11.5f}, 8.5f);
        }
    }
}

}  // namespace

float scene_seconds(const Activity& activity) {
    // Exaggerated, since the real screen may show no more than sixty, and a slow build should be seen to stutter.
    const float pictures_per_s = std::max(activity.reading.fps * activity.reading.fps / 130.0f, 2.0f);
    return activity.is_over ? activity.test_s : std::floor(activity.test_s * pictures_per_s) / pictures_per_s;
}

std::shared_ptr<const Texture> paint_screen(const PowerSequence& sequence, const Activity& activity) {
    Artwork art(screen_size, screen_black);
    if (activity.screen == Screen::NoSignal) paint_notice(art, screen_white, "No signal", screen_size.y / 2);
    if (activity.screen == Screen::Firmware) paint_firmware(art, sequence, activity);
    if (activity.screen != Screen::StressTest) return art.texture();

    paint_drive(art, scene_seconds(activity));
    paint_gauges(art, sequence, activity);
    const std::vector<std::string>& lines = sequence.lines();
    if (activity.is_over) paint_notice(art, screen_white, lines[lines.size() - 2], 14);
    if (activity.reading.is_throttling) paint_notice(art, screen_warning, "Too hot", 34);
    return art.texture();
}

}  // namespace yard::pc
