#include "gate/pages.h"

#include <mutex>
#include <utility>

#undef JSON_NO_IO  // inja can read data from streams.
#include <inja/inja.hpp>

#include "gate/replies.h"

namespace yard::gate {

struct Pages::Templates {
    std::mutex mutex;  ///< inja makes no promise about threads.
    inja::Environment environment;
    std::map<Page, inja::Template> pages;
};

Pages::Pages(std::shared_ptr<Templates> templates) : templates_(std::move(templates)) {}

Result<Pages> Pages::load(const server::Site& site) {
    auto templates = std::make_shared<Templates>();
    templates->environment.set_html_autoescape(true);
    templates->environment.set_search_included_templates_in_files(false);
    for (const auto& [page, name] :
         {std::pair{Page::Login, "_login/index.html"}, {Page::Invite, "_invite/index.html"}}) {
        const server::SiteFile* file = site.file(std::string("/") + name);
        if (!file) return failure(std::string("the site has no ") + name);
        try {
            templates->pages[page] = templates->environment.parse(*file->plain());
        } catch (const inja::InjaError& error) {
            return failure(std::string("the site's ") + name + " is no template: " + error.message);
        }
    }
    return Pages(std::move(templates));
}

server::Response Pages::show(Page page, server::Status status, const Blanks& blanks) const {
    const inja::json data{{"problem", blanks.problem},
                          {"has_problem", !blanks.problem.empty()},
                          {"token", blanks.token},
                          {"has_form", !blanks.token.empty()},
                          {"return_to", blanks.return_to},
                          {"code", blanks.code},
                          {"name", blanks.name},
                          {"display_name", blanks.display_name},
                          {"has_no_accounts", blanks.has_no_accounts}};
    const std::scoped_lock lock(templates_->mutex);
    return html_reply(status, server::make_body(templates_->environment.render(templates_->pages.at(page), data)));
}

server::Response Pages::apologise(std::string_view sentence) const {
    return show(Page::Login, server::Status::Unavailable, {.problem = std::string(sentence)});
}

}  // namespace yard::gate
