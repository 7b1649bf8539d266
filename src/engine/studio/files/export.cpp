#include "engine/studio/files/export.h"

#include <array>
#include <memory>

#include "engine/core/scanning.h"
#include "engine/gltf/base64.h"
#include "engine/studio/files/html.h"
#include "engine/studio/files/paths.h"

namespace yard::studio {
namespace {

constexpr std::string_view single_page_name = "single.html";
constexpr std::string_view file_element_start = R"(<script type="application/octet-stream" data-file=")";
constexpr std::string_view file_element_end = "</script>";
constexpr std::string_view example_address = "https://example.org/my-exhibit/";

std::vector<File> text_files_of(Exhibit exhibit) {
    exhibit.sidecar.model = model_address;
    ExhibitTexts texts = write_exhibit(exhibit);
    return {{std::string(sidecar_name), std::move(texts.sidecar)},
            {std::string(copy_book_name), std::move(texts.copy_book)},
            {std::string(page_text_name), std::move(texts.page)}};
}

void append_file_element(std::string& html, std::string_view path, std::string_view bytes) {
    constexpr std::size_t room_for_tags = 1024;
    html.reserve(html.size() + bytes.size() / 3 * 4 + room_for_tags);
    html.append(file_element_start).append(escaped_html(path)).append("\">");
    gltf::append_base64(html, bytes);
    html.append(file_element_end) += '\n';
}

std::string page_with(std::string_view page, const exhibit::PageText& text, std::string_view file_elements) {
    const std::string title = escaped_html(text.headline);
    const std::string description = escaped_html(text.text);
    return with_marks_filled(page, std::array{Mark{"{{title}}", title}, Mark{"{{description}}", description},
                                              Mark{"<!--files-->", file_elements}});
}

}  // namespace

std::vector<std::string> kit_files_needed(std::string_view list, ExportForm form, bool needs_draco) {
    const bool is_folder = form == ExportForm::Folder;
    std::vector<std::string> paths{std::string(is_folder ? index_name : single_page_name)};
    while (!list.empty()) {
        std::string_view use = take_until(list, "\r\n");
        const std::string_view path = take_until(use, " ");
        const bool is_needed = use == "both" || (use == "folder" && is_folder) || (use == "draco" && needs_draco);
        if (is_needed && !leaves_folder(path)) paths.emplace_back(path);
    }
    return paths;
}

std::vector<File> folder_of(const Exhibit& exhibit, std::string_view model, std::span<const File> kit) {
    std::vector<File> files = text_files_of(exhibit);
    files.push_back({plain_path(model_address), std::string(model)});
    files.push_back({std::string(snippet_name), embed_snippet(example_address, exhibit.page.headline) + '\n'});
    for (const auto& [path, bytes] : kit)
        files.push_back({path, path == index_name ? filled_page(bytes, exhibit.page) : bytes});
    return files;
}

std::string single_page_of(const Exhibit& exhibit, std::string_view model, std::span<const File> kit) {
    std::string_view page;
    std::string elements;
    for (const auto& [path, bytes] : kit) {
        if (path == single_page_name) {
            page = bytes;
        } else {
            append_file_element(elements, path, bytes);
        }
    }
    for (const auto& [path, bytes] : text_files_of(exhibit)) append_file_element(elements, path, bytes);
    append_file_element(elements, plain_path(model_address), model);
    return page_with(page, exhibit.page, elements);
}

Result<std::vector<Source>> open_single_page(std::string page) {
    const auto whole = std::make_shared<const std::string>(std::move(page));
    std::vector<Source> sources;
    for (std::string_view rest = *whole; rest.contains(file_element_start);) {
        if (sources.size() == max_import_files) return failure("The page holds too many files.");
        rest.remove_prefix(rest.find(file_element_start) + file_element_start.size());
        const std::string path = plain_path(take_until(rest, "\""));
        take_until(rest, ">");
        const std::size_t end = rest.find(file_element_end);
        if (end == rest.npos) return failure("The page is cut short, in " + in_quotes(path) + '.');
        const auto read = [whole, path, text = rest.substr(0, end)]() -> Result<std::string> {
            std::optional<std::string> bytes = gltf::from_base64(text);
            if (!bytes) return failure("The page is damaged, in " + in_quotes(path) + '.');
            return std::move(*bytes);
        };
        sources.push_back({path, std::uint64_t{rest.substr(0, end).find_last_not_of('=') + 1} * 3 / 4, read});
        rest.remove_prefix(end);
    }
    return sources;
}

std::string filled_page(std::string_view page, const exhibit::PageText& text) { return page_with(page, text, ""); }

std::string embed_snippet(std::string_view address, std::string_view title) {
    return "<iframe src=\"" + escaped_html(address) + "\" title=\"" + escaped_html(title) +
           R"(" width="800" height="450" style="max-width: 100%; border: 0" loading="lazy" )"
           R"(allow="fullscreen; clipboard-write"></iframe>)";
}

}  // namespace yard::studio
