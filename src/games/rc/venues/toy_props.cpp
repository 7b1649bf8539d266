#include "games/rc/venues/toy_props.h"

namespace yard::rc {
namespace {

/// Rows that shorten by one, across the prop's front: each on the last, or behind it.
std::vector<Toy> triangle_of(Toy::Kind kind, int rows, bool is_stacked) {
    const Vec3 size = Toy::size_of(kind);
    const float gap_m = is_stacked ? size.x * 1.15f : size.x + 0.3f;
    std::vector<Toy> toys;
    for (int row = 0; row < rows; ++row) {
        const Vec3 middle = static_cast<float>(row) * (is_stacked ? y_axis * size.y : z_axis * gap_m * -0.87f);
        for (int place = 0; place < rows - row; ++place)
            toys.push_back({kind, {middle + x_axis * (static_cast<float>(2 * place - (rows - row - 1)) * gap_m / 2)}});
    }
    return toys;
}

std::vector<Toy> row_of_dominoes() {
    std::vector<Toy> toys;
    for (int place = -4; place <= 4; ++place)
        toys.push_back({Toy::Kind::Domino, {z_axis * (static_cast<float>(place) / 2)}});
    return toys;
}

}  // namespace

std::span<const ToyHeap> toy_heaps() {
    using enum Toy::Kind;
    static const std::array heaps{ToyHeap{"cubes", "Stack of cubes", triangle_of(Cube, 3, true)},
                                  ToyHeap{"cups", "Stack of cups", triangle_of(Cup, 3, true)},
                                  ToyHeap{"skittles", "Skittles", triangle_of(Skittle, 3, false)},
                                  ToyHeap{"marbles", "Marbles", triangle_of(Marble, 2, false)},
                                  ToyHeap{"dominoes", "Dominoes", row_of_dominoes()},
                                  ToyHeap{"ball", "Beach ball", {{Ball}}}};
    return heaps;
}

std::vector<PropKind> with_toy_heaps(std::vector<PropKind> props) {
    for (const ToyHeap& heap : toy_heaps()) {
        PropKind& kind = props.emplace_back(heap.id, heap.name);
        for (const Toy& toy : heap.toys) kind.loose.push_back(toy.body());
    }
    return props;
}

}  // namespace yard::rc
