// document.h: cgltf's view of a file, made safe to read. cgltf_validate() is not used: it names no cause, knows no
// limits, and can itself be led past the end of a buffer.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include <cgltf.h>

#include "engine/core/result.h"

namespace yard::gltf {

/// Refers to the bytes and the side files that it is given, so they must outlive it.
class Document {
public:
    /// Everything but the buffers.
    [[nodiscard]] static Result<Document> parse(std::string_view bytes);

    /// At first, those of the buffers.
    [[nodiscard]] const std::vector<std::string>& side_files() const { return paths_; }
    [[nodiscard]] Result<void> add_side_file(const std::string& path);

    /// Finds and decompresses the buffers. Afterwards, every buffer view has all of its bytes.
    [[nodiscard]] Result<void> load(std::span<const std::optional<std::string>> side_files);
    /// Of those that `load` was given.
    [[nodiscard]] std::optional<std::string_view> side_file(const std::string& path) const;

    [[nodiscard]] const cgltf_data* operator->() const { return data_.get(); }

private:
    Document() = default;
    [[nodiscard]] std::vector<cgltf_buffer*> buffers_in_use() const;
    [[nodiscard]] Result<void> list_buffer_files();
    [[nodiscard]] Result<void> load(cgltf_buffer& buffer);

    std::unique_ptr<cgltf_data, void (*)(cgltf_data*)> data_{nullptr, cgltf_free};
    std::unique_ptr<std::string> converted_text_;  ///< Only if the file's is not UTF-8.
    std::string_view binary_chunk_;
    std::vector<std::string> decoded_buffers_;
    std::vector<std::string> paths_;
    std::vector<std::size_t> by_path_;  ///< The numbers of the side files, sorted by their paths.
    std::span<const std::optional<std::string>> contents_;
};

}  // namespace yard::gltf
