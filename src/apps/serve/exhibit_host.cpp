#include "apps/serve/exhibit_host.h"

#include <array>
#include <format>

#include "engine/core/bytes.h"
#include "engine/core/scanning.h"
#include "engine/gltf/address.h"
#include "engine/studio/files/export.h"
#include "engine/studio/files/html.h"
#include "engine/studio/files/paths.h"
#include "server/http/content_type.h"
#include "server/http/file_response.h"
#include "server/http/gzip.h"
#include "server/http/security_headers.h"
#include "server/http/urls.h"

namespace yard::serve {
namespace {

using server::Caching;
using server::Headers;
using server::Response;
using server::Status;

constexpr std::string_view list_path = "/exhibits/";
constexpr std::string_view list_template = "/_filled/exhibit-list.html";
constexpr int disk_threads = 2;
constexpr std::size_t max_waiting_reads = 1024;

std::string kit_path_of(std::string_view name) { return std::format("/{}{}", studio::kit_folder, name); }

Response text_response(std::string_view file_name, std::string text, const Headers& headers) {
    server::SiteFile file{server::content_type_of(file_name)};
    if (server::accepts(headers, "gzip")) file.variants.push_back(server::make_variant("gzip", server::gzipped(text)));
    file.variants.push_back(server::make_variant("identity", std::move(text)));
    return file_response(file, Caching::Revalidate, headers);
}

/// The page has one, to mend the address on a host that drops its last slash. Here nothing needs mending, and Chromium
/// reports a handler against the policy as soon as it is parsed, though it never runs.
std::string without_error_handler(std::string page) {
    constexpr std::string_view start = " onerror=\"";
    const std::size_t at = page.find(start);
    return at == std::string::npos ? page : page.erase(at, page.find('"', at + start.size()) + 1 - at);
}

std::string list_item(const std::string& name, const exhibit::PageText& text) {
    return std::format(
        R"(<li><a href="exhibits/{}/"><h2 dir="auto">{}</h2><p dir="auto">{}</p><code>{}</code></a></li>)",
        studio::percent_encoded(name), studio::escaped_html(text.headline), studio::escaped_html(text.text),
        studio::escaped_html(name));
}

}  // namespace

Result<std::unique_ptr<ExhibitHost>> ExhibitHost::open(const std::filesystem::path& folder, const server::Site& site) {
    std::error_code error;
    if (const std::filesystem::directory_iterator entries(folder, error); error)
        return failure("cannot read the exhibits in " + folder.string() + ": " + error.message());
    for (const std::string& path : {kit_path_of(studio::index_name), std::string(list_template)}) {
        if (!site.file(path)) return failure("--exhibits needs " + path.substr(1) + ", which this site lacks");
    }
    return std::unique_ptr<ExhibitHost>(new ExhibitHost(folder, site));
}

ExhibitHost::ExhibitHost(const std::filesystem::path& folder, const server::Site& site)
    : site_(site), folders_(folder), worker_(disk_threads, max_waiting_reads) {}

server::Route ExhibitHost::route() {
    const auto defer = [this](const server::RouteRequest& request) -> server::Answer {
        return server::Deferred{&worker_, [this, request] { return answer(request); },
                                [] { return plain_response(Status::Unavailable, "The server is busy. Try again."); }};
    };
    return {"GET", "/exhibits/**", defer};
}

Response ExhibitHost::answer(const server::RouteRequest& request) {
    if (request.path == list_path) return list_page(request.headers);
    if (request.path.size() < list_path.size()) return redirect_to(list_path, request.target);

    std::string_view rest = std::string_view(request.path).substr(list_path.size());
    const bool has_slash = rest.contains('/');
    const std::string name = gltf::percent_decoded(take_until(rest, "/"));
    const std::string path = gltf::percent_decoded(rest);
    if (const std::optional<server::ConfinedFolder> exhibit = folders_.find(name)) {
        if (!has_slash) return redirect_to(request.path + '/', request.target);
        if (path.empty() || path == studio::index_name) return exhibit_page(name, request.headers);
        if (const server::SiteFile* own = path.starts_with("viewer/") ? site_.file(kit_path_of(path)) : nullptr)
            return file_response(*own, Caching::Revalidate, request.headers);
        if (Response file = data_file(*exhibit, path, request.headers); file.status != Status::NotFound) return file;
    }
    // A name may end in punctuation, so a sentence's is taken off only now.
    const std::string_view meant = server::without_punctuation(request.path);
    return meant == request.path ? not_found(site_) : redirect_to(meant, request.target);
}

Response ExhibitHost::list_page(const Headers& headers) const {
    std::string items;
    for (const std::string& name : folders_.names()) items += list_item(name, folders_.page_text_of(name));
    const std::array marks{studio::Mark{"{{exhibits}}", items}};
    return text_response(list_template, with_marks_filled(*site_.bytes_of(list_template), marks), headers);
}

Response ExhibitHost::exhibit_page(const std::string& name, const Headers& headers) const {
    const std::string page = without_error_handler(*site_.bytes_of(kit_path_of(studio::index_name)));
    Response response =
        text_response(studio::index_name, studio::filled_page(page, folders_.page_text_of(name)), headers);
    response.headers.push_back(server::embeddable_page_policy());
    return response;
}

Response ExhibitHost::data_file(const server::ConfinedFolder& exhibit, const std::string& path,
                                const Headers& headers) {
    const std::optional<server::OpenFile> file = folders_.open_public(exhibit, path);
    if (!file) return not_found(site_);

    // The tag is known without reading the file.
    const bool is_model = path.ends_with(".glb") || path.ends_with(".gltf");
    const bool is_text = !path.contains('/');
    const server::SiteFile unread{
        is_model || is_text ? server::content_type_of(path) : "application/octet-stream",
        {{"identity", '"' + to_hex(hash_bytes(file->version())) + '"', server::make_body("")}}};
    Response response = file_response(unread, Caching::Revalidate, headers);
    response.headers.push_back(server::inert_file_policy());
    if (response.status != Status::Ok) return response;
    Result<server::Body> bytes = folders_.bytes_of(*file);
    if (!bytes) return plain_response(Status::Unavailable, "The file cannot be read just now.");
    response.body = std::move(*bytes);
    return response;
}

Response ExhibitHost::redirect_to(std::string_view path, std::string_view target) const {
    const std::string_view query = target.substr(std::min(target.find('?'), target.size()));
    // Not for good, since a folder may be renamed.
    return {
        .status = Status::Found,
        .headers = {{"Location", std::format("{}{}{}", site_.sub_path(), path, query)}, {"Cache-Control", "no-cache"}}};
}

}  // namespace yard::serve
