// js.h: passes ordinary C++ values to and from JavaScript, and declares their TypeScript types. Bind a function as
// `js::adapt<function>` and every type in its signature is registered with Embind, from its C++ definition alone:
//
//   struct          an object of the same name, with camelCase keys    optional<T>     T | undefined
//   enum            a union of its enumerators' camelCase names        expected<T, E>  T | E
//   pair, array     a tuple                                            other ranges    T[]
#pragma once

#include <functional>
#include <vector>

#include <boost/pfr/core.hpp>
#include <emscripten/bind.h>

#include "engine/bindings/typescript.h"
#include "engine/core/result.h"

namespace yard::js {

using emscripten::val;

template <class Value>
val to_js(Value&& value);

/// A JavaScript value of the given TypeScript type. Any C++ value of that type converts to it, and no other.
template <FixedString Type>
struct Typed : val {
    static constexpr auto typescript = Type;

    Typed() = default;
    explicit Typed(val unchecked) : val(std::move(unchecked)) {}
    template <class Value>
        requires(std::string_view(js::typescript<Value>.characters) == Type.characters)
    Typed(const Value& value) : val(to_js(value)) {}
};

/// For structs that exist only to be returned: these are converted at once, so they neither copy nor dangle.
using Text = Typed<"string">;
using Bytes = Typed<"Uint8Array<ArrayBuffer>">;
template <class Element>
using Array = Typed<typescript<std::span<Element>>>;

inline Bytes copy_of(std::string_view bytes) {
    const auto* first = reinterpret_cast<const std::uint8_t*>(bytes.data());
    return Bytes(val(emscripten::typed_memory_view(bytes.size(), first)).call<val>("slice"));
}

template <class Range, class Convert = std::identity>
auto array_of(Range&& items, Convert convert = {}) {
    val array = val::array();
    for (int index = 0; auto&& item : items) array.set(index++, to_js(std::invoke(convert, item)));
    using Element = std::invoke_result_t<Convert&, std::ranges::range_reference_t<Range>&>;
    return Array<std::remove_cvref_t<Element>>(std::move(array));
}

template <class T>
bool register_type();

/// Mentioning it anywhere in a module registers the type, once, as the module starts.
template <class T>
inline const bool is_registered = register_type<T>();

template <class T>
void require_type() {
    if constexpr (Struct<T> || SelfNamed<T>) static_cast<void>(is_registered<T>);
}

template <class Value>
val to_js(Value&& value) {
    using T = std::remove_cvref_t<Value>;
    if constexpr (SelfNamed<T>) {
        return static_cast<const val&>(value);
    } else if constexpr (StringLike<T> && !std::same_as<T, std::string>) {
        return val(std::string(value));
    } else if constexpr (std::is_enum_v<T>) {
        return val(enumerator_names<T>[std::to_underlying(value)]);
    } else if constexpr (is_instance_of<T, std::optional>) {
        return value ? to_js(*std::forward<Value>(value)) : val::undefined();
    } else if constexpr (std::same_as<T, Result<void>>) {
        return value ? val::undefined() : to_js(value.error());
    } else if constexpr (is_instance_of<T, std::expected>) {
        // Not thrown, since that would skip the destructors of everything on the stack.
        return value ? to_js(*std::forward<Value>(value)) : to_js(value.error());
    } else if constexpr (TupleLike<T>) {
        return std::apply([](const auto&... items) { return val::global("Array").call<val>("of", to_js(items)...); },
                          value);
    } else if constexpr (std::ranges::range<T> && !StringLike<T>) {
        return static_cast<const val&>(array_of(value));
    } else {
        require_type<T>();
        return val(std::forward<Value>(value));
    }
}

/// A word that names no enumerator gives the first.
template <class T>
T from_js(const val& value) {
    if constexpr (SelfNamed<T>) {
        return T(value);
    } else if constexpr (std::is_enum_v<T>) {
        const auto found = std::ranges::find(enumerator_names<T>, value.as<std::string>());
        const int index = found == enumerator_names<T>.end() ? 0 : found - enumerator_names<T>.begin();
        return static_cast<T>(index);
    } else if constexpr (is_instance_of<T, std::optional>) {
        return value.isUndefined() ? T() : from_js<typename T::value_type>(value);
    } else if constexpr (is_instance_of<T, std::vector>) {
        T items(value["length"].as<std::size_t>());
        for (int index = 0; auto& item : items) item = from_js<typename T::value_type>(value[index++]);
        return items;
    } else {
        require_type<T>();
        return value.as<T>();
    }
}

/// Whether Embind needs help with it.
template <class T>
concept Converted = std::is_enum_v<T> || is_instance_of<T, std::optional> || is_instance_of<T, std::expected> ||
                    StringLike<T> || TupleLike<T> || (!SelfNamed<T> && std::ranges::range<T>);

/// What Embind is given in place of `T`.
template <class T>
struct WireOf : std::type_identity<T> {};
template <Converted T>
struct WireOf<T> : std::type_identity<Typed<typescript<T>>> {};
template <class T>
using Wire = WireOf<std::remove_cvref_t<T>>::type;

template <class Value>
Wire<Value> to_wire(Value&& value) {
    require_type<Wire<Value>>();
    if constexpr (Converted<std::remove_cvref_t<Value>>) {
        return Wire<Value>(to_js(std::forward<Value>(value)));
    } else {
        return std::forward<Value>(value);
    }
}

/// Only structs of plain data can be passed in, so that the rest need no code to read them.
template <class T>
inline constexpr bool is_readable = std::is_arithmetic_v<T> || std::same_as<T, std::string> || std::same_as<T, Text> ||
                                    std::same_as<T, Vec2> || std::same_as<T, Vec3>;
template <Struct T>
    requires std::is_aggregate_v<T>
inline constexpr bool is_readable<T> = []<std::size_t... Index>(std::index_sequence<Index...>) {
    return (is_readable<boost::pfr::tuple_element_t<Index, T>> && ...);
}(std::make_index_sequence<boost::pfr::tuple_size_v<T>>());

/// Embind wants a setter even for a struct that is only ever returned.
template <class T, class Member>
void ignore_member(T& /*object*/, const Member& /*value*/) {}

template <class T, std::size_t Index>
void register_member(emscripten::value_object<T>& object) {
    using Member = boost::pfr::tuple_element_t<Index, T>;
    const auto get = +[](const T& from) { return to_wire(boost::pfr::get<Index>(from)); };
    auto set = &ignore_member<T, Wire<Member>>;
    if constexpr (is_readable<T> && Converted<Member>) {
        set = [](T& to, const Wire<Member>& value) { boost::pfr::get<Index>(to) = from_js<Member>(value); };
    } else if constexpr (is_readable<T>) {
        set = [](T& to, const Member& value) { boost::pfr::get<Index>(to) = value; };
    }
    object.field(fixed<member_name<T, Index>>.characters, get, set);
}

template <class T>
bool register_type() {
    if constexpr (SelfNamed<T>) {
        emscripten::register_type<T>(T::typescript.characters);
    } else if constexpr (emscripten::value_object<T> object(typescript<T>.characters); std::is_aggregate_v<T>) {
        [&]<std::size_t... Index>(std::index_sequence<Index...>) {
            (register_member<T, Index>(object), ...);
        }(std::make_index_sequence<boost::pfr::tuple_size_v<T>>());
    } else {
        object.field("x", &T::x).field("y", &T::y);
        if constexpr (T::length() == 3) object.field("z", &T::z);
    }
    return true;
}

/// A string stays Embind's own, which takes bytes as well as text.
template <class T, class Plain = std::remove_cvref_t<T>>
using Parameter = std::conditional_t<StringLike<Plain>, std::string, std::conditional_t<Converted<Plain>, Wire<T>, T>>;

template <class T, class Plain = std::remove_cvref_t<T>>
decltype(auto) from_parameter(Parameter<T>& argument) {
    static_assert(!Struct<Plain> || is_readable<Plain>, "This struct can be returned, but not passed in.");
    require_type<std::remove_cvref_t<Parameter<T>>>();
    if constexpr (Converted<Plain> && !StringLike<Plain>) {
        return from_js<Plain>(argument);
    } else {
        return std::forward<Parameter<T>>(argument);
    }
}

template <auto Function, class... Parameters>
auto call(Parameter<Parameters>... arguments) {
    if constexpr (std::is_void_v<std::invoke_result_t<decltype(Function), Parameters...>>) {
        std::invoke(Function, from_parameter<Parameters>(arguments)...);
    } else {
        return to_wire(std::invoke(Function, from_parameter<Parameters>(arguments)...));
    }
}

/// A pointer to a function that Embind can bind. For a method, its first parameter is the object.
template <auto Function, class Signature = decltype(Function)>
inline constexpr auto adapt = nullptr;
template <auto Function, class Returned, class... Parameters>
inline constexpr auto adapt<Function, Returned (*)(Parameters...)> = &call<Function, Parameters...>;
template <auto Method, class Returned, class Class, class... Parameters>
inline constexpr auto adapt<Method, Returned (Class::*)(Parameters...)> = &call<Method, Class&, Parameters...>;
template <auto Method, class Returned, class Class, class... Parameters>
inline constexpr auto adapt<Method, Returned (Class::*)(Parameters...) const> =
    &call<Method, const Class&, Parameters...>;

}  // namespace yard::js
