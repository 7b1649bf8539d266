#include "engine/exhibit/sidecar.h"

#include <utility>

#include "engine/core/scanning.h"
#include "engine/core/text.h"

namespace yard::exhibit {
namespace {

using json::Field;

constexpr std::string_view procedural_prefix = "procedural:";
constexpr double max_length = 1e9;
constexpr double min_length = 1e-9;
constexpr int max_stage = 1'000'000;

/// Nothing in it may lead out of the folder, or need encoding in an address.
bool is_model_path(std::string_view path) {
    constexpr std::string_view folder = "/models/";
    if (!path.starts_with(folder) || !(path.ends_with(".glb") || path.ends_with(".gltf"))) return false;
    for (path.remove_prefix(folder.size()); !path.empty();) {
        if (!is_key(take_until(path, "./"))) return false;
    }
    return true;
}

Vec3 vector_in(const Field& field) {
    Vec3 vector;
    for (int axis = 0; const Field& value : field.tuple(3)) vector[axis++] = value.number(-max_length, max_length);
    return vector;
}

class SidecarReader {
public:
    Checked<Sidecar> read(const nlohmann::json& document) {
        const Field root = problems_.root(document);
        if (root.require_object()) {
            sidecar_.schema = problems_.member(root, "schema").whole(1, latest_schema);
            read_model(problems_.member(root, "model"));
            if (const auto assembly = setting(root, "assembly")) read_assembly(*assembly);
            if (const auto groups = optional(root, "groups")) read_groups(*groups);
            read_parts(problems_.member(root, "parts"));
            if (const auto xray = optional(root, "xray")) read_xray(*xray);
        }
        return problems_.result(std::move(sidecar_));
    }

private:
    std::optional<Field> optional(const Field& object, std::string_view key) {
        const Field field = problems_.member(object, key);
        return field.exists() ? std::optional(field) : std::nullopt;
    }

    /// Optional, and may also be null.
    std::optional<Field> setting(const Field& object, std::string_view key) {
        const std::optional<Field> field = optional(object, key);
        return field && !field->is_null() ? field : std::nullopt;
    }

    /// Optional, except in the first schema.
    std::optional<Field> once_required(const Field& object, std::string_view key) {
        return sidecar_.is_first_schema() ? problems_.member(object, key) : optional(object, key);
    }

    void read_model(const Field& field) {
        sidecar_.model = field.string();
        if (!is_key(sidecar_.procedural_name().value_or("")) && !is_model_path(sidecar_.model)) {
            field.must_be("procedural:NAME, or a .glb or .gltf file under /models/");
        }
    }

    void read_assembly(const Field& assembly) {
        if (!assembly.require_object()) return;
        if (const auto field = setting(assembly, "centre")) sidecar_.centre = vector_in(*field);
        if (const auto field = setting(assembly, "radius")) sidecar_.radius = field->number(min_length, max_length);
        if (const auto field = setting(assembly, "frame")) sidecar_.frame = field->number(min_length, max_length);
        if (const auto field = setting(assembly, "metresPerUnit"))
            sidecar_.metres_per_unit = field->number(min_length, max_length);
        if (const auto field = setting(assembly, "axis")) {
            const std::string_view name = field->string();
            if (name == "x" || name == "y" || name == "z") {
                sidecar_.axis = name.front() - 'x';
            } else {
                field->must_be("x, y or z");
            }
        }
        if (const auto field = sidecar_.is_first_schema() ? std::nullopt : setting(assembly, "up")) {
            sidecar_.up = std::ranges::find(up_names, field->string()) - up_names.begin();
            if (sidecar_.up == up_names.size()) field->must_be("x, y, z, -x, -y or -z");
        }
        if (const auto camera = setting(assembly, "camera"); camera && camera->require_object()) {
            if (const auto field = setting(*camera, "azimuth")) sidecar_.azimuth = field->number(-1000, 1000);
            if (const auto field = setting(*camera, "polar")) sidecar_.polar = field->number(0, 3.1416);
        }
    }

    void read_groups(const Field& groups) {
        for (const std::string_view id : groups.keys(max_groups)) {
            Group& group = sidecar_.groups.emplace_back(std::string(id));
            const Field entry = problems_.member(groups, id);
            if (!is_key(id))
                problems_.separate(groups).reject("has the id " + in_quotes(id) +
                                                  ", and may use only A-Z, a-z, 0-9, _ and -");
            if (!is_key(id) || !entry.require_object()) continue;
            group.label = problems_.required_text(entry, "label");
            if (const auto field = once_required(entry, "stage")) group.stage = field->whole(0, max_stage);
            if (const auto field = optional(entry, "explode")) group.explode = vector_in(*field);
        }
    }

    [[nodiscard]] std::optional<std::size_t> group_named_by(const Field& field) const {
        const auto found = std::ranges::find(sidecar_.groups, field.string(), &Group::id);
        if (found != sidecar_.groups.end()) return found - sidecar_.groups.begin();
        field.must_be("one of the groups");
        return std::nullopt;
    }

    void read_parts(const Field& parts) {
        const std::vector<std::string_view> names = parts.keys(max_parts);
        if (names.empty()) parts.reject("must have at least one part");
        for (const std::string_view name : names) {
            if (!is_key(name)) {
                problems_.separate(parts).reject("has the name " + in_quotes(name) +
                                                 ", and may use only A-Z, a-z, 0-9, _ and -");
            } else if (const Field entry = problems_.member(parts, name); entry.require_object()) {
                sidecar_.parts.push_back(read_part(name, entry));
            }
        }
    }

    Part read_part(std::string_view name, const Field& entry) {
        Part part{std::string(name), problems_.required_text(entry, "label"), std::string(name)};
        if (once_required(entry, "copy")) part.copy = problems_.required_text(entry, "copy");
        if (const auto field = optional(entry, "group")) part.group = group_named_by(*field);
        if (part.group) part.stage = sidecar_.groups[*part.group].stage;
        if (const auto field = optional(entry, "stage")) part.stage = field->whole(0, max_stage);
        if (const auto field = optional(entry, "explode")) part.explode = vector_in(*field);
        if (const auto field = optional(entry, "order")) part.order = field->number(0, 1);
        if (const auto field = optional(entry, "pickable")) part.is_pickable = field->boolean();
        if (const auto view = optional(entry, "view"); view && view->require_object()) {
            part.view = {vector_in(problems_.member(*view, "position")), vector_in(problems_.member(*view, "target"))};
            if (part.view->position == part.view->target) view->reject("must have a position apart from its target");
        }
        part.nodes = {part.name};
        if (sidecar_.is_first_schema()) return part;
        if (const auto field = optional(entry, "nodes")) part.nodes = read_nodes(*field);
        if (const auto field = optional(entry, "hidden")) part.is_hidden = field->boolean();
        return part;
    }

    static std::vector<std::string> read_nodes(const Field& list) {
        std::vector<std::string> ids;
        for (const Field& id : list.list(json::max_list_size)) ids.emplace_back(id.string());
        if (ids.empty()) list.reject("must name at least one node");
        return ids;
    }

    void read_xray(const Field& xray) {
        const std::vector<Field> entries = xray.list(max_groups);
        if (entries.empty()) xray.reject("must name at least one group");
        for (const Field& listed : entries) {
            const Field entry = problems_.separate(listed);
            const std::optional<std::size_t> group = group_named_by(entry);
            if (group && std::exchange(sidecar_.groups[*group].is_xrayed, true)) entry.reject("names a group twice");
        }
    }

    ProblemCollector problems_;
    Sidecar sidecar_;
};

}  // namespace

bool is_key(std::string_view text) {
    constexpr std::string_view allowed = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-";
    return !text.empty() && text.find_first_not_of(allowed) == std::string_view::npos;
}

std::optional<std::string_view> Sidecar::procedural_name() const {
    if (!model.starts_with(procedural_prefix)) return std::nullopt;
    return std::string_view(model).substr(procedural_prefix.size());
}

std::optional<std::size_t> Sidecar::find_part(std::string_view name) const {
    const auto found = std::ranges::find(parts, name, &Part::name);
    return found == parts.end() ? std::nullopt : std::optional<std::size_t>(found - parts.begin());
}

Checked<Sidecar> read_sidecar(std::string_view text) {
    const auto document = json::parse(text, json::KeyOrder::Kept);
    if (!document) return std::unexpected(Problems{document.error()});
    return SidecarReader().read(**document);
}

}  // namespace yard::exhibit
