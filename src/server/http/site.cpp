#include "server/http/site.h"

#include <algorithm>
#include <array>
#include <fstream>
#include <utility>

#include "engine/core/text.h"
#include "server/common/ascii.h"
#include "server/http/content_type.h"
#include "server/http/file_response.h"

namespace yard::server {
namespace {

namespace fs = std::filesystem;

/// A compressed copy that the build leaves beside a file.
struct CompressedCopy {
    const char* suffix;
    std::string_view encoding;
};
constexpr std::array compressed_copies{CompressedCopy{".br", "br"}, CompressedCopy{".gz", "gzip"}};

/// Such names read the same in a URL, so no request needs decoding and no redirect needs encoding.
bool is_plain_name(std::string_view name) {
    return std::ranges::all_of(name, [](char byte) { return byte == '/' || unreserved_characters.contains(byte); });
}

Result<FileContents> read_folder(const fs::path& folder) try {
    // Checked first, so that naming the wrong folder does not read all of it.
    if (!fs::exists(folder / "index.html")) return failure("there is no index.html");
    FileContents contents;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        if (!entry.is_regular_file()) continue;
        const std::string name = entry.path().lexically_relative(folder).generic_string();
        std::string bytes(entry.file_size(), '\0');
        if (!std::ifstream(entry.path(), std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
            return failure(in_quotes(name) + " cannot be read");
        }
        contents.emplace(name, std::move(bytes));
    }
    return contents;
} catch (const fs::filesystem_error& error) {
    return failure(error.code().message());
}

/// Moves a file and its compressed copies out of `contents`.
SiteFile take_file(FileContents& contents, const std::string& name) {
    SiteFile file{.content_type = content_type_of(name)};
    for (const CompressedCopy& copy : compressed_copies) {
        if (const auto node = contents.extract(name + copy.suffix)) {
            file.variants.push_back(make_variant(copy.encoding, std::move(node.mapped())));
        }
    }
    file.variants.push_back(make_variant("identity", std::move(contents.extract(name).mapped())));
    return file;
}

/// This page is shown at any depth, so it cannot have a relative base as the others do.
Result<std::string> rebased(std::string page, std::string_view sub_path) {
    if (sub_path.empty()) return page;
    constexpr std::string_view root_base = R"(<base href="/">)";
    const std::size_t position = page.find(root_base);
    if (position == std::string::npos) return failure("404.html has no " + std::string(root_base));
    return page.insert(position + root_base.find('/'), sub_path);
}

}  // namespace

Result<Site> Site::load(const fs::path& folder, std::string_view sub_path) {
    return read_folder(folder)
        .and_then([&](FileContents contents) { return from_contents(std::move(contents), sub_path); })
        .transform_error(
            [&](const std::string& cause) { return "cannot load the site in " + folder.string() + ": " + cause; });
}

Result<Site> Site::from_contents(FileContents contents, std::string_view sub_path) {
    if (!contents.contains("404.html")) return failure("there is no 404.html");
    auto not_found_page = rebased(*take_file(contents, "404.html").plain(), sub_path);
    if (!not_found_page) return failure(not_found_page.error());

    Site site;
    site.sub_path_ = sub_path;
    site.not_found_page_ = make_body(std::move(*not_found_page));
    while (!contents.empty()) {
        const std::string name = contents.begin()->first;  // A file sorts before its compressed copies.
        if (!is_plain_name(name)) return failure(in_quotes(name) + " may use only A-Z, a-z, 0-9 and - . _ ~");
        site.files_.emplace('/' + name, take_file(contents, name));
    }
    return site;
}

const SiteFile* Site::file(std::string_view path) const {
    const auto found = files_.find(path);
    return found == files_.end() ? nullptr : &found->second;
}

const SiteFile* Site::page(std::string_view route) const { return file(std::string(route) + "/index.html"); }

}  // namespace yard::server
