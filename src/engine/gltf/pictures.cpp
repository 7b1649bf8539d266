#include "engine/gltf/pictures.h"

#include "engine/core/json.h"
#include "engine/core/text.h"
#include "engine/gltf/absent_files.h"
#include "engine/gltf/accessor.h"
#include "engine/gltf/address.h"
#include "engine/gltf/fields.h"
#include "engine/gltf/limits.h"
#include "engine/gltf/picture_header.h"

namespace yard::gltf {
namespace {

const cgltf_image* image_from(const Document& document, const cgltf_texture& texture, std::string_view extension) {
    const std::optional<std::size_t> index =
        index_in(extension_of(texture, extension), document->images_count, "source");
    return index ? &document->images[*index] : nullptr;
}

/// The plain one first, since every export can hold it. Either may be null.
std::array<const cgltf_image*, 2> drawable_images(const Document& document, const cgltf_texture& texture) {
    return {texture.image, image_from(document, texture, "EXT_texture_webp")};
}

bool is_in_side_file(const cgltf_image& image) {
    return image.buffer_view == nullptr && image.uri != nullptr && !is_data_uri(image.uri);
}

std::string why_absent(std::string_view place) {
    if (place == url_place) return "is at a URL, and nothing is fetched. Download it, and bring it with the model";
    return place == outside_place ? "is not inside the model's folder. Bring it with the model" : "is missing";
}

std::string former_place_of(const Document& document, const cgltf_image& image) {
    const auto extras =
        json::parse({document->json + image.extras.start_offset, document->json + image.extras.end_offset});
    std::string fault;
    return extras ? std::string(json::Field(**extras, fault)[former_place_key].string()) : "";
}

}  // namespace

Result<void> list_picture_files(Document& document, const cgltf_texture& texture) {
    for (const cgltf_image* image : drawable_images(document, texture)) {
        if (image == nullptr || !is_in_side_file(*image)) continue;
        const std::optional<std::string> path = side_file_path(shared_name_of(image->uri));
        if (!path) continue;
        if (Result<void> added = document.add_side_file(*path); !added) return added;
    }
    return {};
}

std::shared_ptr<const Picture> PictureReader::picture_of(const cgltf_texture& texture) {
    const cgltf_image* failed = nullptr;
    for (const cgltf_image* image : drawable_images(document_, texture)) {
        if (image == nullptr) continue;
        Outcome& picture = pictures_[image - document_->images];
        if (picture && *picture == nullptr) picture = read(*image);
        if (picture) return *picture;
        failed = image;
    }
    if (failed != nullptr) {
        omit(*failed, pictures_[failed - document_->images].error());
    } else if (texture.basisu_image != nullptr) {
        omit(*texture.basisu_image, in_unsupported_format("KTX2"));
    } else if (const cgltf_image* avif = image_from(document_, texture, "EXT_texture_avif")) {
        omit(*avif, in_unsupported_format("AVIF"));
    } else {
        omissions_.add(
            printed("textures[%td] is left out: it has no PNG, JPEG or WebP picture.", &texture - document_->textures));
    }
    return nullptr;
}

PictureReader::Outcome PictureReader::read(const cgltf_image& image) {
    if (image.buffer_view != nullptr) return admit(image, bytes_of(*image.buffer_view));
    if (image.uri == nullptr) return failure(why_absent(former_place_of(document_, image)));
    const std::string uri = text_of(image.uri);
    if (is_data_uri(uri)) {
        const std::optional<std::string> bytes = bytes_of_data_uri(uri);
        return bytes ? admit(image, *bytes) : failure("has a data: URI that is not base64");
    }
    const std::optional<std::string> path = side_file_path(uri);
    if (!path) return failure(why_absent(is_url(uri) ? url_place : outside_place));
    const std::optional<std::string_view> bytes = document_.side_file(*path);
    return bytes ? admit(image, *bytes) : failure("is missing");
}

PictureReader::Outcome PictureReader::admit(const cgltf_image& image, std::string_view bytes) {
    // Counted first, since any number of images may name the same bytes.
    if (!fits(total_bytes_, bytes.size(), max_unpacked_bytes)) {
        return failure(printed("would take the pictures over the limit of %zu MiB", max_unpacked_bytes / mebibyte));
    }
    total_bytes_ += bytes.size();
    const Result<PictureHeader> header = read_picture_header(bytes);
    if (!header) return failure(header.error());
    const glm::ivec2 size = header->size;
    const std::uint64_t pixels = static_cast<std::uint64_t>(size.x) * size.y;
    if (std::max(size.x, size.y) > max_picture_side || pixels > max_picture_pixels) {
        return failure(printed("is %d × %d pixels, over the limit of %d a side or %zu megapixels", size.x, size.y,
                               max_picture_side, max_picture_pixels / megapixel));
    }
    if (!fits(total_pixels_, pixels, max_total_pixels)) {
        return failure(
            printed("would take the pictures over the limit of %zu megapixels", max_total_pixels / megapixel));
    }
    total_pixels_ += pixels;
    return std::make_shared<Picture>(Picture{name_of(image), header->format, size, std::string(bytes)});
}

std::string PictureReader::name_of(const cgltf_image& image) const {
    if (is_in_side_file(image)) {
        const std::string uri = shared_name_of(image.uri);
        return side_file_path(uri).value_or(uri);
    }
    const std::string name = shared_name_of(image.name);
    return name.empty() ? printed("images[%td]", &image - document_->images) : name;
}

void PictureReader::omit(const cgltf_image& image, const std::string& cause) {
    omissions_.add("The picture " + in_quotes(name_of(image)) + " is left out: it " + cause + ".");
}

}  // namespace yard::gltf
