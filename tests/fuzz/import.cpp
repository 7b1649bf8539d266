// A file that is dropped on the studio: a zip, an exported page, or a model with its side files at hand.
#include "engine/studio/files/import.h"

#include "engine/studio/files/bundle.h"
#include "engine/studio/sample_files.h"
#include "target.h"

namespace yard::fuzz {
namespace {

using namespace studio;

std::vector<File> side_files() { return {{"box.bin", sample::triangle()}, {"maps/é.png", sample::png("oak")}}; }

bool import_and_export(std::vector<File> files) {
    const Result<Imported> imported = import_files(std::move(files));
    if (!is_accepted(imported)) return false;
    require(gltf::split_glb(imported->model).has_value() && side_paths_of(imported->model).empty());
    const std::optional<ExhibitTexts>& texts = imported->texts;
    const Result<Exhibit> exhibit = texts ? read_exhibit(*texts) : sample::exhibit();
    require(exhibit.has_value());
    const std::string zip = zip_of(folder_of(*exhibit, imported->model, sample::kit(ExportForm::Folder)));
    const Result<Imported> again = import_files({{"again.zip", zip}});
    require(again && again->model == imported->model && again->texts);
    return true;
}

}  // namespace

bool feed(std::string_view bytes) {
    if (is_zip(bytes) || bytes.starts_with('<')) return import_and_export({{"dropped.html", std::string(bytes)}});
    std::vector<File> files = side_files();
    files.push_back({"box.gltf", std::string(bytes)});
    return import_and_export(std::move(files));
}

std::vector<std::string> seeds() {
    const std::string model = sample::model("box.bin", {"Maps\\%C3%A9.png", "data:;base64,AAAA", "gone.png"}).dump();
    std::vector<File> files = side_files();
    files.push_back({"box.gltf", model});
    return {model,
            sample::glb({"é.png"}),
            zip_of(files),
            sample::zip(files, {.is_zip64 = true, .is_streamed = true}),
            zip_of(folder_of(sample::exhibit(), sample::glb(), sample::kit(ExportForm::Folder))),
            single_page_of(sample::exhibit(), sample::glb(), sample::kit(ExportForm::SinglePage))};
}

}  // namespace yard::fuzz
