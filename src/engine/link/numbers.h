// numbers.h: a document's numbers in a link. One with few decimals is short, and any other keeps its bits.
#pragma once

#include "engine/link/coder.h"

namespace yard::link {

/// Millionths in two's complement, where that is exact. Otherwise a double's own bits, which read as far too many.
/// It is unsigned so that a guess can be worked out from either, without overflow.
using Number = std::uint64_t;

[[nodiscard]] Number number_of(double value);
/// Infinite or not a number only if a link is damaged.
[[nodiscard]] double value_of(Number number);

[[nodiscard]] std::uint64_t distance_between(Number from, Number to);

/// As its precision and its distance from `base`. The context's details are used with topics of its own.
Number code_number(Coder& coder, Number number, Number base, Context context);

}  // namespace yard::link
