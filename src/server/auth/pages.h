// pages.h: fills in the site's sign-in and invitation pages.
#pragma once

#include <memory>

#include "server/http/site.h"

namespace yard::auth {

enum class Page : std::uint8_t { Login, Invite };

/// The placeholders of web/site/account/forms.tsx. Each is escaped, so any text will do.
struct PageFields {
    std::string problem;
    std::string token;  ///< Without one, the page has no form.
    std::string return_to;
    std::string code;
    std::string name;
    std::string display_name;
    std::string player;  ///< Who is signed in. Then the form is the one that signs out.
    bool has_no_accounts = false;
};

/// Copies share the parsed templates, and any thread may use them.
class Pages {
public:
    [[nodiscard]] static Result<Pages> load(const server::Site& site);

    [[nodiscard]] server::Response show(Page page, server::Status status, const PageFields& fields) const;
    /// A 503 that gives the reason, and still leads to what needs no account.
    [[nodiscard]] server::Response show_unavailable(std::string_view message) const;

private:
    struct Templates;
    explicit Pages(std::shared_ptr<Templates> templates);

    std::shared_ptr<Templates> templates_;
};

}  // namespace yard::auth
