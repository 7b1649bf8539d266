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

server::Response Pages::show(Page page, server::Status status, const Blanks& blanks) const {
    const server::Blanks texts{{"problem", blanks.problem},
                               {"token", blanks.token},
                               {"form", blanks.player.empty() ? blanks.token : ""},
                               {"player", blanks.player},
                               {"return_to", blanks.return_to},
                               {"code", blanks.code},
                               {"name", blanks.name},
                               {"display_name", blanks.display_name},
                               {"no_accounts", blanks.has_no_accounts ? "yes" : ""}};
    const PageTemplate& chosen = page == Page::Login ? templates_->login : templates_->invite;
    return html_reply(status, server::make_body(chosen.filled(texts)));
}

server::Response Pages::apologise(std::string_view sentence) const {
    return show(Page::Login, server::Status::Unavailable, {.problem = std::string(sentence)});
}

}  // namespace yard::auth
