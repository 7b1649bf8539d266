#include "engine/gltf/picture_header.h"

#include <bit>
#include <climits>
#include <optional>

#include "engine/gltf/absent_files.h"

namespace yard::gltf {
namespace {

using PictureSize = std::optional<glm::uvec2>;

/// What is past the end is empty, or zero.
class HeaderBytes {
public:
    explicit HeaderBytes(std::string_view bytes) : bytes_(bytes) {}

    [[nodiscard]] std::size_t size() const { return bytes_.size(); }
    [[nodiscard]] std::string_view from(std::size_t at) const { return bytes_.substr(std::min(at, size())); }
    [[nodiscard]] bool has(std::size_t at, std::string_view tag) const { return from(at).starts_with(tag); }

    [[nodiscard]] std::uint32_t big_endian(std::size_t at, std::size_t count) const {
        std::uint32_t number = 0;
        for (const unsigned char byte : from(at).substr(0, count)) number = number << 8U | byte;
        return number;
    }
    [[nodiscard]] std::uint32_t little_endian(std::size_t at) const { return std::byteswap(big_endian(at, 4)); }

private:
    std::string_view bytes_;
};

PictureSize png_size(HeaderBytes file) {
    constexpr std::size_t chunk_frame = 12;  // Its length, its tag and its checksum.
    if (!file.has(12, "IHDR")) return std::nullopt;
    for (std::size_t at = 8; at + chunk_frame <= file.size() && file.big_endian(at, 4) < file.size();
         at += chunk_frame + file.big_endian(at, 4)) {
        if (file.has(at + 4, "IEND")) return glm::uvec2(file.big_endian(16, 4), file.big_endian(20, 4));
    }
    return std::nullopt;
}

PictureSize jpeg_size(HeaderBytes file) {
    for (std::size_t at = 2; at < file.size();) {
        const std::uint32_t marker = file.big_endian(at, 2);
        const bool starts_frame = marker >> 4U == 0xffc && marker != 0xffc4 && marker != 0xffc8 && marker != 0xffcc;
        if (starts_frame) {
            if (file.from(at).rfind("\xff\xd9") == std::string_view::npos) break;
            return glm::uvec2(file.big_endian(at + 7, 2), file.big_endian(at + 5, 2));
        }
        const bool is_padding = marker <= 0xff00 || marker == 0xffff;
        at += is_padding ? 1 : 2 + file.big_endian(at + 2, 2);
    }
    return std::nullopt;
}

PictureSize webp_size(HeaderBytes file) {
    if (file.little_endian(4) > file.size() - 8) return std::nullopt;
    if (file.has(12, "VP8X")) return glm::uvec2(file.little_endian(23) >> 8U, file.little_endian(26) >> 8U) + 1U;
    if (file.has(12, "VP8L")) return (glm::uvec2(file.little_endian(21), file.little_endian(21) >> 14U) & 0x3fffU) + 1U;
    if (file.has(12, "VP8 ")) return glm::uvec2(file.little_endian(26), file.little_endian(26) >> 16U) & 0x3fffU;
    return std::nullopt;
}

Result<PictureHeader> header_of(Picture::Format format, PictureSize size) {
    if (!size || size->x == 0 || size->y == 0) return failure("is cut short or damaged");
    return PictureHeader{format, glm::min(*size, unsigned{INT_MAX})};
}

}  // namespace

std::string_view media_type_of(std::string_view bytes) {
    const HeaderBytes file(bytes);
    if (file.has(0, "\x89PNG\r\n\x1a\n")) return "image/png";
    if (file.has(0, "\xff\xd8\xff")) return "image/jpeg";
    if (file.has(0, "RIFF") && file.has(8, "WEBP")) return "image/webp";
    if (file.has(1, "KTX 20")) return "image/ktx2";
    return file.has(4, "ftypavi") ? "image/avif" : "";
}

Result<PictureHeader> read_picture_header(std::string_view bytes) {
    const HeaderBytes file(bytes);
    const std::string_view type = media_type_of(bytes);
    if (type == "image/png") return header_of(Picture::Format::Png, png_size(file));
    if (type == "image/jpeg") return header_of(Picture::Format::Jpeg, jpeg_size(file));
    if (type == "image/webp") return header_of(Picture::Format::Webp, webp_size(file));
    if (type == "image/ktx2") return failure(in_unsupported_format("KTX2"));
    if (type == "image/avif") return failure(in_unsupported_format("AVIF"));
    if (is_lfs_pointer(bytes)) return failure(only_lfs_pointer);
    if (file.has(0, "DDS ")) return failure(in_unsupported_format("DDS"));
    return failure("is not a PNG, JPEG or WebP file");
}

}  // namespace yard::gltf
