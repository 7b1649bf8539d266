// page_template.h: a page of the site with placeholders. Keeps inja, which is slow to compile, to one file.
#pragma once

#include <memory>
#include <utility>

#include "server/http/site.h"

namespace yard::server {

/// Each is escaped, so any text will do. For each name, `has_NAME` says whether its text is not empty.
using TemplateValues = std::vector<std::pair<std::string, std::string>>;

/// Copies share the parsed template, and any thread may use them.
class PageTemplate {
public:
    /// By its file's name within the site, such as "_login/index.html".
    [[nodiscard]] static Result<PageTemplate> load(const Site& site, const std::string& name);

    /// A page with a token in it is sent like this. Compressed, its size would tell whether text from the request
    /// matches the token (BREACH).
    [[nodiscard]] std::string filled(const TemplateValues& values) const;
    /// With compressed copies, as the site's own pages have. Only for a page that holds no secret.
    [[nodiscard]] SiteFile as_file(const TemplateValues& values) const;
    /// The same for one request, with only the copy that it will be sent.
    [[nodiscard]] SiteFile as_file(const TemplateValues& values, const Headers& request_headers) const;

private:
    struct Parsed;
    explicit PageTemplate(std::shared_ptr<Parsed> parsed) : parsed_(std::move(parsed)) {}

    std::shared_ptr<Parsed> parsed_;
};

}  // namespace yard::server
