#include "games/rc/view/shop/toy_fixtures.h"

#include "games/rc/view/shop/paints.h"
#include "games/rc/view/shop/pictures.h"

namespace yard::rc {

using namespace paints;

Modeller model_of_block(const Fixture& block, Random& random) {
    // Too few vowels to spell anything by accident.
    constexpr std::string_view letters = "ABCDEHLMPRTVXYZ";
    const float size_m = block.size.x;
    const Outline field = rounded(rectangle(0.76f, 0.76f), 0.06f, 1);
    Modeller model;
    model.block(satin(block.colour), size_m, size_m, size_m, size_m * 0.045f);
    const auto letter = [&](const Pose& face) {
        DecalPainter paint = DecalPainter(model, face).inset(0, 0, size_m);
        paint.finish.glow = 0.03f;
        paint.shape(cream, field).over();
        paint.text(shade(block.colour, 0.88f), letters.substr(random.below(letters.size()), 1), 0, 0, 0.58f);
    };
    for (const Side& side : sides_of(block.size)) letter(side.surface * Pose{y_axis * (size_m / 2)});
    letter(lying(0, size_m, 0));
    return model;
}

Modeller model_of_brick(const Fixture& brick) {
    Modeller model;
    model.block(satin(brick.colour), brick.size.x, brick.size.y, brick.size.z, 0.05f);
    return model;
}

Modeller model_of_book(const Fixture& book, Random& random) {
    constexpr float board_m = 0.05f;
    const Vec3 size = book.size;
    const float edge = size.x / 2;
    const Outline cover{{edge, 0},
                        {edge, board_m},
                        {board_m - edge, board_m},
                        {board_m - edge, size.y - board_m},
                        {edge, size.y - board_m},
                        {edge, size.y},
                        {0.04f - edge, size.y},
                        {-edge, size.y - 0.04f},
                        {-edge, 0.04f},
                        {0.04f - edge, 0}};
    const std::size_t subject = any_subject(random);
    Modeller model;
    model.front(satin(book.colour), cover, size.z);
    model.block(matt(cream), size.x - 0.08f, size.y - 0.02f, size.z - 0.08f, 0).at(0, 0.01f, 0);
    model.block(matt(0xe3cfa6), size.x - 0.07f, 0.012f, size.z - 0.07f, 0)
        .at(0, size.y * 0.35f, 0)
        .repeat(2, 0, size.y * 0.27f, 0);
    DecalPainter(model, upright(-edge, size.y / 2, 0, -90))
        .text(white, picture_title(subject), 0, 0, size.y * 0.55f)
        .panel(yellow, size.z * 0.4f, 0, 0.1f, size.y - 0.08f)
        .panel(yellow, size.z * -0.4f, 0, 0.1f, size.y - 0.08f);
    DecalPainter paint = DecalPainter(model, lying(0, size.y, 0), 0.004f).inset(0, 0, edge);
    paint_picture(paint.panel(navy, 0, 0, 1.5f, 2).over().inset(0, 0, 0.65f), subject);
    return model;
}

Modeller model_of_trampoline(const Fixture& trampoline) {
    const Vec3 size = trampoline.size;
    Modeller model;
    model.block(gloss(trampoline.colour), size.x, size.y, size.z, 0.012f);
    DecalPainter paint = DecalPainter(model, lying(0, size.y, 0), 0.003f).inset(0, 0, size.x / 2);
    paint.rounded_panel(ink, 0, 0, 1.7f, 1.7f).over().finish.glow = 0.25f;
    for (int ring = 1; ring <= 3; ++ring)
        paint.line(hue(ring * 2UZ), circle(0.15f + ring * 0.2f, 24), 0.07f, Ends::Joined);
    paint.star(yellow, 0, 0, 0.25f);
    return model;
}

}  // namespace yard::rc
