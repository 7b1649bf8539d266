#include "engine/frame/mesh_table.h"

namespace yard {

std::uint32_t MeshTable::number_of(const MeshHandle& mesh) {
    const auto [found, is_new] = numbers_.try_emplace(mesh.get(), entries_.size());
    if (!is_new) return found->second;
    if (free_numbers_.empty()) {
        entries_.emplace_back();
    } else {
        found->second = free_numbers_.back();
        free_numbers_.pop_back();
    }
    // A file's mesh is drawn as its author made it. Simplifying a million triangles would also stall many frames.
    entries_[found->second] = {
        .mesh = mesh, .is_flat = mesh->is_flat(), .is_simplified = mesh->file_material != nullptr};
    return found->second;
}

void MeshTable::drop_unused() {
    for (std::uint32_t number = 0; number < entries_.size(); ++number) {
        if (entries_[number].mesh.use_count() != 1) continue;
        numbers_.erase(entries_[number].mesh.get());
        entries_[number] = {};
        free_numbers_.push_back(number);
    }
}

bool MeshTable::simplify(std::size_t triangles) {
    for (Entry& entry : entries_) {
        if (!entry.mesh || entry.is_simplified) continue;
        if (triangles == 0) return true;
        triangles -= std::min(triangles, entry.mesh->indices.size() / 3);
        entry.lods = lods_of(*entry.mesh);
        entry.features = features_of(*entry.mesh);
        if (!has_own_shader(entry)) shared_features_ |= entry.features;
        entry.is_simplified = true;
    }
    return false;
}

}  // namespace yard
