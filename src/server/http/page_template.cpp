#include "server/http/page_template.h"

#include <mutex>

#undef JSON_NO_IO  // inja can read data from streams.
#include <brotli/encode.h>
#include <inja/inja.hpp>

#include "server/http/content_type.h"
#include "server/http/file_response.h"
#include "server/http/gzip.h"

namespace yard::server {
namespace {

/// Low enough to do for each request.
constexpr int brotli_quality = 4;

std::string brotli_compressed(std::string_view text) {
    std::string packed(BrotliEncoderMaxCompressedSize(text.size()), '\0');
    std::size_t size = packed.size();
    // It cannot fail with that much room.
    BrotliEncoderCompress(brotli_quality, BROTLI_DEFAULT_WINDOW, BROTLI_MODE_TEXT, text.size(),
                          reinterpret_cast<const std::uint8_t*>(&text.front()), &size,
                          reinterpret_cast<std::uint8_t*>(packed.data()));
    packed.resize(size);
    return packed;
}

SiteFile file_of(const std::string& page, std::initializer_list<std::string_view> encodings) {
    SiteFile file{content_type_of("index.html")};
    for (const std::string_view encoding : encodings) {
        file.variants.push_back(make_variant(encoding, encoding == "br" ? brotli_compressed(page) : gzipped(page)));
    }
    file.variants.push_back(make_variant("identity", page));
    return file;
}

}  // namespace

struct PageTemplate::Parsed {
    std::mutex mutex;  ///< inja makes no promise about threads.
    inja::Environment environment;
    inja::Template page;
};

Result<PageTemplate> PageTemplate::load(const Site& site, const std::string& name) try {
    const SiteFile* file = site.file('/' + name);
    if (!file) return failure("the site has no " + name);
    auto parsed = std::make_shared<Parsed>();
    parsed->environment.set_html_autoescape(true);
    parsed->environment.set_search_included_templates_in_files(false);
    parsed->page = parsed->environment.parse(*file->plain());
    return PageTemplate(std::move(parsed));
} catch (const inja::InjaError& error) {
    return failure("the site's " + name + " is no template: " + error.message);
}

std::string PageTemplate::filled(const TemplateValues& values) const {
    inja::json data;
    for (const auto& [name, text] : values) {
        data[name] = text;
        data["has_" + name] = !text.empty();
    }
    const std::scoped_lock lock(parsed_->mutex);
    return parsed_->environment.render(parsed_->page, data);
}

SiteFile PageTemplate::as_file(const TemplateValues& values) const { return file_of(filled(values), {"br", "gzip"}); }

SiteFile PageTemplate::as_file(const TemplateValues& values, const Headers& request_headers) const {
    for (const std::string_view encoding : {"br", "gzip"}) {
        if (accepts(request_headers, encoding)) return file_of(filled(values), {encoding});
    }
    return file_of(filled(values), {});
}

}  // namespace yard::server
