// mesh_table.h: a small number for each mesh in use, and its levels of detail.
#pragma once

#include <unordered_map>

#include "engine/frame/features.h"
#include "engine/frame/lod.h"

namespace yard {

class MeshTable {
public:
    struct Entry {
        MeshHandle mesh;  ///< Holding the handle keeps a new mesh from taking an old one's address.
        std::vector<Lod> lods;
        Features features = all_features;  ///< Until it is simplified.
        bool is_flat = false;
        bool is_simplified = false;

        /// The coarsest that is close enough. Level 0 is the mesh itself.
        [[nodiscard]] std::size_t level_within(float error_m) const {
            std::size_t level = 0;
            while (level < lods.size() && lods[level].error_m <= error_m) ++level;
            return level;
        }
        [[nodiscard]] const MeshHandle& at_level(std::size_t level) const {
            return level == 0 ? mesh : lods[level - 1].mesh;
        }
    };

    [[nodiscard]] std::uint32_t number_of(const MeshHandle& mesh);
    [[nodiscard]] const Entry& operator[](std::uint32_t number) const { return entries_[number]; }
    [[nodiscard]] std::size_t size() const { return entries_.size(); }

    /// Ground fills the view, so a matt or flat mesh gets just what it needs. The rest share one set, or there would be
    /// too many shaders.
    [[nodiscard]] Features features_for(std::uint32_t number) const {
        const Entry& entry = entries_[number];
        return has_own_shader(entry) ? entry.features : entry.features | shared_features_;
    }

    /// Forgets the meshes that nobody else holds any more.
    void drop_unused();
    /// Makes levels of detail for meshes of about this many triangles in all. Returns whether any mesh still lacks
    /// them.
    bool simplify(std::size_t triangles);

private:
    [[nodiscard]] static bool has_own_shader(const Entry& entry) {
        return entry.is_flat || (entry.features & bit_if(true, Feature::Gloss)) == 0;
    }

    Features shared_features_ = 0;
    std::vector<Entry> entries_;
    std::unordered_map<const Mesh*, std::uint32_t> numbers_;
    std::vector<std::uint32_t> free_numbers_;
};

}  // namespace yard
