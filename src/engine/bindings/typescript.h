// typescript.h: the TypeScript type of a C++ type.
#pragma once

#include <expected>
#include <memory>
#include <ranges>
#include <tuple>

#include "engine/bindings/reflection.h"
#include "engine/core/maths.h"

namespace yard::js {

template <class T, template <class...> class Template>
inline constexpr bool is_instance_of = false;

template <class... Arguments, template <class...> class Template>
inline constexpr bool is_instance_of<Template<Arguments...>, Template> = true;

/// A `js::Typed`, which names its own type.
template <class T>
concept SelfNamed = requires { T::typescript; };

template <class T>
concept StringLike = std::convertible_to<const T&, std::string_view>;

template <class T>
concept TupleLike = requires { std::tuple_size<T>::value; };

/// Copied to and from a plain object. JavaScript holds any other class by a handle.
template <class T>
concept Struct =
    (std::is_class_v<T> && std::is_aggregate_v<T> && !TupleLike<T>) || std::same_as<T, Vec2> || std::same_as<T, Vec3>;

template <class T>
constexpr std::string typescript_of() {
    if constexpr (std::is_void_v<T>) {
        return "undefined";
    } else if constexpr (std::same_as<T, bool>) {
        return "boolean";
    } else if constexpr (std::is_arithmetic_v<T>) {
        return "number";
    } else if constexpr (SelfNamed<T>) {
        return T::typescript.characters;
    } else if constexpr (StringLike<T>) {
        return "string";
    } else if constexpr (std::is_enum_v<T>) {
        std::string names;
        for (const char* name : enumerator_names<T>) names.append(" | '").append(name) += '\'';
        return names.substr(3);
    } else if constexpr (is_instance_of<T, std::optional>) {
        return typescript_of<typename T::value_type>() + " | undefined";
    } else if constexpr (is_instance_of<T, std::expected>) {
        return typescript_of<typename T::value_type>() + " | " + typescript_of<typename T::error_type>();
    } else if constexpr (is_instance_of<T, std::shared_ptr>) {
        return typescript_of<typename T::element_type>();
    } else if constexpr (TupleLike<T>) {
        return []<std::size_t... Index>(std::index_sequence<Index...>) {
            return (((Index == 0 ? "[" : ", ") + typescript_of<std::tuple_element_t<Index, T>>()) + ...) + "]";
        }(std::make_index_sequence<std::tuple_size_v<T>>());
    } else if constexpr (std::ranges::range<T>) {
        const std::string element = typescript_of<std::ranges::range_value_t<T>>();
        return (element.contains('|') ? "(" + element + ")" : element) + "[]";
    } else if constexpr (std::same_as<T, Vec2>) {
        return "Point";
    } else if constexpr (std::same_as<T, Vec3>) {
        return "Vector";
    } else {
        return std::string(unqualified_name<T>());
    }
}

template <class T>
inline constexpr const auto& typescript = fixed<typescript_of<std::remove_cvref_t<T>>>;

}  // namespace yard::js
