#include "engine/link/numbers.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace yard::link {
namespace {

constexpr double million = 1e6;
constexpr int exact_bits = 40;

/// In millionths. The first is for headings.
constexpr std::array<std::int64_t, 9> steps{15'000'000, 1'000'000, 500'000, 250'000, 100'000, 50'000, 10'000, 1'000, 1};

bool is_exact(Number number) { return std::bit_width(distance_between(0, number)) <= exact_bits; }

}  // namespace

Number number_of(double value) {
    const double millionths = std::round(value * million);
    const auto bits = std::bit_cast<Number>(value);
    // Bits that could pass for millionths are those of a number under 1e-311, which becomes 0.
    return millionths / million == value || is_exact(bits) ? static_cast<std::int64_t>(millionths) : bits;
}

double value_of(Number number) {
    return is_exact(number) ? static_cast<double>(static_cast<std::int64_t>(number)) / million
                            : std::bit_cast<double>(number);
}

std::uint64_t distance_between(Number from, Number to) { return std::min(to - from, from - to); }

Number code_number(Coder& coder, Number number, Number base, Context context) {
    const auto millionths = static_cast<std::int64_t>(number);
    context.topic = std::to_underlying(CommonTopic::Precision);
    std::size_t precision = 0;
    while (precision < steps.size() &&
           !coder.flag(is_exact(number) && millionths % steps[precision] == 0, context, precision)) {
        ++precision;
    }
    if (precision == steps.size()) return coder.raw(number, 64);

    const std::int64_t step = steps[precision];
    const Number start = is_exact(base) ? static_cast<std::int64_t>(base) / step : 0;
    const Number goal = millionths / step;
    const std::uint64_t size = distance_between(start, goal);
    // Counted in millionths and not in steps, so that a distance has the same probability at every precision.
    const int step_width = std::bit_width(static_cast<std::uint64_t>(step));
    context.topic = std::to_underlying(CommonTopic::Magnitude);
    const int width = static_cast<int>(coder.symbol(size == 0 ? 0 : std::bit_width(size) + step_width, 6, context));
    if (width <= step_width) return start * step;
    const int lower_bits = width - step_width - 1;
    const Number change = (Number{1} << static_cast<unsigned>(lower_bits)) + coder.raw(size, lower_bits);
    const bool is_less = coder.flag(goal - start != size, {CommonTopic::Sign, context.details[0]});
    return (is_less ? start - change : start + change) * step;
}

}  // namespace yard::link
