// reflection.h: the names of types, members and enumerators, as the compiler knows them and JavaScript spells them.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <utility>

#include <boost/pfr/core_name.hpp>

namespace yard::js {

/// Text that can be a template argument. `Size` includes the final zero.
template <std::size_t Size>
struct FixedString {
    constexpr FixedString(const char* text) { std::copy_n(text, Size, characters); }
    char characters[Size]{};
};

template <std::size_t Size>
FixedString(const char (&)[Size]) -> FixedString<Size>;

/// The result of a constexpr function, kept for run time.
template <std::string (*Make)()>
inline constexpr FixedString<Make().size() + 1> fixed{Make().c_str()};

/// From snake_case or PascalCase.
constexpr std::string camel_case(std::string_view name) {
    std::string result;
    for (char previous = 0; const char letter : name) {
        const bool is_raised = previous == '_' && letter >= 'a';
        const bool is_lowered = previous == 0 && letter <= 'Z';
        if (letter != '_') result += is_raised || is_lowered ? static_cast<char>(letter ^ ('a' - 'A')) : letter;
        previous = letter;
    }
    return result;
}

/// Clang ends a signature with "[T = scope::Name]", or with "[T = (Enum)7]" for a value that has no name.
constexpr std::string_view last_template_argument(std::string_view signature) {
    signature.remove_suffix(1);
    return signature.substr(signature.find_last_of(": )") + 1);
}

template <class T>
constexpr std::string_view unqualified_name() {
    return last_template_argument(__PRETTY_FUNCTION__);
}

template <auto Enumerator>
constexpr std::string_view unqualified_name() {
    return last_template_argument(__PRETTY_FUNCTION__);
}

template <class Struct, std::size_t Index>
constexpr std::string member_name() {
    return camel_case(boost::pfr::get_name<Index, Struct>());
}

template <auto Enumerator>
constexpr std::string enumerator_name() {
    return camel_case(unqualified_name<Enumerator>());
}

template <class Enum, int... Index>
consteval int count_enumerators(std::integer_sequence<int, Index...> /*candidates*/) {
    constexpr std::array has_name{(unqualified_name<static_cast<Enum>(Index)>().front() >= 'A')...};
    static_assert(has_name.front() && !has_name.back() && std::ranges::is_sorted(has_name, std::greater{}),
                  "The enumerators must count up from zero, and fewer than 256.");
    return std::ranges::count(has_name, true);
}

template <class Enum>
inline constexpr auto enumerator_names = []<int... Index>(std::integer_sequence<int, Index...>) {
    return std::array<const char*, sizeof...(Index)>{fixed<enumerator_name<static_cast<Enum>(Index)>>.characters...};
}(std::make_integer_sequence<int, count_enumerators<Enum>(std::make_integer_sequence<int, 256>())>());

}  // namespace yard::js
