// exhibit_host.h: serves working folders at /exhibits/NAME/, and a list of them. They share an origin with the
// accounts, so a folder gives only data: its page and its viewer are the site's own.
#pragma once

#include "apps/serve/exhibit_folders.h"
#include "server/common/worker.h"
#include "server/http/router.h"

namespace yard::serve {

class ExhibitHost {
public:
    /// The site must outlive it.
    [[nodiscard]] static Result<std::unique_ptr<ExhibitHost>> open(const std::filesystem::path& folder,
                                                                   const server::Site& site);

    [[nodiscard]] server::Route route();
    /// Must be called before the server is destroyed.
    void stop() { worker_.stop(); }

private:
    ExhibitHost(const std::filesystem::path& folder, const server::Site& site);

    [[nodiscard]] server::Response answer(const server::RouteRequest& request);
    [[nodiscard]] server::Response list_page(const server::Headers& headers) const;
    [[nodiscard]] server::Response exhibit_page(const std::string& name, const server::Headers& headers) const;
    [[nodiscard]] server::Response data_file(const server::ConfinedFolder& exhibit, const std::string& path,
                                             const server::Headers& headers);
    [[nodiscard]] server::Response redirect_to(std::string_view path, std::string_view target) const;

    const server::Site& site_;
    ExhibitFolders folders_;
    server::Worker worker_;
};

}  // namespace yard::serve
