// export.h: an exhibit as a folder for any static host, or as one page. Both are made from the site's exhibit-kit/.
#pragma once

#include "engine/studio/exhibit.h"
#include "engine/studio/files/zip.h"

namespace yard::studio {

/// In the site, with its slash.
inline constexpr std::string_view kit_folder = "exhibit-kit/";
/// In the kit.
inline constexpr std::string_view kit_list_name = "files.txt";

// In an exhibit's folder.
inline constexpr std::string_view index_name = "index.html";
inline constexpr std::string_view sidecar_name = "exhibit.json";
inline constexpr std::string_view copy_book_name = "exhibit.copy.json";
inline constexpr std::string_view page_text_name = "exhibit.page.json";
inline constexpr std::string_view snippet_name = "embed.txt";

enum class ExportForm : std::uint8_t { Folder, SinglePage };

/// What to fetch or read, by paths from the kit's root, given the text of its list. The page comes first.
[[nodiscard]] std::vector<std::string> kit_files_needed(std::string_view list, ExportForm form, bool needs_draco);

// `model` is a GLB with no side files, and `kit` has the files that kit_files_needed() names, under those paths.
[[nodiscard]] std::vector<File> folder_of(const Exhibit& exhibit, std::string_view model, std::span<const File> kit);
[[nodiscard]] std::string single_page_of(const Exhibit& exhibit, std::string_view model, std::span<const File> kit);

/// The files in a single page, or none if it is some other page.
[[nodiscard]] Result<std::vector<Source>> open_single_page(std::string page);

/// One of the kit's pages, with its title and description.
[[nodiscard]] std::string filled_page(std::string_view page, const exhibit::PageText& text);

/// The HTML that shows the exhibit at this address inside another page.
[[nodiscard]] std::string embed_snippet(std::string_view address, std::string_view title);

}  // namespace yard::studio
