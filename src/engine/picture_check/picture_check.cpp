#include "engine/picture_check/picture_check.h"

#include <stb_image.h>

#include "engine/core/text.h"
#include "engine/gltf/export_pictures.h"

namespace yard {
namespace {

bool decodes(const Picture& picture) {
    glm::ivec2 size;
    stbi_uc* pixels = stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(picture.bytes.data()),
                                            static_cast<int>(picture.bytes.size()), &size.x, &size.y, nullptr, 1);
    const bool is_sound = pixels != nullptr;
    stbi_image_free(pixels);
    return is_sound;
}

}  // namespace

std::vector<std::string> undecodable_pictures(const Model& model) {
    std::vector<std::string> sentences;
    for (const std::shared_ptr<const Picture>& picture : gltf::pictures_of(model)) {
        if (picture->format == Picture::Format::Webp || decodes(*picture)) continue;
        sentences.push_back("The picture " + in_quotes(picture->name) + " is damaged, and cannot be decoded.");
    }
    return sentences;
}

}  // namespace yard
