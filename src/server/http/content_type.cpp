#include "server/http/content_type.h"

#include <array>
#include <utility>

namespace yard::server {

std::string_view content_type_of(std::string_view file_name) {
    static constexpr auto types = std::to_array<std::pair<std::string_view, std::string_view>>({
        {".css", "text/css; charset=utf-8"},
        {".glb", "model/gltf-binary"},
        {".gltf", "model/gltf+json"},
        {".html", "text/html; charset=utf-8"},
        {".ico", "image/x-icon"},
        {".jpg", "image/jpeg"},
        {".js", "text/javascript; charset=utf-8"},
        {".json", "application/json"},
        {".png", "image/png"},
        {".svg", "image/svg+xml"},
        {".txt", "text/plain; charset=utf-8"},
        {".wasm", "application/wasm"},
        {".webmanifest", "application/manifest+json"},
        {".webp", "image/webp"},
        {".woff2", "font/woff2"},
    });
    for (const auto& [extension, type] : types) {
        if (file_name.ends_with(extension)) return type;
    }
    return "application/octet-stream";
}

}  // namespace yard::server
