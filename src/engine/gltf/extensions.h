// extensions.h: what to say of the extensions that a file names and the reader does not know.
#pragma once

#include "engine/gltf/document.h"
#include "engine/gltf/omissions.h"

namespace yard::gltf {

/// Names those that may change how the model looks.
void list_unknown_extensions(const Document& document, Omissions& omissions);

/// To follow a refusal, since it is the likely cause: a sentence that names one that the file requires, or nothing.
[[nodiscard]] std::string unmet_requirement(const Document& document);

}  // namespace yard::gltf
