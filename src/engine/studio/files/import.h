// import.h: whatever someone brings, as one GLB and any exhibit that came with it. Any input is safe.
#pragma once

#include <vector>

#include "engine/studio/exhibit.h"
#include "engine/studio/files/file.h"

namespace yard::studio {

struct Imported {
    std::string model;  ///< A GLB with no side files. The reader may still refuse it.
    std::string stem;   ///< Of the model's file or, if that is only "scene", of its zip.
    /// If it was an exhibit. read_exhibit() takes them: they are of the latest schema, and name `model_address`.
    std::optional<ExhibitTexts> texts;
    std::vector<std::string> notes;  ///< A sentence for each choice that was made for the user.
    exhibit::Problems typos;         ///< In the files that came, each after its file's name. `texts` is without them.
};

/// A GLB or a .gltf with any side files, flat or in folders; an exhibit's folder or single page; or a zip of any.
[[nodiscard]] Result<Imported> import_files(std::vector<File> files);
/// The same, reading only the files that it needs.
[[nodiscard]] Result<Imported> import_sources(std::vector<Source> sources);
/// This model, whatever else is among the sources.
[[nodiscard]] Result<Imported> import_model(File model, std::span<const Source> sources);

}  // namespace yard::studio
