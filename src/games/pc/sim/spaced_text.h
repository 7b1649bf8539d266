// spaced_text.h: builds a text from words or sentences.
#pragma once

#include <string>
#include <string_view>

namespace yard::pc {

/// With a space between the two, unless either is empty.
inline void append_spaced(std::string& text, std::string_view more) {
    text.append(text.empty() || more.empty() ? "" : " ").append(more);
}

}  // namespace yard::pc
