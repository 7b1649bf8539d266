#include "engine/studio/files/html.h"

#include <algorithm>

namespace yard::studio {

std::string escaped_html(std::string_view text) {
    std::string html;
    for (const char byte : text) {
        switch (byte) {
            case '&': html += "&amp;"; break;
            case '<': html += "&lt;"; break;
            case '>': html += "&gt;"; break;
            case '"': html += "&quot;"; break;
            case '\'': html += "&#39;"; break;
            case '\0': html += "\ufffd"; break;
            default: html += byte;
        }
    }
    return html;
}

std::string with_marks_filled(std::string_view page, std::span<const Mark> marks) {
    std::size_t size = page.size();
    for (const Mark& mark : marks) size += mark.html.size();
    std::string filled;
    filled.reserve(size);  // Growing would double it, and one mark may hold a whole model.
    for (;;) {
        const auto next = std::ranges::min_element(marks, {}, [&](const Mark& mark) { return page.find(mark.name); });
        const std::size_t at = next == marks.end() ? page.npos : page.find(next->name);
        filled += page.substr(0, at);
        if (at == page.npos) return filled;
        filled += next->html;
        page.remove_prefix(at + next->name.size());
    }
}

}  // namespace yard::studio
