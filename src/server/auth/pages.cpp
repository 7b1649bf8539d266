#include "server/auth/pages.h"

#include <utility>

#include "server/auth/replies.h"
#include "server/http/page_template.h"

namespace yard::auth {

using server::PageTemplate;

struct Pages::Templates {
    PageTemplate login;
    PageTemplate invite;
};

Pages::Pages(std::shared_ptr<Templates> templates) : templates_(std::move(templates)) {}

Result<Pages> Pages::load(const server::Site& site) {
    const Result<PageTemplate> login = PageTemplate::load(site, "_login/index.html");
    const Result<PageTemplate> invite = PageTemplate::load(site, "_invite/index.html");
    if (!login || !invite) return failure(login ? invite.error() : login.error());
    return Pages(std::make_shared<Templates>(*login, *invite));
}

server::Response Pages::show(Page page, server::Status status, const PageFields& fields) const {
    const server::TemplateValues values{{"problem", fields.problem},
                                        {"token", fields.token},
                                        {"form", fields.player.empty() ? fields.token : ""},
                                        {"player", fields.player},
                                        {"return_to", fields.return_to},
                                        {"code", fields.code},
                                        {"name", fields.name},
                                        {"display_name", fields.display_name},
                                        {"no_accounts", fields.has_no_accounts ? "yes" : ""}};
    const PageTemplate& chosen = page == Page::Login ? templates_->login : templates_->invite;
    return html_reply(status, server::make_body(chosen.filled(values)));
}

server::Response Pages::show_unavailable(std::string_view message) const {
    return show(Page::Login, server::Status::Unavailable, {.problem = std::string(message)});
}

}  // namespace yard::auth
