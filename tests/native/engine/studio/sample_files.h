// sample_files.h: a small model with side files, a kit, and zips as other programs make them.
#pragma once

#include <nlohmann/json.hpp>
#include <zlib.h>

#include "engine/gltf/glb.h"
#include "engine/studio/files/export.h"

namespace yard::studio::sample {

/// Only its signature is real, which is all that bundling looks at.
inline std::string png(std::string_view content) { return "\x89PNG\r\n\x1a\n" + std::string(content); }

inline std::string triangle() {
    std::string bytes;
    gltf::append_raw(bytes, std::array<float, 9>{0, 0, 0, 1, 0, 0, 0, 1, 1});
    return bytes;
}

/// Two nodes, "lid" and "base", that each show triangle().
inline nlohmann::json model(const std::string& buffer = "box.bin", const std::vector<std::string>& pictures = {}) {
    auto json = nlohmann::json::parse(R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0, 1]}],
        "nodes": [{"name": "lid", "mesh": 0, "translation": [0, 2, 0]}, {"name": "base", "mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"byteLength": 36}]})");
    if (!buffer.empty()) json["buffers"][0]["uri"] = buffer;
    for (const std::string& picture : pictures) json["images"].push_back({{"uri", picture}});
    return json;
}

inline std::string glb(const std::vector<std::string>& pictures = {}) {
    return gltf::join_glb({model("", pictures).dump(), triangle()});
}

inline Exhibit exhibit(std::string headline = "Box") {
    const exhibit::Part lid{.name = "lid", .label = "Lid", .copy = "lid", .nodes = {"lid"}};
    return {{.model = std::string(model_address), .parts = {lid}}, {{"It shuts."}}, {std::move(headline)}};
}

inline std::vector<File> kit(ExportForm form) {
    const std::string head = R"(<!doctype html><title>{{title}}</title><meta content="{{description}}">)";
    const File page =
        form == ExportForm::Folder ? File{"index.html", head} : File{"single.html", head + "<!--files-->"};
    return {page, {"viewer/module.wasm", "module"}};
}

inline std::string deflated(std::string bytes) {
    std::string packed(compressBound(bytes.size()) + 16, '\0');
    z_stream stream{.next_in = reinterpret_cast<Bytef*>(bytes.data()),
                    .avail_in = static_cast<uInt>(bytes.size()),
                    .next_out = reinterpret_cast<Bytef*>(packed.data()),
                    .avail_out = static_cast<uInt>(packed.size())};
    deflateInit2(&stream, 1, Z_DEFLATED, -MAX_WBITS, 8, Z_DEFAULT_STRATEGY);
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    return packed.substr(0, stream.total_out);
}

struct ZipStyle {
    bool is_zip64 = false;
    bool is_streamed = false;  ///< Each entry's sizes follow its data.
    // The rest are faults, of the first entry.
    std::uint16_t flags = 0;
    std::uint16_t method = 8;
    std::optional<std::uint64_t> stated_size;
    bool is_listed_twice = false;
};

inline std::string zip(const std::vector<File>& files, const ZipStyle& style = {}) {
    using gltf::append_raw;
    using U16 = std::uint16_t;
    using U32 = std::uint32_t;
    using U64 = std::uint64_t;
    const auto field = [&](U64 value) { return style.is_zip64 ? UINT32_MAX : static_cast<U32>(value); };
    std::string out;
    std::string directory;
    for (const auto& [name, bytes] : files) {
        const ZipStyle faults = out.empty() ? style : ZipStyle{};
        const std::string packed = deflated(bytes);
        const U64 offset = out.size();
        const U64 size = faults.stated_size.value_or(bytes.size());
        const U16 name_size = name.size();
        std::string start;
        append_raw(start, U16{45}, static_cast<U16>(faults.flags | (style.is_streamed ? 8 : 0)), faults.method, U32{0});
        std::string sizes;
        const U32 checksum = crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
        append_raw(sizes, checksum, field(packed.size()), field(size));
        std::string extra;
        if (style.is_zip64) append_raw(extra, U16{1}, U16{24}, size, U64{packed.size()}, offset);

        out.append("PK\3\4").append(start).append(style.is_streamed ? std::string(12, '\0') : sizes);
        append_raw(out, name_size, U16{0});
        out.append(name).append(packed).append(style.is_streamed ? "PK\7\10" + sizes : "");
        append_raw(directory += "PK\1\2", U16{45});
        append_raw(directory.append(start).append(sizes), name_size, static_cast<U16>(extra.size()), U64{0}, U16{0},
                   field(offset));
        directory.append(name).append(extra);
        if (faults.is_listed_twice) directory += directory;
    }
    const U64 count = files.size() + (style.is_listed_twice ? 1 : 0);
    const U64 offset = out.size();
    out += directory;
    if (style.is_zip64) {
        append_raw(out += "PK\6\6", U64{44}, U16{45}, U16{45}, U64{0}, count, count, U64{directory.size()}, offset);
        append_raw(out += "PK\6\7", U32{0}, U64{offset + directory.size()}, U32{1});
    }
    const U16 short_count = field(count);
    append_raw(out += "PK\5\6", U32{0}, short_count, short_count, field(directory.size()), field(offset), U16{2});
    return out + "Hi";
}

}  // namespace yard::studio::sample
