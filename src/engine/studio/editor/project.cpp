#include "engine/studio/editor/project.h"

#include <nlohmann/json.hpp>

namespace yard::studio {
namespace {

constexpr int project_version = 1;

}  // namespace

std::string write_project(const Project& project) {
    std::string text = printed("{\"version\":%d", project_version);
    if (project.is_blank()) return text + '}';
    const auto add = [&](const char* key, const std::string& value) {
        text += printed(",\"%s\":", key);
        text += nlohmann::json(value).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    };
    const ExhibitTexts files = write_exhibit(project.exhibit);
    add("modelHash", project.model_hash);
    add("modelName", project.model_name);
    add("sidecar", files.sidecar);
    add("copyBook", files.copy_book);
    add("page", files.page);
    return text + '}';
}

Result<Project> read_project(std::string_view text) {
    const auto document = json::parse(text);
    if (!document) return failure(document.error());
    std::string fault;
    const json::Field root(**document, fault);
    if (root["version"].whole(1, std::numeric_limits<int>::max()) > project_version)
        return failure("It is from a later release.");
    if (fault.empty() && !root["modelHash"].exists()) return Project{};

    const auto member = [&](std::string_view key) { return std::string(root[key].string()); };
    Project project{member("modelHash"), member("modelName")};
    const ExhibitTexts files{member("sidecar"), member("copyBook"), member("page")};
    if (project.is_blank()) root["modelHash"].reject("must not be empty");
    if (!fault.empty()) return failure(fault);
    Result<Exhibit> exhibit = read_exhibit(files);
    if (!exhibit) return failure(exhibit.error());
    project.exhibit = std::move(*exhibit);
    return project;
}

}  // namespace yard::studio
