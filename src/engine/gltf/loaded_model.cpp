#include "engine/gltf/loaded_model.h"

#include <cstring>
#include <map>

namespace yard::gltf {
namespace {

// Packing and unpacking share one list of fields for each type: `transfer`, which a Packer reads and an Unpacker fills.

template <class Value>
concept Plain = std::is_trivially_copyable_v<Value>;

template <class Value, class Type>
concept Is = std::same_as<std::remove_const_t<Value>, Type>;

void transfer(auto& with, Is<Picture> auto& picture) {
    with(picture.name, picture.format, picture.size, picture.bytes);
}

void transfer(auto& with, Is<Texture> auto& texture) { with(texture.size, texture.texels); }

void transfer(auto& with, Is<PictureMap> auto& map) {
    auto& [picture, set, offset, rotation, scale, wrap, is_pixelated] = map;
    with(picture, set, offset, rotation, scale, wrap, is_pixelated);
}

void transfer(auto& with, Is<FileMaterial> auto& material) {
    with(material.colour_map, material.finish_map, material.normal_map, material.occlusion_map, material.emission_map,
         material.normal_scale, material.occlusion_strength, material.emission, material.alpha, material.alpha_cutoff,
         material.transmission, material.is_double_sided, material.is_unlit);
}

void transfer(auto& with, Is<Mesh> auto& mesh) {
    with(mesh.vertices, mesh.indices, mesh.bounds, mesh.lights, mesh.texture, mesh.texture_coordinates,
         mesh.file_material, mesh.second_coordinates);
}

void transfer(auto& with, Is<Model::Piece> auto& piece) {
    with(piece.mesh, piece.pose, piece.opacity, piece.spin, piece.spin_delay_s, piece.rgb);
}

void transfer(auto& with, Is<Model::Node> auto& node) { with(node.name, node.pieces, node.parent); }

void transfer(auto& with, Is<LoadedModel> auto& loaded) {
    with(loaded.model.nodes, loaded.mesh_names, loaded.omissions);
}

/// Given nowhere to write, it only measures.
class Packer {
public:
    explicit Packer(std::string* out) : out_(out) {}

    void operator()(const auto&... values) { (write(values), ...); }
    [[nodiscard]] std::size_t size() const { return size_; }

private:
    void copy(const void* bytes, std::size_t size) {
        if (out_ != nullptr && size > 0) out_->append(static_cast<const char*>(bytes), size);
        size_ += size;
    }

    void write(const std::optional<std::size_t>& index) { write<std::uint32_t>(index ? *index + 1 : 0); }

    /// What is shared is written where it is first met, and is only a number after that.
    template <class Value>
    void write(const std::shared_ptr<const Value>& shared) {
        const auto [entry, is_new] = numbers_.try_emplace(shared.get(), numbers_.size());
        write(entry->second);
        if (is_new) write(*shared);
    }

    template <class Value>
    void write(const Value& value) {
        if constexpr (Plain<Value>) {
            copy(&value, sizeof value);
        } else if constexpr (std::ranges::range<Value>) {
            write<std::uint32_t>(value.size());
            if constexpr (Plain<typename Value::value_type>) {
                copy(value.data(), value.size() * sizeof value[0]);
            } else {
                for (const auto& element : value) write(element);
            }
        } else {
            transfer(*this, value);
        }
    }

    std::string* out_;
    std::size_t size_ = 0;
    std::map<const void*, std::uint32_t> numbers_{{nullptr, 0}};
};

/// Past the end, it leaves values as they are.
class Unpacker {
public:
    explicit Unpacker(std::string_view bytes) : rest_(bytes) {}

    void operator()(auto&... values) { (read(values), ...); }

private:
    void copy(void* bytes, std::size_t size) {
        if (size > 0 && size <= rest_.size()) std::memcpy(bytes, rest_.data(), size);
        rest_.remove_prefix(std::min(size, rest_.size()));
    }

    std::size_t number() {
        std::uint32_t value = 0;
        read(value);
        return value;
    }

    void read(std::optional<std::size_t>& index) {
        if (const std::size_t value = number(); value > 0) index = value - 1;
    }

    template <class Value>
    void read(std::shared_ptr<const Value>& shared) {
        if (const std::size_t index = number(); index < shared_.size()) {
            shared = std::static_pointer_cast<const Value>(shared_[index]);
            return;
        }
        const auto made = std::make_shared<Value>();
        shared_.push_back(shared = made);
        read(*made);
    }

    template <class Value>
    void read(Value& value) {
        if constexpr (Plain<Value>) {
            copy(&value, sizeof value);
        } else if constexpr (std::ranges::range<Value>) {
            const std::size_t size = number();
            value = Value(std::min(size, rest_.size()), typename Value::value_type{});
            if constexpr (Plain<typename Value::value_type>) {
                copy(value.data(), value.size() * sizeof value[0]);
            } else {
                for (auto& element : value) read(element);
            }
        } else {
            transfer(*this, value);
        }
    }

    std::string_view rest_;
    std::vector<std::shared_ptr<const void>> shared_{nullptr};
};

}  // namespace

std::string pack(const LoadedModel& loaded) {
    Packer measure(nullptr);
    measure(loaded);
    std::string bytes;
    bytes.reserve(measure.size());
    Packer{&bytes}(loaded);
    return bytes;
}

LoadedModel unpack_loaded(std::string_view bytes) {
    LoadedModel loaded;
    Unpacker unpack(bytes);
    unpack(loaded);
    return loaded;
}

}  // namespace yard::gltf
