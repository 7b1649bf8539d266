// usd_text.h: values as USD's text format writes them.
#pragma once

#include <string>
#include <string_view>

#include "engine/core/maths.h"

namespace yard::gltf::usd {

/// Six digits hold a micrometre in a metre.
inline constexpr int usual_digits = 6;

/// As printf's %g would, for up to seven digits, but many times as fast: a large model has millions of numbers.
void append_number(std::string& text, float value, int digits);

template <int Length>
void append_tuple(std::string& text, glm::vec<Length, float> vector, int digits = usual_digits) {
    for (int axis = 0; axis < Length; ++axis) append_number(text += axis == 0 ? '(' : ',', vector[axis], digits);
    text += ')';
}

template <int Length>
[[nodiscard]] std::string tuple_of(glm::vec<Length, float> vector) {
    std::string text;
    append_tuple(text, vector);
    return text;
}

/// In quotes. All punctuation is escaped, since some readers look for brackets without minding the quotes.
[[nodiscard]] std::string literal_of(std::string_view text);
/// The nearest name that a prim may have.
[[nodiscard]] std::string identifier_of(std::string name);

}  // namespace yard::gltf::usd
