#include "games/rc/view/shop/pictures.h"

#include "games/rc/view/shop/paints.h"

namespace yard::rc {
namespace {

using namespace paints;

void paint_rocket(DecalPainter& paint) {
    paint.shape(red, {{0, 0.2f}, {-0.7f, -0.7f}, {0, -0.45f}, {0.7f, -0.7f}});
    paint.shape(yellow, {{-0.2f, -0.55f}, {0, -1}, {0.2f, -0.55f}}).star(yellow, -0.7f, 0.55f, 0.25f).over();
    paint.shape(white, {{0, 1}, {-0.32f, 0.45f}, {-0.26f, -0.55f}, {0.26f, -0.55f}, {0.32f, 0.45f}});
    paint.over().disc(blue, 0, 0.25f, 0.17f, 8);
}

void paint_boat(DecalPainter& paint) {
    paint.shape(white, {{0.05f, -0.3f}, {0.8f, -0.3f}, {0.05f, 0.95f}});
    paint.shape(yellow, {{-0.08f, -0.3f}, {-0.08f, 0.65f}, {-0.7f, -0.3f}});
    paint.shape(red, {{-0.95f, -0.42f}, {-0.6f, -0.85f}, {0.6f, -0.85f}, {0.95f, -0.42f}});
}

void paint_star(DecalPainter& paint) {
    paint.star(yellow, 0, -0.05f, 1.05f).over().disc(ink, -0.17f, 0.08f, 0.08f, 6).disc(ink, 0.17f, 0.08f, 0.08f, 6);
    paint.shape(red, arc({0, -0.14f}, 0.2f, 180, 360, 4));
}

void paint_car(DecalPainter& paint) {
    paint.shape(orange, {{-1, -0.4f}, {1, -0.4f}, {0.95f, 0}, {0.5f, 0.12f}, {0.25f, 0.6f}, {-0.6f, 0.6f}, {-1, 0}});
    paint.over().shape(white, {{-0.65f, 0.12f}, {0.33f, 0.12f}, {0.16f, 0.47f}, {-0.48f, 0.47f}});
    paint.disc(ink, -0.55f, -0.42f, 0.27f, 8).disc(ink, 0.55f, -0.42f, 0.27f, 8);
}

void paint_rainbow(DecalPainter& paint) {
    for (int band = 0; band < 4; ++band) {
        paint.line(hue(band + (band + 1) / 2), arc({0, -0.45f}, 0.9f - band * 0.18f, 0, 180, 7), 0.18f);
    }
}

void paint_bear(DecalPainter& paint) {
    paint.disc(orange, -0.6f, 0.58f, 0.32f, 8).disc(orange, 0.6f, 0.58f, 0.32f, 8).disc(orange, 0, -0.1f, 0.8f).over();
    paint.disc(cream, 0, -0.38f, 0.34f, 8).disc(ink, -0.3f, 0.1f, 0.1f, 6).disc(ink, 0.3f, 0.1f, 0.1f, 6);
    paint.over().disc(ink, 0, -0.26f, 0.13f, 6);
}

struct Subject {
    std::string_view title;
    void (*paint)(DecalPainter&);
};
constexpr auto subjects = std::to_array<Subject>({{"ZOOM", paint_rocket},
                                                  {"AHOY", paint_boat},
                                                  {"WINK", paint_star},
                                                  {"TOOT", paint_car},
                                                  {"HUES", paint_rainbow},
                                                  {"HUGS", paint_bear}});

void paint_house(DecalPainter paint, Colour colour) {
    paint.panel(cream, 0, -0.3f, 1.3f, 1).shape(colour, {{-0.9f, 0.2f}, {0.9f, 0.2f}, {0, 0.95f}}).over();
    paint.panel(colour, -0.25f, -0.5f, 0.32f, 0.6f).panel(blue, 0.3f, -0.25f, 0.34f, 0.34f);
}

void paint_plot(DecalPainter paint, Random& random) {
    const std::uint32_t use = random.below(5);
    if (use == 0) {
        paint.disc(blue, 0, 0, 0.95f).over().disc(sky, 0.1f, 0.1f, 0.6f);
    } else if (use == 1) {
        paint.disc(green, -0.3f, 0.2f, 0.6f).disc(green, 0.4f, -0.3f, 0.5f).over().disc(red, -0.3f, 0.3f, 0.12f, 6);
    } else {
        paint_house(paint, any_hue(random));
    }
}

}  // namespace

void paint_picture(DecalPainter paint, std::size_t subject) { subjects[subject % subjects.size()].paint(paint); }

std::size_t any_subject(Random& random) { return random.below(subjects.size()); }

std::string_view picture_title(std::size_t subject) { return subjects[subject % subjects.size()].title; }

void paint_sign(DecalPainter paint, std::string_view words, Colour colour) {
    const float width = words.size() * 0.7f + 0.9f;
    paint.finish.glow = 0.36f;
    paint.rounded_panel(colour, 0, 0, width + 0.24f, 1.94f).over().finish.glow = 0;
    paint.rounded_panel(ink, 0, 0, width, 1.7f).over().finish.glow = 0.36f;
    paint.text(pastel(colour), words, 0, 0, 1);
}

void paint_town(DecalPainter paint, Vec2 size) {
    constexpr float road_m = 1.1f;
    constexpr float plot_m = 1.3f;
    const Vec2 ring = size - 2.0f;
    const Outline ring_road = rounded(rectangle(ring.x, ring.y), 1.5f, 5);
    paint.finish = {.roughness = 0.9f, .mottle = 0.3f};
    paint.panel(lime, 0, 0, size.x, size.y).over();
    paint.line(cream, ring_road, road_m + 0.25f, Ends::Joined).panel(cream, 0, 0, size.x, road_m + 0.25f);

    Random random(7);
    for (const float side : {-1.0f, 1.0f}) {
        for (float y = 1.5f; y < ring.y / 2 - 1.2f; y += plot_m) {
            for (float x = 1.8f - ring.x / 2; x < ring.x / 2 - 1.5f; x += plot_m) {
                paint_plot(paint.inset(x, side * y, plot_m * 0.42f), random);
            }
        }
    }
    paint.over().line(slate, ring_road, road_m, Ends::Joined).panel(slate, 0, 0, size.x, road_m).over();
    for (float x = 1.6f - ring.x / 2; x < ring.x / 2 - 1.5f; x += 0.7f) {
        for (const float y : {-0.5f, 0.0f, 0.5f}) paint.panel(white, x, y * ring.y, 0.35f, 0.06f);
    }
    for (float y = 1.6f - ring.y / 2; y < ring.y / 2 - 1.5f; y += 0.7f) {
        for (const float x : {-0.5f, 0.5f}) paint.panel(white, x * ring.x, y, 0.06f, 0.35f);
    }
}

}  // namespace yard::rc
