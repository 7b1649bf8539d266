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

/// Blender tells copies apart by a full stop and three digits.
std::string_view without_copy_number(std::string_view name) {
    const std::size_t stop = name.find_last_not_of(digits);
    return stop != std::string_view::npos && name[stop] == '.' && stop + 4 == name.size() ? name.substr(0, stop) : name;
}

}  // namespace

std::string label_from(std::string_view name) {
    std::string label;
    name = without_copy_number(name);
    const bool is_hyphenated = name.find_first_of(" _") == std::string_view::npos;
    for (std::size_t count = 0; !name.empty() && count < max_label_characters; ++count) {
        const std::string_view character = take_character(name);
        const bool is_gap = character == "_" || (character == "-" && is_hyphenated) || code_point(character) < ' ' ||
                            is_blank(character);
        if (!is_gap) label += character;
        if (is_gap && !label.empty() && !label.ends_with(' ')) label += ' ';
    }
    if (label.ends_with(' ')) label.pop_back();
    const std::size_t word_end = label.find_last_not_of("0123456789 ");
    if (label.empty() || std::ranges::contains(empty_names, key_from(label.substr(0, word_end + 1)))) return "";
    if (is_small_letter(label.front())) label.front() = static_cast<char>(label.front() - 'a' + 'A');
    return label;
}

std::string Keys::take(std::string_view label, std::string_view fallback) {
    std::string stem = key_from(label);
    if (std::ranges::none_of(stem, is_small_letter)) stem = key_from(fallback);
    std::string key = stem;
    for (int number = 2; !taken_.insert(key).second; ++number) key = printed("%s-%d", stem.c_str(), number);
    return key;
}

}  // namespace yard::studio
