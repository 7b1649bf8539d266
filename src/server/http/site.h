// site.h: the built site, held in memory. Requests look names up here and never reach the file system.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/result.h"
#include "server/http/message.h"

namespace yard::server {

/// A file's bytes in one content coding.
struct Variant {
    std::string_view encoding;  ///< "br", "gzip" or "identity".
    std::string etag;           ///< With its quotes.
    Body bytes;
};

struct SiteFile {
    std::string_view content_type;
    std::vector<Variant> variants;  ///< Best compression first; the last is the file itself.

    [[nodiscard]] const Body& plain() const { return variants.back().bytes; }
};

/// Contents by path from the site's folder, such as "about/index.html".
using FileContents = std::map<std::string, std::string>;

class Site {
public:
    /// `sub_path` is where the site is hosted: "" or such as "/games".
    [[nodiscard]] static Result<Site> load(const std::filesystem::path& folder, std::string_view sub_path);
    [[nodiscard]] static Result<Site> from_contents(FileContents contents, std::string_view sub_path);

    /// By path from the site's root, such as "/assets/main.js". Null if there is none.
    [[nodiscard]] const SiteFile* file(std::string_view path) const;
    /// Uncompressed. Null if there is no such file.
    [[nodiscard]] const std::string* bytes_of(std::string_view path) const {
        const SiteFile* found = file(path);
        return found ? found->plain().get() : nullptr;
    }
    /// By route: "/about" for about/index.html, "" for the hub. Null if there is none.
    [[nodiscard]] const SiteFile* page(std::string_view route) const;

    [[nodiscard]] const Body& not_found_page() const { return not_found_page_; }
    [[nodiscard]] const std::string& sub_path() const { return sub_path_; }

private:
    Site() = default;

    std::map<std::string, SiteFile, std::less<>> files_;
    Body not_found_page_;
    std::string sub_path_;
};

}  // namespace yard::server
