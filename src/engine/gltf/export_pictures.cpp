#include "engine/gltf/export_pictures.h"

#include <map>
#include <set>

#include "engine/core/bytes.h"
#include "engine/core/text.h"

namespace yard::gltf {

std::vector<PictureHandle> pictures_of(const Model& model) {
    std::vector<PictureHandle> pictures;
    std::set<const Picture*> seen;
    for (const Model::Node& node : model.nodes) {
        for (const Model::Piece& piece : node.pieces) {
            if (!piece.mesh->file_material) continue;
            for (const auto map : material_maps) {
                const PictureHandle& picture = (*piece.mesh->file_material.*map).picture;
                if (picture && seen.insert(picture.get()).second) pictures.push_back(picture);
            }
        }
    }
    return pictures;
}

std::vector<PictureHandle> webp_pictures_of(const Model& model) {
    std::vector<PictureHandle> pictures = pictures_of(model);
    std::erase_if(pictures, [](const PictureHandle& picture) { return picture->format != Picture::Format::Webp; });
    return pictures;
}

std::size_t picture_bytes_of(const Model& model) {
    std::size_t size = 0;
    for (const PictureHandle& picture : pictures_of(model)) size += picture->bytes.size();
    return size;
}

Result<void> check_pictures_for_ar(const Model& model) {
    const std::vector<PictureHandle> pictures = webp_pictures_of(model);
    if (pictures.empty()) return {};
    return failure("The picture " + in_quotes(pictures.front()->name) + " is a WebP, and AR takes only PNG and JPEG.");
}

Picture::Format format_to_replace(const Picture& webp) {
    constexpr std::size_t riff_header_size = 12;
    ByteReader in(webp.bytes);
    in.raw(riff_header_size);
    while (in.ok()) {
        const std::string_view tag = in.raw(4);
        if (tag == "VP8 ") return Picture::Format::Jpeg;
        if (tag == "ALPH") break;  // It comes before the colours.
        std::size_t size = in.u16();
        size += std::size_t{in.u16()} << 16U;
        in.raw(size + size % 2);
    }
    return Picture::Format::Png;
}

Model with_converted_pictures(Model model, std::vector<std::string> converted) {
    std::map<PictureHandle, PictureHandle> pictures;
    for (const PictureHandle& webp : webp_pictures_of(model)) {
        if (pictures.size() == converted.size()) break;
        std::string& bytes = converted[pictures.size()];
        const auto format = bytes.starts_with("\x89PNG") ? Picture::Format::Png : Picture::Format::Jpeg;
        pictures[webp] = std::make_shared<Picture>(webp->name, format, webp->size, std::move(bytes));
    }
    if (pictures.empty()) return model;

    // Meshes that shared a material still do.
    std::map<std::shared_ptr<const FileMaterial>, std::shared_ptr<const FileMaterial>> materials;
    const auto convert = [&](FileMaterial material) {
        for (const auto map : material_maps) {
            PictureHandle& picture = (material.*map).picture;
            if (const auto found = pictures.find(picture); found != pictures.end()) picture = found->second;
        }
        return std::make_shared<FileMaterial>(std::move(material));
    };
    for (Model::Node& node : model.nodes) {
        for (Model::Piece& piece : node.pieces) {
            if (!piece.mesh->file_material) continue;
            auto& material = materials[piece.mesh->file_material];
            if (!material) material = convert(*piece.mesh->file_material);
            auto mesh = std::make_shared<Mesh>(*piece.mesh);
            mesh->file_material = material;
            piece.mesh = std::move(mesh);
        }
    }
    return model;
}

const char* media_type_of(Picture::Format format) {
    switch (format) {
        case Picture::Format::Jpeg: return "image/jpeg";
        case Picture::Format::Webp: return "image/webp";
        default: return "image/png";
    }
}

}  // namespace yard::gltf
