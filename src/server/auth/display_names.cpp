#include "server/auth/display_names.h"

#include "engine/core/scanning.h"
#include "engine/core/text.h"
#include "server/auth/rules.h"
#include "server/storage/search_key.h"

namespace yard::auth {
namespace {

/// A Latin letter, then what passes for it in either case: digits, Cyrillic and Greek.
constexpr std::string_view look_alikes = "aаα bвβ cс eеε hнη jј kкκ li1|іι mмμ nν oоο0 pрρ sѕ tтτ xхχ yуυ zζ";

std::string_view latin_for(std::string_view character) {
    const std::size_t found = look_alikes.find(character);
    return found == std::string_view::npos ? character : look_alikes.substr(look_alikes.rfind(' ', found) + 1, 1);
}

std::string key_of(std::string_view name) {
    const std::string folded = storage::search_key(name);
    std::string key;
    for (std::string_view rest = folded; !rest.empty();) {
        if (const std::string_view character = take_character(rest); !is_blank(character)) key += latin_for(character);
    }
    return key;
}

std::string numbered(std::string_view name, int number) {
    const std::string suffix = printed(" (%d)", number);
    std::string kept;
    for (std::size_t count = suffix.size(); count < max_display_name_length && !name.empty(); ++count)
        kept += take_character(name);
    return kept + suffix;
}

}  // namespace

bool DisplayNames::add(std::string_view name) { return keys_.try_emplace(key_of(name), 1).second; }

std::string DisplayNames::add_distinct(std::string_view name) {
    std::string distinct(name);
    while (!add(distinct)) distinct = numbered(name, ++keys_.at(key_of(name)));
    return distinct;
}

}  // namespace yard::auth
