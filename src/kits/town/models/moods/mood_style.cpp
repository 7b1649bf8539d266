#include "kits/town/models/moods/mood_style.h"

#include "kits/town/models/garden/plants.h"

namespace yard::models {
namespace {

using enum Sprite::Shape;

constexpr std::uint8_t lamps_lit = std::to_underlying(Lamp::Night);
constexpr std::array<Colour, 3> butterflies{0xffffff, 0xffe14d, 0xff9a3d};
constexpr std::array<Colour, 2> petals{0xffc4d8, 0xfff0f4};
constexpr std::array<Colour, 1> pollen{0xffd28a};
constexpr std::array<Colour, 2> fireflies{0xd8ff6a, 0xffd45e};
constexpr std::array<Colour, 1> drops{0xc4dcff};
constexpr std::array<Colour, 1> flakes{0xffffff};
constexpr std::array<Colour, 4> autumn_leaves{0xff9a2e, 0xffcc3d, 0xf0582e, 0xe8a838};

// clang-format off
// The camera looks from +X +Z, so a sun toward -X +Z is on the left.
constexpr std::array<MoodStyle, maps::mood_names.size()> styles{{
    {   // Noon
        .look = {.lighting = {.toward_sun = {-0.56f, 0.72f, 0.4f}, .sun = 0xffe9bd, .sun_strength = 1.42f,
                              .sky = 0x9db8ff, .horizon = 0xe0e0f8, .ground = 0xd8c8a8, .ambient_strength = 0.64f,
                              .backdrop = Backdrop{0xcfe8f4, 0x6fb0f2}},
                 .haze = {2, 170},
                 .weather = {.wind = {0.7f, -0.4f}, .cloud_shadow = 0.32f},
                 .lens = {.bloom = 0.3f, .vignette = 0.14f, .tilt_shift = 1}},
        .grass = 0x78a84c, .leaves = garden::summer_leaves, .flowers = {0xffffff, 0xffdc3d, 0xff7a6a},
        .fall = {{Card, 0.1f}, 40, {0.5f, 0, -0.3f}, 1.3f, butterflies}},
    {   // Morning
        .look = {.lighting = {.toward_sun = {0.76f, 0.46f, -0.3f}, .sun = 0xffdc9e, .sun_strength = 2.15f,
                              .sky = 0x98b4ff, .horizon = 0xecd4f4, .ground = 0xd8ccc0, .ambient_strength = 0.7f,
                              .backdrop = Backdrop{0xffe6dc, 0x9cc4f8}},
                 .haze = {3, 280},
                 .weather = {.wind = {-0.4f, 0.3f}},
                 .lens = {.vignette = 0.16f, .tilt_shift = 1}},
        .grass = 0x7cb45c, .leaves = {0xffb4d0, 0xb4e070, 0xffe8f0, 0xff9cc4}, .flowers = {0xffffff, 0xffb0d4, 0xc0a8ff},
        .flower_share = 0.5f, .fallen_leaf_share = 0.08f,
        .fall = {{Card, 0.075f}, 260, {-0.9f, -0.6f, 0.7f}, 0.6f, petals}},
    {   // Golden
        .look = {.lighting = {.toward_sun = {-0.62f, 0.42f, 0.66f}, .sun = 0xffc46c, .sun_strength = 2.2f,
                              .sky = 0xa09cf4, .horizon = 0xf0b0c0, .ground = 0xe8a888, .ambient_strength = 0.7f,
                              .backdrop = Backdrop{0xffbe8c, 0xb49ce0, 1, 0.35f}},
                 .haze = {1, 130},
                 .weather = {.wind = {0.6f, -0.5f}},
                 .lens = {.vignette = 0.22f, .tilt_shift = 1}},
        .grass = 0x8cac60, .leaves = {0x84c860, 0xb0d858, 0x68b868, 0x98d058}, .flowers = {0xffffff, 0xff5a48, 0xffe060},
        .fall = {{Puff, 0.06f, 1.6f}, 200, {0.5f, 0.1f, -0.4f}, 0.5f, pollen}},
    {   // Dusk
        .look = {.lighting = {.toward_sun = {-0.8f, 0.32f, 0.5f}, .sun = 0xff9888, .sun_strength = 0.95f,
                              .sky = 0x9098f0, .horizon = 0xc898e0, .ground = 0x9878b0, .ambient_strength = 0.66f,
                              .lamps = lamps_lit, .backdrop = Backdrop{0xe890a8, 0x6058b8, 1, 0.3f, 0.4f}},
                 .haze = {1, 130},
                 .weather = {.wind = {0.4f, -0.3f}},
                 .lens = {.bloom = 0.8f, .vignette = 0.3f, .tilt_shift = 1}},
        .grass = 0x68ac84, .leaves = {0x90dc98, 0xb8e090, 0x78d0a0, 0xffb8d0}, .flowers = {0xffffff, 0xffa8e0, 0xffe080},
        .fall = {{Puff, 0.08f, 3}, 90, {0.1f, 0, 0.1f}, 1, fireflies}},
    {   // Night
        .look = {.lighting = {.toward_sun = {0.6f, 0.68f, -0.42f}, .sun = 0xa8c4ff, .sun_strength = 0.5f,
                              .sky = 0x7c80e8, .horizon = 0x8080d8, .ground = 0x585890, .ambient_strength = 0.34f,
                              .lamps = lamps_lit, .backdrop = Backdrop{0x283070, 0x101438, 0, 0, 1}},
                 .haze = {1, 130},
                 .weather = {.wind = {0.3f, -0.25f}},
                 .lens = {.exposure = 1.1f, .bloom = 0.9f, .vignette = 0.35f, .tilt_shift = 1}},
        .grass = 0x74a084, .leaves = {0xa0dca0, 0x88d0b0, 0xb8e098, 0x90c898}, .flowers = {0xffffff, 0xc8d0ff, 0xfff0b0},
        .fall = {{Puff, 0.08f, 3.5f}, 170, {0.1f, 0, 0.1f}, 1, fireflies}},
    {   // Rain
        .look = {.lighting = {.toward_sun = {-0.4f, 0.82f, 0.4f}, .sun = 0xdce8f8, .sun_strength = 0.5f,
                              .sky = 0x9cb4f0, .horizon = 0xacbce0, .ground = 0x788c98, .ambient_strength = 0.62f,
                              .lamps = lamps_lit, .shadow_softness = 2.5f, .backdrop = Backdrop{0x7898c8, 0xa8c0e8}},
                 .haze = {0, 100},
                 .weather = {.wind = {1, -0.6f}, .wetness = 1},
                 .lens = {.exposure = 1.1f, .bloom = 0.8f, .vignette = 0.3f, .tilt_shift = 1}},
        .grass = 0x6ca868, .leaves = {0x88d070, 0x70c480, 0xa0d868, 0x78bc68}, .flowers = {0xffffff, 0xa0b0ff, 0xffe060},
        .fall = {{Streak, 0.02f, 0.7f}, 1100, {4, -24, -3}, 0, drops, 0.8f}},
    {   // Snow
        .look = {.lighting = {.toward_sun = {-0.66f, 0.45f, 0.6f}, .sun = 0xffe4b8, .sun_strength = 1.1f,
                              .sky = 0xa4c4ff, .horizon = 0xd0d8f8, .ground = 0xe0e0f0, .ambient_strength = 0.66f,
                              .lamps = lamps_lit, .shadow_softness = 1.5f, .backdrop = Backdrop{0xd8dcf8, 0x9cb0e8}},
                 .haze = {0, 100},
                 .weather = {.wind = {0.3f, -0.2f}, .snow = 1},
                 .lens = {.vignette = 0.16f, .tilt_shift = 1}},
        .grass = 0xb8a078, .leaves = {0x509880, 0x488878, 0x68a088, 0x407c70}, .flowers = {},
        .lamp_brightness = 0.55f, .tuft_share = 0.14f, .meadow_share = 0, .flower_share = 0,
        .fall = {{Puff, 0.085f, 0.9f}, 1100, {0.7f, -1.5f, -0.5f}, 0.45f, flakes}},
    {   // Autumn
        .look = {.lighting = {.toward_sun = {0.72f, 0.55f, -0.42f}, .sun = 0xffdc9c, .sun_strength = 1.7f,
                              .sky = 0xa4b4f0, .horizon = 0xf0d0c8, .ground = 0xe0b088, .ambient_strength = 0.66f,
                              .backdrop = Backdrop{0xf4d0a4, 0x90b0dc}},
                 .haze = {1, 130},
                 .weather = {.wind = {-1, 0.7f}, .cloud_shadow = 0.45f},
                 .lens = {.vignette = 0.22f, .tilt_shift = 1}},
        .grass = 0xb49858, .leaves = autumn_leaves, .flowers = {0xfff0d8, 0xb888e8, 0xffd040},
        .flower_share = 0.1f, .fallen_leaf_share = 0.7f,
        .fall = {{Card, 0.12f}, 240, {-1.9f, -0.9f, 1.3f}, 0.8f, autumn_leaves}},
}};
// clang-format on

}  // namespace

Colour MoodStyle::lawn_colour(Colour own) const { return blend(own, grass, 0.75f); }

const MoodStyle& style_of(maps::Mood mood) { return styles[std::to_underlying(mood)]; }

}  // namespace yard::models
