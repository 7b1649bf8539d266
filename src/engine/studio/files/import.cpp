#include "engine/studio/files/import.h"

#include <algorithm>
#include <set>
#include <tuple>

#include "engine/exhibit/typos.h"
#include "engine/gltf/absent_files.h"
#include "engine/gltf/reader.h"
#include "engine/studio/files/bundle.h"
#include "engine/studio/files/export.h"
#include "engine/studio/files/other_formats.h"
#include "engine/studio/files/paths.h"
#include "engine/studio/files/raw_json.h"
#include "engine/studio/files/side_files.h"
#include "engine/studio/files/upgrade.h"

namespace yard::studio {
namespace {

using Choices = std::vector<const Source*>;

/// Rounded up, so that the parser is the one to name its limit.
constexpr std::size_t max_text_bytes = 2 * gltf::mebibyte;

std::ptrdiff_t depth_of(const Source* source) { return std::ranges::count(source->path, '/'); }

/// The least deep first, and a GLB before a .gltf.
Choices choices_among(std::span<const Source> sources, const std::function<bool(const std::string&)>& is_wanted) {
    std::set<std::tuple<std::ptrdiff_t, std::string, std::string_view, const Source*>> ranked;
    for (const Source& source : sources) {
        if (!is_clutter(source.path) && is_wanted(source.path))
            ranked.emplace(depth_of(&source), ending_in(source.path), source.path, &source);
    }
    Choices choices;
    for (const auto& entry : ranked) choices.push_back(std::get<const Source*>(entry));
    return choices;
}

Choices ending_with(std::span<const Source> sources, std::string_view one, std::string_view other) {
    return choices_among(sources, [&](const std::string& path) {
        const std::string ending = ending_in(path);
        return ending == one || ending == other;
    });
}

Choices models_among(std::span<const Source> sources) { return ending_with(sources, "glb", "gltf"); }

std::string with_ending(const std::string& sidecar_path, std::string_view ending) {
    return std::string(folder_in(sidecar_path)).append(stem_in(sidecar_path)).append(ending);
}

/// An exhibit that ships with the site has a name of its own, and is known by its copy book.
Choices sidecars_among(std::span<const Source> sources) {
    std::set<std::string_view> paths;
    for (const Source& source : sources) paths.insert(source.path);
    return choices_among(sources, [&](const std::string& path) {
        return file_name_in(path) == sidecar_name ||
               (path.ends_with(".json") && paths.contains(with_ending(path, ".copy.json")));
    });
}

bool first_stands_out(const Choices& choices) {
    return choices.size() == 1 || depth_of(choices[0]) < depth_of(choices[1]);
}

std::unexpected<std::string> too_many(const char* things, const Choices& choices, const char* advice = "") {
    return failure(printed("There are %zu %s here, such as %s and %s. Bring one at a time%s.", choices.size(), things,
                           in_quotes(choices[0]->path).c_str(), in_quotes(choices[1]->path).c_str(), advice));
}

Result<Imported> with_choice_noted(Result<Imported> imported, const char* things, const Choices& choices) {
    if (imported && choices.size() > 1) {
        imported->notes.push_back(printed("Of %zu %s, %s was taken. For another, bring it without the rest.",
                                          choices.size(), things, in_quotes(choices[0]->path).c_str()));
    }
    return imported;
}

Result<Imported> import_source(const Source& model, std::span<const Source> sources) {
    Result<std::string> bytes = read_source(model, gltf::max_model_bytes);
    if (!bytes) return failure(bytes.error());
    return import_model({model.path, std::move(*bytes)}, sources);
}

Result<Imported> import_best_model(const Choices& models, std::span<const Source> sources) {
    // Downloads often have one model in several forms.
    const bool are_one_model = std::ranges::all_of(
        models, [&](const Source* model) { return stem_in(model->path) == stem_in(models[0]->path); });
    if (!are_one_model && !first_stands_out(models)) return too_many("models", models, ", with its other files");
    return with_choice_noted(import_source(*models[0], sources), "models", models);
}

Result<std::string> text_at(const std::string& path, std::span<const Source> sources, std::string if_absent) {
    const auto found = std::ranges::find(sources, path, &Source::path);
    return found == sources.end() ? std::move(if_absent) : read_source(*found, max_text_bytes);
}

Result<ExhibitTexts> texts_at(const Source& sidecar, std::span<const Source> sources) {
    const std::string untitled = RawObject("").set("headline", json_string("Exhibit")).text();
    const Result<std::string> text = read_source(sidecar, max_text_bytes);
    const Result<std::string> copy_book = text_at(with_ending(sidecar.path, ".copy.json"), sources, "{}");
    const Result<std::string> page = text_at(with_ending(sidecar.path, ".page.json"), sources, untitled);
    for (const Result<std::string>* each : {&text, &copy_book, &page}) {
        if (!*each) return failure(each->error());
    }
    return ExhibitTexts{*text, *copy_book, *page};
}

exhibit::Problems typos_in(const ExhibitTexts& texts, const exhibit::Sidecar& sidecar, const std::string& path) {
    exhibit::Problems typos;
    const auto add = [&](std::string_view ending, const exhibit::Problems& found) {
        for (const std::string& typo : found)
            typos.push_back("In " + in_quotes(with_ending(path, ending)) + ": " + typo);
    };
    add(".json", exhibit::typos_in_sidecar(texts.sidecar));
    add(".copy.json", typos_in_copy_book(texts.copy_book, sidecar));
    add(".page.json", typos_in_page_text(texts.page, sidecar));
    return typos;
}

Result<Imported> import_exhibit(const Source& sidecar, std::span<const Source> sources) {
    const Result<ExhibitTexts> texts = texts_at(sidecar, sources);
    if (!texts) return failure(texts.error());
    Result<Exhibit> exhibit = read_exhibit(*texts);
    if (!exhibit) return failure(exhibit.error());
    if (exhibit->sidecar.procedural_name())
        return failure("This exhibit’s model is made in code, and only a model in a file can be opened.");

    const std::string path = plain_path(exhibit->sidecar.model);
    const SideFile model = match_side_files({&path, 1}, sources, folder_in(sidecar.path))[path];
    if (!model.doubt.empty()) return failure(model.doubt);
    if (model.source == nullptr)
        return failure("The exhibit’s model, " + in_quotes(path) + ", is missing. Bring its whole folder, or a zip.");
    Result<Imported> imported = import_source(*model.source, sources);
    if (!imported) return imported;
    imported->typos = typos_in(*texts, exhibit->sidecar, sidecar.path);

    if (exhibit->sidecar.is_first_schema()) {
        const auto latest = gltf::read(imported->model).and_then([&](const auto& loaded) {
            return upgraded(exhibit->sidecar, loaded.model);
        });
        if (!latest) return failure(latest.error());
        exhibit->sidecar = *latest;
    }
    exhibit->sidecar.model = model_address;
    imported->texts = write_exhibit(*exhibit);
    return imported;
}

/// Nothing if there is neither an exhibit nor a model among them.
std::optional<Result<Imported>> import_unpacked(std::span<const Source> sources) {
    const Choices sidecars = sidecars_among(sources);
    const Choices models = models_among(sources);
    // A model's folder may hold an exhibit that was made from it earlier.
    if (!models.empty() && (sidecars.empty() || depth_of(models[0]) < depth_of(sidecars[0])))
        return import_best_model(models, sources);
    if (sidecars.empty()) return std::nullopt;
    if (!first_stands_out(sidecars)) return too_many("exhibits", sidecars);
    return with_choice_noted(import_exhibit(*sidecars[0], sources), "exhibits", sidecars);
}

Result<Imported> import_page(const Source& page) {
    const auto inside = read_source(page, max_import_bytes).and_then(open_single_page);
    if (!inside) return failure(inside.error());
    return import_unpacked(*inside).value_or(
        failure(in_quotes(page.path) + " holds no exhibit. If it is the page of an exhibit’s folder, bring the whole "
                                       "folder, or a zip of it."));
}

/// Opens no zip, so that none inside another is ever unpacked.
Result<Imported> import_without_zips(std::span<const Source> sources) {
    if (auto imported = import_unpacked(sources)) return std::move(*imported);
    const Choices pages = ending_with(sources, "html", "htm");
    const bool has_other_format = std::ranges::any_of(sources, is_other_format, &Source::path);
    if (pages.empty() || has_other_format) return failure(why_no_model(sources));
    return first_stands_out(pages) ? import_page(*pages[0]) : too_many("pages", pages);
}

/// Chat and mail programs change a file's ending, or drop it. A file that comes alone is known by how it begins.
Result<Source> with_true_ending(const Source& source) {
    Result<std::string> bytes = read_source(source, max_import_bytes);
    if (!bytes) return failure(bytes.error());
    if (bytes->empty()) return failure(in_quotes(source.path) + " is empty.");
    if (gltf::is_lfs_pointer(*bytes)) return failure(in_quotes(source.path) + ' ' + gltf::only_lfs_pointer + '.');
    std::string path(file_name_in(source.path));
    path.erase(0, path.find_first_not_of('.'));
    const std::string_view start = std::string_view(*bytes).substr(0, 64);
    if (start.starts_with("glTF")) path = with_ending(path, ".glb");
    if (is_zip(start)) path = with_ending(path, ".zip");
    if (folded(start).contains("<!doctype html") && !models_among({&source, 1}).empty())
        return failure(in_quotes(source.path) + " is a web page and not a model. Download the model itself.");
    return source_of({path, std::move(*bytes)});
}

}  // namespace

Result<Imported> import_model(File model, std::span<const Source> sources) {
    std::string stem(stem_in(model.path));
    return bundle(std::move(model), sources).transform([&](Bundle&& bundled) {
        return Imported{std::move(bundled.glb), std::move(stem), std::nullopt, std::move(bundled.notes)};
    });
}

Result<Imported> import_sources(std::vector<Source> sources) {
    if (sources.size() > max_import_files)
        return failure(printed("There are more than the limit of %zu files here.", max_import_files));
    if (sources.size() == 1 && !is_other_format(sources[0].path)) {
        Result<Source> only = with_true_ending(sources[0]);
        if (!only) return failure(only.error());
        sources[0] = std::move(*only);
    }
    if (auto imported = import_unpacked(sources)) return std::move(*imported);

    const Choices zips = ending_with(sources, "zip", "zip");
    if (zips.empty()) return import_without_zips(sources);
    if (zips.size() > 1) return too_many("zips", zips);
    Result<std::vector<Source>> inside = read_source(*zips[0], max_import_bytes).and_then(open_zip);
    if (!inside) return failure(inside.error());
    for (Source& source : sources) {
        if (&source != zips[0] && source.is_loose) inside->push_back(std::move(source));
    }
    Result<Imported> imported = import_without_zips(*inside);
    // Sketchfab calls every model that, and gives the zip the real name.
    if (imported && imported->stem == "scene") imported->stem = stem_in(zips[0]->path);
    return imported;
}

Result<Imported> import_files(std::vector<File> files) {
    std::vector<Source> sources;
    sources.reserve(files.size());
    for (File& file : files) sources.push_back(source_of(std::move(file)));
    return import_sources(std::move(sources));
}

}  // namespace yard::studio
