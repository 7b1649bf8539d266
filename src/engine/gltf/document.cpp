#include "engine/gltf/document.h"

#include <array>
#include <cstdlib>
#include <ranges>

#include <meshoptimizer.h>

#include "engine/core/json.h"
#include "engine/core/text.h"
#include "engine/gltf/accessor.h"
#include "engine/gltf/glb.h"
#include "engine/gltf/limits.h"

namespace yard::gltf {
namespace {

constexpr std::string_view byte_order_mark = "\ufeff";
constexpr std::string_view instancing = "EXT_mesh_gpu_instancing";

/// Those that are read, then those that only concern what is not drawn.
constexpr auto allowed_extensions = std::to_array<std::string_view>(
    {"EXT_meshopt_compression", "KHR_mesh_quantization", "KHR_materials_emissive_strength", "KHR_lights_punctual",
     "KHR_texture_transform", "KHR_texture_basisu", "EXT_texture_webp", "EXT_texture_avif"});

std::unexpected<std::string> unsupported(std::string_view extension) {
    if (extension == "KHR_draco_mesh_compression") {
        return failure("The model is compressed with Draco, which is not supported. Use meshopt or no compression.");
    }
    return failure("The model needs the extension " + in_quotes(extension) + ", which is not supported.");
}

std::unexpected<std::string> too_much_to_unpack() {
    return failure(printed("The model unpacks to more than the limit of %zu MiB.", max_unpacked_bytes / mebibyte));
}

std::unexpected<std::string> too_large() {
    return failure(printed("The model is larger than the limit of %zu MiB.", max_model_bytes / mebibyte));
}

std::unexpected<std::string> refusal_for(cgltf_result result, std::string_view text) {
    if (result == cgltf_result_out_of_memory) return too_much_to_unpack();
    if (result == cgltf_result_legacy_gltf) return failure("The model is glTF 1, and only glTF 2 can be read.");
    if (text.contains(instancing)) return unsupported(instancing);  // cgltf knows only a draft of it.
    return failure(
        "The file is not valid glTF: a field is repeated or has the wrong type, an index is out of range, or the "
        "nodes do not form a tree.");
}

void* allocate_from_budget(void* budget, cgltf_size size) {
    std::size_t& left = *static_cast<std::size_t*>(budget);
    if (size > left) return nullptr;
    left -= size;
    return std::malloc(size);
}

bool is_embedded(std::string_view uri) { return uri.starts_with("data:"); }

/// Whether it is taken as a path or as an address. Browsers trim spaces, and decode %2e%2e.
bool stays_in_folder(std::string_view path) {
    const auto is_special = [](unsigned char byte) { return byte < ' ' || std::string_view(":\\%?#").contains(byte); };
    const auto is_plain_step = [](auto letters) {
        const std::string_view step(letters.begin(), letters.end());
        return !step.empty() && step != ".." && !step.starts_with(' ') && !step.ends_with(' ');
    };
    return !path.empty() && std::ranges::none_of(path, is_special) &&
           std::ranges::all_of(std::views::split(path, '/'), is_plain_step);
}

std::string path_of(std::string uri) {
    uri.resize(cgltf_decode_uri(uri.data()));
    return uri;
}

Result<void> decode_embedded(cgltf_buffer& buffer) {
    constexpr std::string_view marker = ";base64,";
    const std::string_view uri = buffer.uri;
    const std::size_t at = uri.find(marker);
    const cgltf_options options{};
    if (at == std::string_view::npos || buffer.size > uri.size() ||
        cgltf_load_buffer_base64(&options, buffer.size, buffer.uri + at + marker.size(), &buffer.data) !=
            cgltf_result_success) {
        return failure("A buffer's data: URI is cut short, or is not base64.");
    }
    buffer.data_free_method = cgltf_data_free_method_memory_free;
    return {};
}

/// The decoders assume these rules and do not check them.
bool is_decodable(const cgltf_meshopt_compression& packed, std::size_t size) {
    const std::size_t stride = packed.stride;
    if (stride == 0 || packed.count == 0 || size % stride != 0 || size / stride != packed.count) return false;
    if (packed.mode != cgltf_meshopt_compression_mode_attributes) {
        const bool is_whole = packed.mode == cgltf_meshopt_compression_mode_indices ||
                              (packed.mode == cgltf_meshopt_compression_mode_triangles && packed.count % 3 == 0);
        return is_whole && (stride == 2 || stride == 4) && packed.filter == cgltf_meshopt_compression_filter_none;
    }
    if (packed.filter == cgltf_meshopt_compression_filter_octahedral) return stride == 4 || stride == 8;
    if (packed.filter == cgltf_meshopt_compression_filter_quaternion) return stride == 8;
    return stride % 4 == 0 && stride <= 256;
}

bool decompress(cgltf_buffer_view& view) {
    const cgltf_meshopt_compression& packed = view.meshopt_compression;
    view.data = std::malloc(view.size);  // cgltf_free() frees it.
    auto* decode = meshopt_decodeVertexBuffer;
    if (packed.mode == cgltf_meshopt_compression_mode_triangles) decode = meshopt_decodeIndexBuffer;
    if (packed.mode == cgltf_meshopt_compression_mode_indices) decode = meshopt_decodeIndexSequence;
    const auto* source = static_cast<const unsigned char*>(packed.buffer->data) + packed.offset;
    if (view.data == nullptr || decode(view.data, packed.count, packed.stride, source, packed.size) != 0) return false;

    // The quaternion filter is only for animations.
    if (packed.filter == cgltf_meshopt_compression_filter_octahedral) {
        meshopt_decodeFilterOct(view.data, packed.count, packed.stride);
    } else if (packed.filter == cgltf_meshopt_compression_filter_exponential) {
        meshopt_decodeFilterExp(view.data, packed.count, packed.stride);
    }
    return true;
}

Result<void> load_views(std::span<cgltf_buffer_view> views) {
    std::size_t unpacked = 0;
    for (std::size_t index = 0; index < views.size(); ++index) {
        cgltf_buffer_view& view = views[index];
        const cgltf_meshopt_compression& packed = view.meshopt_compression;
        if (view.has_meshopt_compression ? !fits(packed.offset, packed.size, packed.buffer->size)
                                         : !fits(view.offset, view.size, view.buffer->size)) {
            return failure(printed("bufferViews[%zu] runs past the end of its buffer.", index));
        }
        if (!view.has_meshopt_compression) continue;
        if (!fits(unpacked, view.size, max_unpacked_bytes)) return too_much_to_unpack();
        unpacked += view.size;
        if (!is_decodable(packed, view.size)) {
            return failure(
                printed("bufferViews[%zu] has a meshopt mode, filter, byteStride or count that is not valid.", index));
        }
        if (!decompress(view)) return failure(printed("bufferViews[%zu] has damaged meshopt data.", index));
    }
    return {};
}

}  // namespace

Result<Document> Document::parse(std::string_view bytes) {
    if (bytes.size() > max_model_bytes) return too_large();
    const Result<Chunks> chunks = split_glb(bytes);
    if (!chunks) return failure(chunks.error());
    std::string_view text = chunks->json;
    // cgltf lets bad syntax through, and takes quadratic time over deep nesting.
    if (const Result<void> checked = json::check(text); !checked) return failure(checked.error());
    if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());

    std::size_t budget = max_unpacked_bytes;
    const cgltf_options options{.type = cgltf_file_type_gltf,
                                .memory = {.alloc_func = allocate_from_budget, .user_data = &budget}};
    cgltf_data* data = nullptr;
    const cgltf_result result = cgltf_parse(&options, text.data(), text.size(), &data);
    Document document;
    document.data_.reset(data);
    document.binary_chunk_ = chunks->binary;
    if (result != cgltf_result_success && result != cgltf_result_data_too_short) return refusal_for(result, text);
    if (data == nullptr || data->asset.version == nullptr || !std::string_view(data->asset.version).starts_with("2.")) {
        return failure("The file is not a glTF 2 model: asset.version must be \"2.0\".");
    }
    for (const std::string_view extension : std::span(data->extensions_required, data->extensions_required_count)) {
        if (std::ranges::count(allowed_extensions, extension) == 0) return unsupported(extension);
    }
    if (const Result<void> listed = document.list_side_files(); !listed) return failure(listed.error());
    return document;
}

/// Which leaves out the fallback of a compressed file.
std::vector<cgltf_buffer*> Document::buffers_in_use() const {
    std::vector<cgltf_buffer*> buffers(data_->buffers_count);
    for (const cgltf_buffer_view& view : std::span(data_->buffer_views, data_->buffer_views_count)) {
        cgltf_buffer* buffer = view.has_meshopt_compression ? view.meshopt_compression.buffer : view.buffer;
        buffers[buffer - data_->buffers] = buffer;
    }
    std::erase(buffers, nullptr);
    return buffers;
}

Result<void> Document::list_side_files() {
    for (const cgltf_buffer* buffer : buffers_in_use()) {
        if (buffer->uri == nullptr) continue;
        cgltf_decode_string(buffer->uri);  // cgltf leaves JSON's escapes in.
        if (is_embedded(buffer->uri)) continue;
        std::string path = path_of(buffer->uri);
        if (!stays_in_folder(path)) {
            return failure("The buffer " + in_quotes(buffer->uri) + " must be a plain path inside the model's folder.");
        }
        if (std::ranges::count(side_files_, path) == 0) side_files_.push_back(std::move(path));
        if (side_files_.size() > max_side_files) {
            return failure(printed("The model has more than the limit of %zu side files.", max_side_files));
        }
    }
    return {};
}

Result<void> Document::load(cgltf_buffer& buffer, std::span<const std::string> side_files) const {
    if (buffer.uri != nullptr && is_embedded(buffer.uri)) return decode_embedded(buffer);
    std::string name = printed("buffers[%td]", &buffer - data_->buffers);
    std::string_view bytes = &buffer == data_->buffers ? binary_chunk_ : "";
    if (buffer.uri != nullptr) {
        const std::string path = path_of(buffer.uri);
        const std::size_t index = std::ranges::find(side_files_, path) - side_files_.begin();
        name = "The side file " + in_quotes(path);
        if (index >= side_files.size()) return failure(name + " is missing.");
        bytes = side_files[index];
    }
    if (bytes.size() < buffer.size) {
        return failure(name + printed(" is cut short: it has %zu of its %zu bytes.", bytes.size(), buffer.size));
    }
    buffer.data = const_cast<char*>(bytes.data());  // It is only read.
    return {};
}

Result<void> Document::load(std::span<const std::string> side_files) {
    std::size_t size = data_->json_size + binary_chunk_.size();
    for (const std::string& file : side_files) size += file.size();
    if (size > max_model_bytes) return too_large();
    for (cgltf_buffer* buffer : buffers_in_use()) {
        if (Result<void> loaded = load(*buffer, side_files); !loaded) return loaded;
    }
    return load_views({data_->buffer_views, data_->buffer_views_count});
}

}  // namespace yard::gltf
