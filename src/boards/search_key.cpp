#include "boards/search_key.h"

#include <array>
#include <climits>
#include <clocale>
#include <cwchar>
#include <cwctype>
#include <memory>

namespace yard::boards {

std::string search_key(std::string_view text) {
    static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    const std::unique_ptr<std::remove_pointer_t<locale_t>, locale_t (*)(locale_t)> restore(uselocale(utf8), uselocale);

    std::string key;
    while (!text.empty()) {
        std::mbstate_t state{};
        wchar_t character = 0;
        const std::size_t length = std::mbrtowc(&character, text.data(), text.size(), &state);
        if (length == 0 || length > text.size()) {  // A NUL, or an error.
            key += text.front();
            text.remove_prefix(1);
            continue;
        }
        // By way of upper case, so that a letter with two small forms, such as sigma, has one key.
        const auto folded = static_cast<wchar_t>(std::towlower(std::towupper(character)));
        std::array<char, MB_LEN_MAX> bytes{};
        key.append(bytes.data(), std::wcrtomb(bytes.data(), folded, &state));
        text.remove_prefix(length);
    }
    return key;
}

}  // namespace yard::boards
