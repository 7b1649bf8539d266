#include "engine/gltf/document.h"

#include <cstdlib>

#include <meshoptimizer.h>

#include "engine/core/json.h"
#include "engine/core/text.h"
#include "engine/gltf/absent_files.h"
#include "engine/gltf/accessor.h"
#include "engine/gltf/address.h"
#include "engine/gltf/fields.h"
#include "engine/gltf/glb.h"
#include "engine/gltf/limits.h"

namespace yard::gltf {
namespace {

constexpr std::string_view byte_order_mark = "\ufeff";

std::unexpected<std::string> too_much_to_unpack() {
    return failure(printed("The model unpacks to more than the limit of %zu MiB.", max_unpacked_bytes / mebibyte));
}

std::unexpected<std::string> too_large() {
    return failure(printed("The model is larger than the limit of %zu MiB.", max_model_bytes / mebibyte));
}

std::unexpected<std::string> refusal_for(cgltf_result result) {
    if (result == cgltf_result_out_of_memory) return too_much_to_unpack();
    if (result == cgltf_result_legacy_gltf) return failure("The model is glTF 1, and only glTF 2 can be read.");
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

/// Old converters write names in their system's code page, and it is better to misspell one than to refuse the model.
std::string from_latin1(std::string_view text) {
    std::string converted;
    for (const unsigned char byte : text) {
        if (byte >= 0x80) converted += static_cast<char>(0xc0U | byte >> 6U);
        converted += static_cast<char>(byte >= 0x80 ? byte & 0xbfU : byte);
    }
    return converted;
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
    // Some exporters pad it with zeros.
    std::string_view text = chunks->json.substr(0, chunks->json.find_last_not_of('\0') + 1);
    Document document;
    // cgltf lets bad syntax through, and takes quadratic time over deep nesting.
    Result<void> checked = json::check(text);
    if (!checked && checked.error().contains("ill-formed UTF-8")) {
        document.converted_text_ = std::make_unique<std::string>(from_latin1(text));
        text = *document.converted_text_;
        checked = json::check(text);
    }
    if (!checked) return failure(checked.error());
    if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());

    std::size_t budget = max_unpacked_bytes;
    const cgltf_options options{.type = cgltf_file_type_gltf,
                                .memory = {.alloc_func = allocate_from_budget, .user_data = &budget}};
    cgltf_data* data = nullptr;
    const cgltf_result result = cgltf_parse(&options, text.data(), text.size(), &data);
    document.data_.reset(data);
    document.binary_chunk_ = chunks->binary;
    if (result != cgltf_result_success && result != cgltf_result_data_too_short) return refusal_for(result);
    if (data == nullptr || data->asset.version == nullptr || !std::string_view(data->asset.version).starts_with("2.")) {
        return failure("The file is not a glTF 2 model: asset.version must be \"2.0\".");
    }
    if (const Result<void> listed = document.list_buffer_files(); !listed) return failure(listed.error());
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

Result<void> Document::list_buffer_files() {
    for (const cgltf_buffer* buffer : buffers_in_use()) {
        if (buffer->uri == nullptr || is_data_uri(buffer->uri)) continue;
        const std::string uri = text_of(buffer->uri);
        const std::optional<std::string> path = side_file_path(uri);
        if (!path) return failure("The buffer " + in_quotes(uri) + " must be a plain path inside the model's folder.");
        if (Result<void> added = add_side_file(*path); !added) return added;
    }
    return {};
}

Result<void> Document::add_side_file(const std::string& path) {
    const auto place =
        std::ranges::lower_bound(by_path_, path, {}, [&](std::size_t file) -> auto& { return paths_[file]; });
    if (place != by_path_.end() && paths_[*place] == path) return {};
    if (paths_.size() == max_side_files) {
        return failure(printed("The model has more than the limit of %zu side files.", max_side_files));
    }
    by_path_.insert(place, paths_.size());
    paths_.push_back(path);
    return {};
}

std::optional<std::string_view> Document::side_file(const std::string& path) const {
    const auto place =
        std::ranges::lower_bound(by_path_, path, {}, [&](std::size_t file) -> auto& { return paths_[file]; });
    if (place == by_path_.end() || paths_[*place] != path || *place >= contents_.size()) return std::nullopt;
    return contents_[*place];
}

Result<void> Document::load(cgltf_buffer& buffer) {
    std::string name = printed("buffers[%td]", &buffer - data_->buffers);
    std::string_view bytes = &buffer == data_->buffers ? binary_chunk_ : "";
    if (buffer.uri != nullptr && is_data_uri(buffer.uri)) {
        std::string& decoded = decoded_buffers_[&buffer - data_->buffers];
        decoded = bytes_of_data_uri(text_of(buffer.uri)).value_or("");
        if (decoded.size() < buffer.size) return failure("A buffer's data: URI is cut short, or is not base64.");
        bytes = decoded;
    } else if (buffer.uri != nullptr) {
        const std::string path = side_file_path(text_of(buffer.uri)).value_or("");
        const std::optional<std::string_view> file = side_file(path);
        name = "The side file " + in_quotes(path);
        if (!file) return failure(name + " is missing.");
        if (is_lfs_pointer(*file)) return failure(name + ' ' + only_lfs_pointer + '.');
        bytes = *file;
    }
    if (bytes.size() < buffer.size) {
        return failure(name + printed(" is cut short: it has %zu of its %zu bytes.", bytes.size(), buffer.size));
    }
    buffer.data = const_cast<char*>(bytes.data());  // It is only read.
    return {};
}

Result<void> Document::load(std::span<const std::optional<std::string>> side_files) {
    std::size_t size = data_->json_size + binary_chunk_.size();
    for (const std::optional<std::string>& file : side_files) size += file ? file->size() : 0;
    if (size > max_model_bytes) return too_large();
    contents_ = side_files;
    decoded_buffers_.resize(data_->buffers_count);
    for (cgltf_buffer* buffer : buffers_in_use()) {
        if (Result<void> loaded = load(*buffer); !loaded) return loaded;
    }
    return load_views({data_->buffer_views, data_->buffer_views_count});
}

}  // namespace yard::gltf
