// page_template.h: a page of the site with blanks in it. Keeps inja, which is slow to compile, to one file.
#pragma once

#include <memory>
#include <utility>

#include "server/site.h"

namespace yard::templates {

/// Each is escaped, so any text will do. For each name, `has_NAME` says whether its text is not empty.
using Blanks = std::vector<std::pair<std::string, std::string>>;

/// Copies share the parsed template, and any thread may use them.
class PageTemplate {
public:
    /// By its file's name within the site, such as "_login/index.html".
    [[nodiscard]] static Result<PageTemplate> load(const server::Site& site, const std::string& name);

    [[nodiscard]] std::string filled(const Blanks& blanks) const;
    /// With a compressed twin, as the site's own pages have.
    [[nodiscard]] server::SiteFile as_file(const Blanks& blanks) const;

private:
    struct Parsed;
    explicit PageTemplate(std::shared_ptr<Parsed> parsed) : parsed_(std::move(parsed)) {}

    std::shared_ptr<Parsed> parsed_;
};

}  // namespace yard::templates
