// document.h: cgltf's view of a file, made safe to read. cgltf_validate() is not used: it names no cause, knows no
// limits, and can itself be led past the end of a buffer.
#pragma once

#include <memory>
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

    [[nodiscard]] const std::vector<std::string>& side_files() const { return side_files_; }
    /// Finds and decompresses the buffers. Afterwards, every buffer view has all of its bytes.
    [[nodiscard]] Result<void> load(std::span<const std::string> side_files);

    [[nodiscard]] const cgltf_data* operator->() const { return data_.get(); }

private:
    Document() = default;
    [[nodiscard]] std::vector<cgltf_buffer*> buffers_in_use() const;
    [[nodiscard]] Result<void> list_side_files();
    [[nodiscard]] Result<void> load(cgltf_buffer& buffer, std::span<const std::string> side_files) const;

    std::unique_ptr<cgltf_data, void (*)(cgltf_data*)> data_{nullptr, cgltf_free};
    std::string_view binary_chunk_;
    std::vector<std::string> side_files_;
};

}  // namespace yard::gltf
