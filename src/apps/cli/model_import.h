// model_import.h: a model or an exhibit from the disk. Nothing outside the model's folder is read.
#pragma once

#include "engine/gltf/loaded_model.h"
#include "engine/studio/files/import.h"
#include "server/common/confined_folder.h"

namespace yard::cli {

struct ReadModel {
    gltf::LoadedModel loaded;  ///< Its omissions include each picture that does not decode.
    bool needs_draco = false;
};

/// A folder, or a file of any kind that the studio takes.
[[nodiscard]] Result<studio::Imported> import_path(const std::filesystem::path& path);

/// As a page reads it: each side file must be just where the model says, from this folder. An imported one has none.
[[nodiscard]] Result<ReadModel> read_model(std::string_view bytes,
                                           const std::optional<server::ConfinedFolder>& folder = {});

/// The one that came with the model, if it fits, or else a first draft.
[[nodiscard]] Result<studio::Exhibit> exhibit_of(const studio::Imported& imported, const gltf::LoadedModel& loaded);

/// "1 part" or "12 parts".
[[nodiscard]] std::string parts_text(std::size_t count);

}  // namespace yard::cli
