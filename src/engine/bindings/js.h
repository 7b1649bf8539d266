// js.h: JavaScript values that carry their TypeScript type into the generated declarations.
#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include <emscripten/bind.h>

#include "engine/core/colour.h"
#include "engine/core/result.h"

namespace yard::js {

template <std::size_t Size>
struct TypeName {
    consteval TypeName(const char (&literal)[Size]) { std::ranges::copy(literal, text.begin()); }
    std::array<char, Size> text{};
};

template <TypeName Name>
struct Typed {
    Typed() = default;
    Typed(emscripten::val untyped) : value(std::move(untyped)) {}

    static constexpr const char* name = Name.text.data();

    emscripten::val value;
};

/// Call once in a module for each such type that its bindings use.
template <class... Types>
void declare() {
    (emscripten::register_type<Types>(Types::name), ...);
}

/// Embind declares a std::string field as anything that it could be made from.
using Text = Typed<"string">;
using Bytes = Typed<"Uint8Array<ArrayBuffer>">;
using MaybeNumber = Typed<"number | undefined">;
/// Nothing, or why an action failed.
using Fault = Typed<"string | undefined">;

inline emscripten::val text(std::string_view utf8) { return emscripten::val(std::string(utf8)); }

inline emscripten::val colour(Colour rgb) { return text(colour_text(rgb)); }

inline emscripten::val copy_of(std::string_view bytes) {
    const auto* first = reinterpret_cast<const std::uint8_t*>(bytes.data());
    return emscripten::val(emscripten::typed_memory_view(bytes.size(), first)).call<emscripten::val>("slice");
}

inline Fault fault_of(const Result<void>& result) {
    return result ? emscripten::val::undefined() : text(result.error());
}

template <class Value>
emscripten::val maybe(const std::optional<Value>& value) {
    return value ? emscripten::val(*value) : emscripten::val::undefined();
}

/// The value, or the reason as a string. Throwing would skip the destructors of everything on the stack.
template <class Value>
emscripten::val value_or_reason(const Result<Value>& result) {
    return result ? emscripten::val(*result) : text(result.error());
}

/// Embind wants a setter even for a value that only ever leaves the module.
template <class Owner, class Value>
void never_set(Owner& /*owner*/, const Value& /*value*/) {}

template <class Range, class Convert = std::identity>
emscripten::val array_of(Range&& items, Convert convert = {}) {
    const emscripten::val array = emscripten::val::array();
    for (auto&& item : items) array.call<void>("push", convert(item));
    return array;
}

}  // namespace yard::js

// Embind's own route for this, a subclass of val, does not compile as a struct's field.
// NOLINTBEGIN(readability-identifier-naming): Embind's names.
template <yard::js::TypeName Name>
struct emscripten::internal::BindingType<yard::js::Typed<Name>> {
    using WireType = EM_VAL;
    static WireType toWireType(const yard::js::Typed<Name>& typed) { return val(typed.value).release_ownership(); }
    static yard::js::Typed<Name> fromWireType(WireType wire) { return val::take_ownership(wire); }
};
// NOLINTEND(readability-identifier-naming)
