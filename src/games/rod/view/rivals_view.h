// rivals_view.h: the other players' rods in a race, each with its own parts and paint.
#pragma once

#include <map>

#include "engine/net/race_client.h"
#include "kits/hotrod/models/rod_meshes.h"

namespace yard::rod {

class RivalsView {
public:
    /// Appends its nodes. Rods fade as they near `own`, unless the player is only watching.
    void update(const net::RaceClient& race, Vec3 own, const hotrod::models::RodMeshes& rod_meshes,
                std::vector<Node>& nodes);

private:
    struct Rod {
        std::string code;
        hotrod::Build build;
        MeshHandle body;
        hotrod::models::RodPose pose;
    };

    std::map<std::uint32_t, Rod> rods_;
};

}  // namespace yard::rod
