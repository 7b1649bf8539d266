// html.h: puts text into a page, where it stays text.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace yard::studio {

/// Safe in an element, and in an attribute with either kind of quotes.
[[nodiscard]] std::string escaped_html(std::string_view text);

struct Mark {
    std::string_view name;
    std::string_view html;
};

/// In one pass, so that a mark in what is put in stays as it is.
[[nodiscard]] std::string with_marks_filled(std::string_view page, std::span<const Mark> marks);

}  // namespace yard::studio
