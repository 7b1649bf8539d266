#include "games/rc/track_view/deck.h"

#include "games/rc/track/layout.h"
#include "games/rc/track_view/ribbon.h"
#include "games/rc/view/shop/paints.h"

namespace yard::rc {
namespace {

using Point = Ribbon::Point;
using Stretch = Ribbon::Stretch;

/// Lower than the lap's, which then covers it at a junction.
constexpr float shortcut_lift_m = 0.008f;
constexpr float kerb_radius_m = 16;  ///< A tighter corner has kerbs.
constexpr float panel_sections = 4;
constexpr float sections_between_chevrons = 8;
constexpr float deck_glow = 0.035f;
constexpr Colour boost_colour = 0x35e8ff;

/// How an edge is painted.
enum class Trim : std::uint8_t { Plain, Kerb, Hazard, Boost, Open };

constexpr float rail_m = Section::rail_size.x;
constexpr float rail_top_m = Section::rail_size.y;
constexpr float below_m = -Section::thickness_m;

constexpr auto whole_width = std::to_array<Point>({{-1}, {1}});
constexpr auto underside = std::to_array<Point>({{1, rail_m, below_m}, {-1, -rail_m, below_m}});
constexpr auto rail = std::to_array<Point>({{1, 0, 0},
                                            {1, 0.01f, rail_top_m - 0.05f},
                                            {1, rail_m / 2, rail_top_m},
                                            {1, rail_m, rail_top_m - 0.05f},
                                            {1, rail_m, below_m}});
constexpr auto bare_edge = std::to_array<Point>({{1}, {1, rail_m - 0.02f}, {1, rail_m, -0.02f}, {1, rail_m, below_m}});

/// A band between two distances from the left edge.
constexpr std::array<Point, 2> edge_band(float from_m, float to_m) { return {{{1, -to_m}, {1, -from_m}}}; }

/// It points ahead, and reaches this share of the way to the edges.
constexpr std::array<Point, 3> chevron_across(float share, float depth) {
    return {{{-share, 0, 0, -depth}, {}, {share, 0, 0, -depth}}};
}

/// The same small number every time for one place, from -1 to 1.
float scatter(float along, int salt) { return Random(static_cast<std::uint64_t>(along * 64) + salt).between(-1, 1); }

/// Builds a run of sections that are all toy track.
class DeckBuilder {
public:
    DeckBuilder(Mesh& mesh, std::span<const Section> sections, const TrackStyle& style)
        : sections_(sections),
          style_(style),
          colour_(sections.front().strand > 0 ? style.shortcut : style.track),
          ribbon_(mesh, sections, sections.front().strand > 0 ? shortcut_lift_m : deck_lift_m) {}

    void build() {
        each_run([&](std::size_t index) { return sections_[index].surface; },
                 [&](Stretch run, Surface surface) { add_surface(run, surface); });
        for (std::size_t side = 0; side < Section::sides.size(); ++side) add_edge(side);
        const Material body = glowing(palette::satin(paints::shade(colour_, 0.8f)), 0.03f);
        if (std::ranges::any_of(sections_, [](const Section& section) { return section.centre.y > -below_m; }))
            ribbon_.sweep(body, {0, ribbon_.length()}, underside);
        for (const float way : {-1.0f, 1.0f}) ribbon_.cap(body, way);
    }

    /// At the lip of a kicker, or the start of a landing.
    void add_hazard_stripes(bool is_at_end) {
        constexpr int stripes = 6;
        constexpr float pitch = 0.6f;
        const float first = is_at_end ? ribbon_.length() - (stripes - 1) * pitch : 0;
        for (int stripe = 0; stripe < stripes; ++stripe) {
            const float from = first + stripe * pitch;
            ribbon_.paint(stripe % 2 == 0 ? glowing(palette::gloss(paints::yellow), 0.2f) : palette::gloss(paints::ink),
                          {from, from + pitch}, chevron_across(0.9f, pitch));
        }
    }

private:
    /// It shows in the dark, between the lamps.
    [[nodiscard]] Material glowing(Material material, float glow) const {
        material.glow = glow * style_.darkness;
        return material;
    }

    /// Visits each longest stretch over which the key is the same.
    void each_run(const auto& key_of, const auto& visit) const {
        for (std::size_t from = 0, to = 1; to < sections_.size(); ++to) {
            const auto key = key_of(from);
            if (to + 1 < sections_.size() && key_of(to) == key) continue;
            visit(Stretch{static_cast<float>(from), static_cast<float>(to)}, key);
            from = to;
        }
    }

    /// Visits equal parts of about this length.
    static void each_part(Stretch run, float length, const auto& visit) {
        const int parts = std::max(static_cast<int>(std::round((run.to - run.from) / length)), 1);
        const auto edge = [&](int part) { return glm::mix(run.from, run.to, static_cast<float>(part) / parts); };
        for (int part = 0; part < parts; ++part) visit(Stretch{edge(part), edge(part + 1)}, part);
    }

    [[nodiscard]] Material material_of(Surface surface) const {
        switch (surface) {
            case Surface::Boost: return palette::gloss(0x1a2060);
            case Surface::Wood: return {.colour = 0xb98a58, .roughness = 0.5f, .mottle = 0.4f};
            case Surface::Carpet: return {.colour = 0xc2365e, .roughness = 1, .mottle = 0.6f};
            case Surface::Soil: return {.colour = 0x7d5233, .roughness = 1, .mottle = 1};
            case Surface::Sand: return {.colour = 0xf0d18c, .roughness = 1, .mottle = 0.7f};
            case Surface::Wet: return {.colour = 0x1f86b8, .roughness = 0.12f, .mottle = 0.5f, .clear_coat = 1};
            case Surface::Ice: return {.colour = 0xa8dcf5, .roughness = 0.15f, .mottle = 0.3f, .clear_coat = 1};
            default: return {.colour = colour_, .roughness = 0.42f, .clear_coat = 0.25f};
        }
    }

    void add_surface(Stretch run, Surface surface) {
        const Material material = glowing(material_of(surface), deck_glow);
        if (surface == Surface::Wood) {
            each_part(run, 0.7f, [&](Stretch plank, int number) {
                ribbon_.sweep(palette::shaded(material, 0.86f + 0.11f * (number % 2) + 0.06f * scatter(plank.from, 0)),
                              plank, whole_width);
                ribbon_.stain(palette::matt(0x3a2414), {plank.from, plank.from + 0.06f}, whole_width);
            });
        } else {
            each_part(run, panel_sections, [&](Stretch panel, int number) {
                ribbon_.sweep(palette::shaded(material, number % 2 == 0 ? 1 : 0.95f), panel, whole_width);
                add_grain(panel, surface, material);
            });
        }
        if (surface == Surface::Boost) {
            each_part({run.from + 1, run.to}, 1.6f, [&](Stretch arrow, int) {
                ribbon_.paint(palette::lit(boost_colour, 0.5f), {arrow.from + 0.5f, arrow.to - 0.3f},
                              chevron_across(0.8f, 1.4f));
            });
        } else if (sections_.front().kind != Piece::Kind::Jump || run.to - run.from > sections_between_chevrons) {
            add_chevrons(run, surface);
        }
    }

    /// What tells one surface from another, besides its colour.
    void add_grain(Stretch panel, Surface surface, const Material& base) {
        const Material dark = palette::shaded(base, 0.72f);
        const Material pale = base.coloured(paints::pastel(base.colour));
        switch (surface) {
            case Surface::Plastic:
                ribbon_.stain(dark, {panel.from, panel.from + 0.05f}, whole_width);
                add_lines(dark, panel, 0.45f, 0.012f);
                for (const float rib : {0.62f, 0.7f, 0.78f})
                    add_lines(palette::shaded(base, 0.86f), {panel.from + 0.5f, panel.to - 0.5f}, rib, 0.025f);
                break;
            case Surface::Carpet:
                each_part(panel, 0.8f,
                          [&](Stretch stitch, int) { add_lines(pale, {stitch.from, stitch.to - 0.35f}, 0.6f, 0.04f); });
                break;
            case Surface::Soil: add_lines(dark, panel, 0.4f, 0.16f); break;
            case Surface::Sand: add_wavy_lines(palette::shaded(base, 0.85f), panel, 1, 0.25f); break;
            case Surface::Wet: add_wavy_lines(pale, panel, 1.3f, 0.12f); break;
            case Surface::Ice: add_wavy_lines(base.coloured(0xffffff), panel, 2, 0.07f); break;
            default: break;
        }
    }

    /// One on either side of the centre.
    void add_lines(const Material& material, Stretch stretch, float share, float half_m) {
        for (const float side : Section::sides)
            ribbon_.stain(material, stretch, std::to_array<Point>({{share, -half_m}, {share, half_m}}), side);
    }

    /// Ripples or cracks, which wander more the further apart they are.
    void add_wavy_lines(const Material& material, Stretch panel, float apart, float thickness) {
        each_part(panel, apart, [&](Stretch part, int) {
            std::array<Point, 7> line;
            for (int point = 0; Point & bend : line) {
                bend = {.share = (point - 3) * 0.28f, .lead = 0.35f * apart * scatter(part.from, point)};
                ++point;
            }
            const float middle = (part.from + part.to) / 2;
            ribbon_.stain(material, {middle, middle + thickness}, line);
        });
    }

    void add_chevrons(Stretch run, Surface surface) {
        const bool is_pale = surface == Surface::Sand || surface == Surface::Ice;
        const Material paint = glowing(palette::gloss(is_pale ? paints::navy : style_.marking), 0.1f);
        each_part(run, sections_between_chevrons, [&](Stretch part, int) {
            const float middle = (part.from + part.to) / 2 + 0.6f;
            const bool is_on_grid =
                sections_.front().strand == 0 &&
                sections_[static_cast<std::size_t>(part.from)].distance_m < TrackLayout::finish_line_m;
            if (!is_on_grid) ribbon_.paint(paint, {middle, middle + 0.7f}, chevron_across(0.27f, 1));
        });
    }

    /// From the section to the next.
    [[nodiscard]] bool is_corner(std::size_t index) const {
        const Section& section = sections_[index];
        const Section& next = sections_[index + 1];
        const float turn = std::abs(glm::cross(section.ahead, next.ahead).y);
        return !is_rigid(section.kind) && turn * kerb_radius_m > next.distance_m - section.distance_m;
    }

    /// The camera is low, so what lies ahead shows on the rails long before it does on the surface.
    [[nodiscard]] Trim trim_at(std::size_t index, std::size_t side) const {
        const Section& section = sections_[index];
        if (section.is_open[side]) return Trim::Open;
        if (section.surface == Surface::Boost) return Trim::Boost;
        if (section.kind == Piece::Kind::Jump) return Trim::Hazard;
        return section.strand == 0 && is_corner(index) ? Trim::Kerb : Trim::Plain;
    }

    [[nodiscard]] std::array<Material, 2> stripes_of(Trim trim) const {
        const auto plastic = [&](Colour colour, float glow) { return glowing(palette::gloss(colour), glow); };
        const Colour plain = sections_.front().strand > 0 ? paints::pastel(colour_) : style_.rail;
        switch (trim) {
            case Trim::Open: return {glowing(material_of(Surface::Plastic), deck_glow), plastic(colour_, deck_glow)};
            case Trim::Boost: return {palette::lit(boost_colour, 0.4f), palette::lit(boost_colour, 0.25f)};
            case Trim::Hazard: return {plastic(paints::yellow, 0.12f), plastic(paints::ink, 0)};
            case Trim::Kerb: return {plastic(0xf0281c, 0.1f), plastic(style_.marking, 0.12f)};
            default: return {plastic(plain, 0.06f), plastic(paints::shade(plain, 0.86f), 0.06f)};
        }
    }

    void add_edge(std::size_t side) {
        const float way = Section::sides[side];
        const auto key_of = [&](std::size_t index) {
            return std::pair(sections_[index].has_rail[side], trim_at(index, side));
        };
        each_run(key_of, [&](Stretch run, std::pair<bool, Trim> key) {
            const auto [has_rail, trim] = key;
            const std::array stripes = stripes_of(trim);
            each_part(run, trim == Trim::Plain ? panel_sections : 2, [&](Stretch part, int number) {
                ribbon_.sweep(stripes[number % 2], part, has_rail ? std::span<const Point>(rail) : bare_edge, way);
                if (trim == Trim::Kerb) ribbon_.paint(stripes[number % 2], part, edge_band(0, 0.18f), way);
            });
            if (trim == Trim::Plain) ribbon_.paint(stripes_of(Trim::Kerb)[1], run, edge_band(0.1f, 0.15f), way);
        });
    }

    std::span<const Section> sections_;
    const TrackStyle& style_;
    Colour colour_;
    Ribbon ribbon_;
};

}  // namespace

MeshHandle model_of_deck(std::span<const Section> sections, const TrackStyle& style) {
    auto mesh = std::make_shared<Mesh>();
    const std::size_t last = sections.size() - 1;
    for (std::size_t from = 0, to = 1; to <= last; ++to) {
        if (to < last && sections[to].ground == sections[from].ground) continue;
        if (sections[from].ground == Section::Ground::Track) {
            DeckBuilder builder(*mesh, sections.subspan(from, to + 1 - from), style);
            builder.build();
            if (sections[from].kind == Piece::Kind::Jump) builder.add_hazard_stripes(from == 0);
        }
        from = to;
    }
    if (const Section& middle = sections[last / 2]; middle.surface == Surface::Boost)
        mesh->lights.push_back({middle.at(0, 0.7f), boost_colour, 1.5f, middle.half_width_m + 1.5f});
    return mesh;
}

}  // namespace yard::rc
