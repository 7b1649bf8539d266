// names.h: an enumerator as the word that TypeScript knows it by, so that the words are listed once.
#pragma once

#include <string_view>
#include <utility>

#include "engine/bindings/js.h"
#include "engine/core/scanning.h"

namespace yard::js {

/// `Names` is a Typed union of quoted words, in the order of the enumeration.
template <class Names, class Enum>
emscripten::val name_in(Enum value) {
    std::string_view rest = Names::name;
    for (int quotes = 2 * std::to_underlying(value) + 1; quotes > 0; --quotes) take_until(rest, "'");
    return text(take_until(rest, "'"));
}

}  // namespace yard::js
