#include "games/pc/view/machine/artwork.h"

#include "engine/core/scanning.h"

namespace yard::pc::machine {
namespace {

constexpr float texels_per_mm = 3;

// Strokes go through a grid of five by five, which is lettered in rows from the top left.
/// From the comma to the semicolon, in the order of ASCII.
constexpr std::array digit_glyphs{"rv",           "ln",           "ww",    "vd",      "bdjtxvpfb mm", "gcw vx",
                                  "fbdjuy",       "fbdjntxvp ln", "xdpt",  "eakntxu", "dbfpvxtnk",    "aev",
                                  "lfbdjnlpvxtn", "vxtjdbflo",    "hh ww", "hh rv"};
constexpr std::array letter_glyphs{"ufbdjy ko",  "uadjntxu kn", "jdbfpvxt",  "uadjtxu", "eauy kn",      "eau kn",
                                   "jdbfpvxtom", "au ey ko",    "bd cw vx",  "etxvp",   "au ely kl",    "auy",
                                   "uamey",      "uaye",        "bdjtxvpfb", "uadjnk",  "bdjtxvpfb my", "uadjnk my",
                                   "jdbflntxvp", "ae cw",       "apvxte",    "awe",     "avmxe",        "ay eu",
                                   "ame mw",     "aeuy"};

std::string_view strokes_of(char letter) {
    if (letter >= ',' && letter <= ';') return digit_glyphs[letter - ','];
    if (letter >= 'a' && letter <= 'z') return letter_glyphs[letter - 'a'];
    if (letter >= 'A' && letter <= 'Z') return letter_glyphs[letter - 'A'];
    return letter == '^' ? "cdihc" : "";
}

}  // namespace

std::vector<Outline> lettering(std::string_view words, Vec2 corner, float height) {
    std::vector<Outline> paths;
    for (const char letter : words) {
        for (std::string_view strokes = strokes_of(letter); !strokes.empty();) {
            Outline& points = paths.emplace_back();
            for (const char place : take_until(strokes, " ")) {
                const glm::ivec2 cell((place - 'a') % 5, (place - 'a') / 5);
                points.push_back(corner + Vec2(cell) * Vec2(0.15f, 0.25f) * height);
            }
        }
        corner.x += letter_pitch * height;
    }
    return paths;
}

Artwork::Artwork(Vec2 size, Colour background) {
    texture_->size = size * texels_per_mm;
    texture_->texels.resize(static_cast<std::size_t>(texture_->size.x) * texture_->size.y);
    fill(background, Vec2(0), size);
}

void Artwork::fill(Colour colour, Vec2 from, Vec2 to) {
    const auto byte = [colour](unsigned shift) { return static_cast<std::uint8_t>(colour >> shift); };
    const std::array<std::uint8_t, 4> texel{byte(16), byte(8), byte(0)};
    const glm::ivec2 first = glm::max(glm::ivec2(from * texels_per_mm + 0.5f), 0);
    const glm::ivec2 end = glm::min(glm::ivec2(to * texels_per_mm + 0.5f), texture_->size);
    for (int y = first.y; y < end.y; ++y) {
        for (int x = first.x; x < end.x; ++x) texture_->texels[y * texture_->size.x + x] = texel;
    }
}

void Artwork::line(Colour colour, Vec2 from, Vec2 to, float width) {
    from *= texels_per_mm;
    to *= texels_per_mm;
    const Vec2 run = to - from;
    const Vec2 per_run = run / (glm::dot(run, run) + 1e-6f);
    const float reach = (width * texels_per_mm + 1) / 2;
    const Vec3 ink = channels(colour) * 255.0f;
    const glm::ivec2 first = glm::max(glm::ivec2(glm::min(from, to) - reach), 0);
    const glm::ivec2 last = glm::min(glm::ivec2(glm::max(from, to) + reach), texture_->size - 1);
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            const Vec2 out = Vec2(x, y) + 0.5f - from;
            const float cover = reach - glm::length(out - run * std::clamp(glm::dot(out, per_run), 0.0f, 1.0f));
            if (cover <= 0) continue;
            std::array<std::uint8_t, 4>& texel = texture_->texels[y * texture_->size.x + x];
            for (int channel = 0; channel < 3; ++channel)
                texel[channel] += (ink[channel] - texel[channel]) * std::min(cover, 1.0f);
        }
    }
}

void Artwork::path(Colour colour, const Outline& points, float width) {
    for (std::size_t end = 1; end < points.size(); ++end) line(colour, points[end - 1], points[end], width);
}

void Artwork::text(Colour colour, std::string_view words, Vec2 corner, float height) {
    for (const Outline& points : lettering(words, corner, height)) path(colour, points, height / 6);
}

}  // namespace yard::pc::machine
