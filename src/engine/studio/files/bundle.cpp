#include "engine/studio/files/bundle.h"

#include <algorithm>
#include <array>

#include "engine/core/json.h"
#include "engine/core/text.h"
#include "engine/gltf/absent_files.h"
#include "engine/gltf/address.h"
#include "engine/gltf/glb.h"
#include "engine/gltf/picture_header.h"
#include "engine/studio/files/paths.h"
#include "engine/studio/files/raw_json.h"
#include "engine/studio/files/side_files.h"

namespace yard::studio {
namespace {

constexpr std::size_t max_buffer_views = 500'000;
constexpr std::size_t max_notes = 10;
constexpr std::size_t max_address_bytes = 2048;
constexpr std::array<std::string_view, 2> meshopt_extensions{"EXT_meshopt_compression", "KHR_meshopt_compression"};

std::unexpected<std::string> bundle_too_large() {
    return failure(printed("The model and its other files are larger than the limit of %zu MiB.",
                           gltf::max_model_bytes / gltf::mebibyte));
}

/// The parts of a model's file that say where its bytes are.
struct Layout {
    std::string_view json;
    std::string_view binary;
    std::vector<std::string_view> buffers;
    std::vector<std::string_view> views;
    std::vector<std::string_view> images;
    std::vector<std::string> addresses;  ///< Of side files.
};

Result<void> list_addresses(std::span<const std::string_view> entries, std::vector<std::string>& addresses) {
    for (const std::string_view entry : entries) {
        const std::string_view written = RawObject(entry)["uri"];
        if (!written.starts_with('"') || gltf::is_data_uri(written.substr(1))) continue;
        if (written.size() > max_address_bytes) return failure("The model names a file by too long an address.");
        addresses.push_back(raw_string(written).value_or(""));
    }
    return {};
}

Result<Layout> layout_of(std::string_view model) {
    const Result<gltf::Chunks> chunks = gltf::split_glb(model);
    if (!chunks) return failure(chunks.error());
    // Most GLBs name no other file, and need not be read at all.
    if (model.starts_with("glTF") && !chunks->json.contains("\"uri\"")) return Layout{};
    std::string_view text = chunks->json;
    text = text.substr(0, text.find_last_not_of('\0') + 1);  // Some programs pad with zeros.
    if (const Result<void> checked = json::check(text); !checked) return failure(checked.error());
    if (constexpr std::string_view mark = "\ufeff"; text.starts_with(mark)) text.remove_prefix(mark.size());

    const RawObject root(text);
    if (root["asset"].empty()) return failure("The file is not a glTF model: it has no asset.version.");
    auto buffers = raw_items(root["buffers"], max_import_files);
    auto views = raw_items(root["bufferViews"], max_buffer_views);
    auto images = raw_items(root["images"], max_import_files);
    if (!buffers || !views || !images) return failure("The model has too many buffers, buffer views or images.");
    Layout layout{text, chunks->binary, std::move(*buffers), std::move(*views), std::move(*images)};
    return list_addresses(layout.buffers, layout.addresses)
        .and_then([&] { return list_addresses(layout.images, layout.addresses); })
        .transform([&] { return std::move(layout); });
}

class Bundler {
public:
    Bundler(const Layout& layout, std::map<std::string, SideFile> side_files)
        : layout_(layout), side_files_(std::move(side_files)), root_(layout.json) {}

    Result<Bundle> run() {
        for (std::size_t index = 0; index < layout_.buffers.size(); ++index) {
            if (Result<void> placed = place_buffer(index); !placed) return failure(placed.error());
        }
        for (const std::string_view view : layout_.views) {
            if (Result<void> moved = move_view(view); !moved) return failure(moved.error());
        }
        for (const std::string_view image : layout_.images) {
            if (Result<void> embedded = embed_image(RawObject(image)); !embedded) return failure(embedded.error());
        }
        std::string glb = gltf::join_glb({finished_json(), binary_});
        if (glb.size() > gltf::max_model_bytes) return bundle_too_large();
        return Bundle{std::move(glb), std::move(notes_)};
    }

private:
    /// A part of the binary chunk.
    struct Range {
        std::size_t offset = 0;
        std::size_t size = 0;
    };

    /// Where one of the model's buffers is now.
    struct Place {
        std::size_t buffer = 0;
        Range range;
    };

    Result<Range> append(std::string_view bytes) {
        if (bytes.size() > room()) return bundle_too_large();
        binary_.append(-binary_.size() % 4, '\0');
        const Range range{binary_.size(), bytes.size()};
        binary_ += bytes;
        return range;
    }

    [[nodiscard]] std::string_view bytes_in(Range range) const {
        return std::string_view(binary_).substr(range.offset, range.size);
    }

    [[nodiscard]] std::size_t room() const {
        return gltf::max_model_bytes - std::min(binary_.size(), gltf::max_model_bytes);
    }

    void note(std::string sentence) {
        if (notes_.size() > max_notes || std::ranges::contains(notes_, sentence)) return;
        notes_.push_back(notes_.size() < max_notes ? std::move(sentence) : "More files are out of place too.");
    }

    /// Once, however often it is named.
    Result<Range> append_side_file(const std::string& address) {
        const SideFile& file = side_files_[address];
        if (const auto known = ranges_.find(file.source); known != ranges_.end()) return known->second;
        if (file.source->size > room() && file.source->size <= gltf::max_model_bytes) return bundle_too_large();
        if (file.is_elsewhere)
            note(in_quotes(file.source->path) + " is used for " + in_quotes(side_path_of(address)) + '.');
        return read_source(*file.source, gltf::max_model_bytes)
            .and_then([&](const std::string& bytes) { return append(bytes); })
            .transform([&](Range range) { return ranges_[file.source] = range; });
    }

    Result<Range> append_buffer(const std::optional<std::string>& address) {
        if (!address) return append(layout_.binary);
        if (gltf::is_data_uri(*address)) {
            const std::optional<std::string> bytes = gltf::bytes_of_data_uri(*address);
            return bytes ? append(*bytes) : failure("A buffer's data: URI is not base64.");
        }
        const SideFile& file = side_files_[*address];
        if (file.source != nullptr) return append_side_file(*address);
        if (!file.doubt.empty()) return failure(file.doubt + " Bring the model in its own folders, or as a zip.");
        if (leaves_folder(gltf::percent_decoded(*address))) {
            return failure("The buffer " + in_quotes(*address) +
                           " is outside the model's folder, and nothing is fetched from there. Put it with the model.");
        }
        return failure("The file " + in_quotes(side_path_of(*address)) + " is missing. Add it to the model.");
    }

    /// The extension for whose sake it only stands in for the unpacked data, if any.
    static std::string_view fallback_extension_of(const RawObject& buffer) {
        const RawObject extensions(buffer["extensions"]);
        for (const std::string_view name : meshopt_extensions) {
            if (RawObject(extensions[name])["fallback"] == "true") return name;
        }
        return {};
    }

    Result<void> place_buffer(std::size_t index) {
        RawObject buffer(layout_.buffers[index]);
        const std::optional<std::string> address = raw_string(buffer["uri"]);
        const std::optional<std::uint32_t> size = raw_index(buffer["byteLength"]);
        if (!size) return failure(printed("buffers[%zu].byteLength must be a whole number.", index));

        const std::string_view fallback_of = fallback_extension_of(buffer);
        const bool has_bytes = address ? gltf::is_data_uri(*address) || side_files_[*address].source != nullptr
                                       : index == 0 && !layout_.binary.empty();
        if (!has_bytes && (!address || !fallback_of.empty())) {
            if (address) require_extension(fallback_of);
            places_.push_back({buffers_.size(), {0, *size}});
            buffers_.push_back(buffer.erase("uri").text());
            return {};
        }

        const Result<Range> range = append_buffer(address);
        if (!range) return failure(range.error());
        const bool is_file = address && !gltf::is_data_uri(*address);
        const std::string name =
            is_file ? "The file " + in_quotes(side_path_of(*address)) : printed("buffers[%zu]", index);
        if (gltf::is_lfs_pointer(bytes_in(*range))) return failure(name + ' ' + gltf::only_lfs_pointer + '.');
        if (range->size < *size)
            return failure(name + printed(" is cut short: it has %zu of its %u bytes.", range->size, *size));
        if (first_buffer_.empty() && fallback_of.empty()) first_buffer_ = layout_.buffers[index];
        places_.push_back({0, {range->offset, *size}});
        return {};
    }

    void require_extension(std::string_view name) {
        if (!std::ranges::contains(newly_required_, name)) newly_required_.push_back(name);
    }

    /// A buffer view and its compressed form both name their bytes by these three members.
    Result<void> move_range(RawObject& range) const {
        const std::optional<std::uint32_t> buffer = raw_index(range["buffer"]);
        const std::optional<std::uint32_t> offset = range["byteOffset"].empty() ? 0 : raw_index(range["byteOffset"]);
        const std::optional<std::uint32_t> size = raw_index(range["byteLength"]);
        if (!buffer || *buffer >= places_.size() || !offset || !size)
            return failure(printed("bufferViews[%zu] has a wrong buffer, byteOffset or byteLength.", views_.size()));
        const Place& place = places_[*buffer];
        if (std::uint64_t{*offset} + *size > place.range.size)
            return failure(printed("bufferViews[%zu] runs past the end of its buffer.", views_.size()));
        range.set("buffer", place.buffer).set("byteOffset", place.range.offset + *offset);
        return {};
    }

    Result<void> move_view(std::string_view text) {
        RawObject view(text);
        RawObject extensions(view["extensions"]);
        for (const std::string_view name : meshopt_extensions) {
            if (extensions[name].empty()) continue;
            RawObject compressed(extensions[name]);
            if (Result<void> moved = move_range(compressed); !moved) return moved;
            view.set("extensions", extensions.set(name, compressed.text()).text());
        }
        return move_range(view).transform([&] { views_.push_back(view.text()); });
    }

    /// An empty range if there is no picture to be had.
    Result<Range> append_picture(const std::string& address) {
        if (gltf::is_data_uri(address)) return append(gltf::bytes_of_data_uri(address).value_or(""));
        const SideFile& file = side_files_[address];
        if (file.source != nullptr) return append_side_file(address);
        if (!file.doubt.empty()) note(file.doubt + " It is left out. Bring the model in its own folders, or as a zip.");
        return Range{};
    }

    bool is_out_of_reach(const std::string& address) {
        if (address.empty() || gltf::is_data_uri(address)) return false;
        return side_files_[address].source == nullptr && leaves_folder(gltf::percent_decoded(address));
    }

    static void record_place(std::string_view address, RawObject& image) {
        const std::string_view place = gltf::is_url(address) ? gltf::url_place : gltf::outside_place;
        image.set("extras", RawObject(image["extras"]).set(gltf::former_place_key, json_string(place)).text());
    }

    Result<void> embed_image(RawObject image) {
        if (const std::optional<std::string> address = raw_string(image["uri"])) {
            const Result<Range> range = append_picture(*address);
            if (!range) return failure(range.error());
            if (!gltf::is_data_uri(*address) && (range->size == 0 || image["name"].empty()))
                image.set("name", json_string(side_path_of(*address)));
            if (range->size > 0) point_at(*range, image);
            if (range->size == 0 && is_out_of_reach(*address)) record_place(*address, image);
            image.erase("uri");
        }
        images_.push_back(image.text());
        return {};
    }

    void point_at(Range range, RawObject& image) {
        const std::string_view type = gltf::media_type_of(bytes_in(range));
        if (!type.empty()) image.set("mimeType", json_string(type));
        const auto [view, is_new] = picture_views_.try_emplace(range.offset, views_.size());
        if (is_new) {
            views_.push_back(printed(R"({"buffer":0,"byteOffset":%zu,"byteLength":%zu})", range.offset, range.size));
        }
        image.set("bufferView", view->second);
    }

    std::string finished_json() {
        if (binary_.empty()) binary_.assign(4, '\0');  // A buffer may not be empty.
        buffers_.front() = RawObject(first_buffer_).erase("uri").set("byteLength", binary_.size()).text();
        root_.set("buffers", json_list(buffers_));
        if (!views_.empty()) root_.set("bufferViews", json_list(views_));
        if (!images_.empty()) root_.set("images", json_list(images_));
        if (newly_required_.empty()) return root_.text();

        std::vector<std::string> required;
        const auto listed = raw_items(root_["extensionsRequired"], max_import_files);
        if (listed) required = {listed->begin(), listed->end()};
        for (const std::string_view name : newly_required_) {
            if (!std::ranges::contains(required, json_string(name))) required.push_back(json_string(name));
        }
        return root_.set("extensionsRequired", json_list(required)).text();
    }

    const Layout& layout_;
    std::map<std::string, SideFile> side_files_;
    RawObject root_;

    std::string binary_;
    std::map<const Source*, Range> ranges_;
    std::map<std::size_t, std::size_t> picture_views_;  ///< By offset.
    std::vector<Place> places_;
    std::string_view first_buffer_;         ///< The binary chunk keeps its name and extras.
    std::vector<std::string> buffers_{""};  ///< The binary chunk, and then those that have no bytes.
    std::vector<std::string> views_;
    std::vector<std::string> images_;
    std::vector<std::string_view> newly_required_;  ///< Since their fallback did not come.
    std::vector<std::string> notes_;
};

}  // namespace

std::vector<std::string> side_paths_of(std::string_view model) {
    std::vector<std::string> paths = layout_of(model).value_or(Layout{}).addresses;
    std::ranges::transform(paths, paths.begin(), side_path_of);
    return paths;
}

Result<Bundle> bundle(File model, std::span<const Source> sources) {
    if (model.bytes.size() > gltf::max_model_bytes) return bundle_too_large();
    const Result<Layout> layout = layout_of(model.bytes);
    if (!layout) return failure(layout.error());
    if (model.bytes.starts_with("glTF") && layout->addresses.empty()) return Bundle{std::move(model.bytes)};
    if (RawObject(layout->json)["buffers"].starts_with('{'))
        return failure("The model is glTF 1, and only glTF 2 can be read.");
    return Bundler(*layout, match_side_files(layout->addresses, sources, folder_in(model.path))).run();
}

}  // namespace yard::studio
