// canvas.h: what an editor shows, as a scene: its plan, or in 3D the map just as the game draws it.
#pragma once

#include "games/park/editor/palette.h"
#include "games/park/editor/parking_check.h"
#include "games/park/editor_view/plan_view.h"
#include "kits/town/models/moods/atmosphere.h"

namespace yard::park::editor {

/// One serves every draft, so that each model is built once.
class Canvas {
public:
    Canvas() = default;
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;

    /// The check may be null.
    void show(const Editor& editor, const ParkingCheck* check);

    [[nodiscard]] const Scene& scene() const { return is_3d_ ? scene_in_3d_ : plan_; }
    [[nodiscard]] const Camera& camera() const { return camera_; }

    /// Cards of the palette, far apart in one scene, with a square camera on each.
    struct Thumbnails {
        Scene scene;
        std::vector<Camera> cameras;
    };
    [[nodiscard]] Thumbnails thumbnails_of(std::span<const Card* const> cards);

private:
    [[nodiscard]] SolverMarks solver_marks_of(const ParkingCheck& check, const Document& document);
    void show_in_3d(const Document& document, const SolverMarks& solver_marks);

    models::ModelCache model_cache_;
    ItemModels item_models_{model_cache_};
    bool is_3d_ = false;
    Scene plan_;
    Camera camera_;

    // Each of these is slow to make, so it is kept for as long as what it was made from is on show.
    std::shared_ptr<const Replay> run_;
    MeshHandle route_;
    std::shared_ptr<const maps::Map> map_in_3d_;
    std::optional<models::Scenery> scenery_;
    std::optional<models::Atmosphere> atmosphere_;
    Scene scene_in_3d_;
};

}  // namespace yard::park::editor
