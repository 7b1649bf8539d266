// Files in and out. This is the worker's part of the module.
#include "engine/bindings/bytes.h"
#include "engine/studio/editor/intake.h"
#include "engine/studio/files/export.h"
#include "engine/studio/files/import.h"
#include "engine/studio/plan/first_draft.h"

namespace yard::studio {
namespace {

using InputBytes = js::Typed<"Uint8Array">;
/// `read` gives nothing if it fails.
using GivenFile = js::Typed<"{ path: string; size: number; read(): Uint8Array | undefined }">;
using KitBytes = js::Typed<"{ path: string; bytes: Uint8Array }">;

struct Started {
    js::Text draft;
    js::Array<std::string> remarks;
};

/// It is read only if it is needed, so a folder may hold much else.
Source given_source(const js::val& given) {
    Source source = source_of({given["path"].as<std::string>()});
    source.size = static_cast<std::uint64_t>(given["size"].as<double>());
    source.read = [given, path = source.path]() -> Result<std::string> {
        const auto bytes = given.call<js::val>("read");
        if (bytes.isUndefined()) return failure("The browser could not read " + in_quotes(path) + ".");
        return js::string_of(bytes);
    };
    return source;
}

/// Embind would take an Imported for plain data, and copy all of it out.
class Upload {
public:
    explicit Upload(Imported imported) : imported_(std::move(imported)) {}

    [[nodiscard]] js::Bytes model() const { return js::copy_of(imported_.model); }
    [[nodiscard]] js::Array<std::string> notes() const { return imported_.notes; }
    [[nodiscard]] bool is_export() const { return imported_.texts.has_value(); }
    [[nodiscard]] Result<Started> start(const gltf::LoadedModel& loaded) const {
        return start_project(imported_.model, loaded, imported_.stem, imported_.texts)
            .transform([&](const Project& project) {
                return Started{write_project(project),
                               is_export() ? std::vector<std::string>() : remarks_on(project.exhibit.sidecar)};
            });
    }

private:
    Imported imported_;
};

Result<std::shared_ptr<Upload>> import_given(const js::Array<GivenFile>& files) {
    std::vector<Source> sources;
    for (const js::val& file : files) sources.push_back(given_source(file));
    return import_sources(std::move(sources)).transform([](Imported imported) {
        return std::make_shared<Upload>(std::move(imported));
    });
}

Result<js::Bytes> export_draft(const std::string& text, ExportForm form, const InputBytes& model,
                               const js::Array<KitBytes>& kit_files) {
    const Result<Project> project = read_project(text);
    if (!project) return failure(project.error());
    std::vector<File> kit;
    for (const js::val& file : kit_files)
        kit.push_back({file["path"].as<std::string>(), file["bytes"].as<std::string>()});
    const std::string glb = js::string_of(model);
    return js::copy_of(form == ExportForm::Folder ? zip_of(folder_of(project->exhibit, glb, kit))
                                                  : single_page_of(project->exhibit, glb, kit));
}

}  // namespace

EMSCRIPTEN_BINDINGS(studio_files) {
    emscripten::constant("maxImportFiles", static_cast<int>(max_import_files));
    emscripten::function("importFiles(files)", js::adapt<import_given>);
    emscripten::class_<Upload>("Upload")
        .smart_ptr<std::shared_ptr<Upload>>("SharedUpload")
        .function("model", js::adapt<&Upload::model>)
        .function("notes", js::adapt<&Upload::notes>)
        .function("isExport", &Upload::is_export)
        .function(
            "start(model)",
            +[](const Upload& upload, const gltf::LoadedModel& loaded) { return js::to_wire(upload.start(loaded)); });

    emscripten::function("kitFolder", +[] { return std::string(kit_folder); });
    emscripten::function("kitListName", +[] { return std::string(kit_list_name); });
    emscripten::function("kitFilesNeeded(list, form, needsDraco)", js::adapt<kit_files_needed>);
    emscripten::function("exportDraft(draft, form, model, kit)", js::adapt<export_draft>);
    emscripten::function("embedSnippet(address, title)", js::adapt<embed_snippet>);
}

}  // namespace yard::studio
