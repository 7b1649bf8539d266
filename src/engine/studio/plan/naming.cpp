#include "engine/studio/plan/naming.h"

#include <array>

#include "engine/core/scanning.h"
#include "engine/core/text.h"
#include "engine/studio/files/paths.h"

namespace yard::studio {
namespace {

constexpr std::size_t max_label_characters = 60;
constexpr std::size_t max_key_length = 40;
constexpr std::string_view digits = "0123456789";

/// What exporters call anything, as keys with no digits.
constexpr auto empty_names = std::to_array<std::string_view>(
    {"object", "mesh", "node", "empty", "group", "root", "rootnode", "scene", "gltf-scenerootnode", "sketchfab-model",
     "material", "defaultmaterial", "default", "polysurface", "geometry", "untitled"});

bool is_small_letter(char letter) { return letter >= 'a' && letter <= 'z'; }

std::string key_from(std::string_view label) {
    std::string key;
    for (const char letter : folded(label)) {
        if (is_small_letter(letter) || digits.contains(letter)) {
            key += letter;
        } else if (!key.empty() && !key.ends_with('-')) {
            key += '-';
        }
    }
    key.resize(std::min(key.size(), max_key_length));
    if (key.ends_with('-')) key.pop_back();
    return key;
}

/// Without what programs add: Blender's `.001`, the `:1` of CAD, and the `_0` of converters from FBX.
std::string without_numbering(std::string_view name) {
    if (name.ends_with("_0")) name.remove_suffix(2);
    std::string plain;
    while (!name.empty()) {
        const std::size_t end = std::min(name.find_first_not_of(digits, 1), name.size());
        const bool is_number = (name[0] == '.' && end == 4 && !digits.contains(plain.empty() ? ' ' : plain.back())) ||
                               (name[0] == ':' && end > 1 && end == name.size());
        if (!is_number) plain += name[0];
        name.remove_prefix(is_number ? end : 1);
    }
    return plain;
}

/// "Blinker left" from `BlinkerLeft`, but `McLaren` and `inLED` stay.
std::string with_words_apart(std::string name) {
    for (std::size_t at = 2; at + 1 < name.size(); ++at) {
        const bool is_capital = name[at] >= 'A' && name[at] <= 'Z';
        if (is_capital && is_small_letter(name[at - 2]) && is_small_letter(name[at - 1]) &&
            is_small_letter(name[at + 1]))
            name.replace(at, 1, {' ', static_cast<char>(name[at] - 'A' + 'a')});
    }
    return name;
}

}  // namespace

std::string label_from(std::string_view name) {
    std::string label;
    const std::string plain = without_numbering(name);
    name = plain;
    const bool has_no_spaces = name.find_first_of(" _") == std::string_view::npos;
    for (std::size_t count = 0; !name.empty() && count < max_label_characters; ++count) {
        const std::string_view character = take_character(name);
        const bool is_gap = character == "_" || (character == "-" && has_no_spaces) || code_point(character) < ' ' ||
                            is_blank(character);
        if (!is_gap) label += character;
        if (is_gap && !label.empty() && !label.ends_with(' ')) label += ' ';
    }
    if (label.ends_with(' ')) label.pop_back();
    const std::size_t word_end = label.find_last_not_of("0123456789 ");
    if (label.empty() || std::ranges::contains(empty_names, key_from(label.substr(0, word_end + 1)))) return "";
    if (is_small_letter(label.front())) label.front() = static_cast<char>(label.front() - 'a' + 'A');
    return has_no_spaces ? with_words_apart(label) : label;
}

std::string Keys::take(std::string_view label, std::string_view fallback) {
    std::string stem = key_from(label);
    if (std::ranges::none_of(stem, is_small_letter)) stem = key_from(fallback);
    std::string key = stem;
    for (int number = 2; !taken_.insert(key).second; ++number) key = printed("%s-%d", stem.c_str(), number);
    return key;
}

}  // namespace yard::studio
