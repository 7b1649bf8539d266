// track_gallery.cpp: the module behind `./yard track-sheet`. It races round one of RC's tracks and draws views of it,
// and is not part of the site.
#include <emscripten/emscripten.h>

#include "engine/bindings/js.h"
#include "engine/render/renderer.h"
#include "games/rc/rivals/race_field.h"
#include "games/rc/sim/local_session.h"
#include "games/rc/track/track_file.h"
#include "games/rc/track_view/track_scene.h"
#include "games/rc/view/play_view.h"

namespace yard::rc {
namespace {

struct Entries {
    std::string car;  ///< The id of the driver's. Any other word gives the track's own.
    int cars;         ///< The rest are rivals, in one model after another.
    bool takes_shortcuts;
};

struct TrackFacts {
    std::string name;
    float lap_m;
    double build_ms;
};

RaceSetup setup_of(const Track& track, const Entries& entries) {
    RaceSetup setup{.cars = static_cast<std::size_t>(entries.cars), .skill = Skill::Hard, .rival_cars = {}};
    const auto named = std::ranges::find(all_cars(), entries.car, &CarSpec::id);
    setup.players[0] = entrant_in(named != all_cars().end() ? named->car : track.car);
    for (const CarSpec& spec : all_cars()) setup.rival_cars.push_back(spec.car);
    return setup;
}

/// A race in which the best rival has the player's seat. Until it is driven, it looks as it does behind the menu.
class Race {
public:
    Race(RaceTrack track, VenueScene scene, const Entries& entries)
        : track_(std::move(track)),
          field_(track_, setup_of(track_.track, entries)),
          view_(track_.venue, std::move(scene)) {
        driver_.take_shortcuts(entries.takes_shortcuts ? (1U << track_.track.shortcuts.size()) - 1 : 0);
        session_.play();
        view_.update(nullptr, nullptr, 0, {});
    }

    /// To that far round the first lap. Returns whether the driver got there.
    bool drive_to(float lap_m, float aspect) {
        constexpr int most_steps = 180 * steps_per_second;
        constexpr int steps_per_frame = 2;
        const Round& round = session_.round();
        for (int steps = 0; steps < most_steps && !round.has_ended(); ++steps) {
            if (steps % steps_per_frame == 0) view_.update(&session_, nullptr, steps_per_frame * step_s, {aspect});
            if (steps % steps_per_frame == 0 && driven_m() >= lap_m) return true;
            const Command command{.input = session_.steps_to_start() > 0 ? Input() : driver_.drive(round, 0)};
            session_.advance(1.0 / steps_per_second, {&command, 1});
        }
        return false;
    }

    /// From the layout's first point, which is behind the grid.
    [[nodiscard]] float driven_m() const {
        return track_.circuit->layout().sections[session_.round().racer(0)->place.section].lap_m;
    }
    [[nodiscard]] Pose car_pose() const { return session_.car_pose(0); }
    [[nodiscard]] const RaceTrack& track() const { return track_; }
    [[nodiscard]] const PlayView& view() const { return view_; }

private:
    RaceTrack track_;
    RaceField field_;
    RouteBook routes_{track_.circuit};
    Rival driver_{routes_, {}, 1};
    ControllerRegistry controllers_;
    LocalSession session_{track_.venue, Mode::Rivals, controllers_, &field_};
    PlayView view_;
};

class TrackGallery {
public:
    TrackGallery(int width, int height, Quality quality) : pixels_(width, height), quality_(quality) {}

    /// The other methods need a track to be open.
    Result<TrackFacts> open(const std::string& text, const Entries& entries) {
        if (!renderer_) return failure(renderer_.error());
        if (const Result<void> finished = (*renderer_)->finish_shaders(); !finished) return failure(finished.error());
        Result<RaceTrack> track =
            read_track(text).and_then([](const Track& read) { return set_up(read, art_of(read.venue).plan()); });
        if (!track) return failure(track.error());
        if (!track->track.is_closed) return failure("The track is not closed, so nobody can race on it.");
        const double started_ms = emscripten_get_now();
        VenueScene scene = track_scene(*track, art_of(track->track.venue));
        TrackFacts facts{track->track.name, track->circuit->layout().lap_m(), emscripten_get_now() - started_ms};
        race_ = std::make_unique<Race>(std::move(*track), std::move(scene), entries);
        return facts;
    }

    bool drive_to(float lap_m) { return race_->drive_to(lap_m, aspect()); }

    FrameCost draw_driver() { return draw(race_->view().scene(), race_->view().views().front()); }

    FrameCost draw_from(Vec3 eye, Vec3 target) {
        constexpr float spread = 0.7f;
        const float half_height_m = spread / aspect() * glm::distance(eye, target);
        return draw(race_->view().scene(), {{target, eye - target, half_height_m, aspect(), Projection::Perspective}});
    }

    /// The points are in the axes of the driver's car.
    FrameCost draw_beside_car(Vec3 eye, Vec3 target) {
        drive_to(0);
        return draw_from(race_->car_pose().to_world(eye), race_->car_pose().to_world(target));
    }

    /// The whole venue with no roof, with +X to the right and +Z down.
    FrameCost draw_plan() {
        const Bounds& bounds = art_of(race_->track().track.venue).plan().bounds;
        const Scene& whole = race_->view().scene();
        Scene scene;
        scene.look = whole.look;
        scene.frame_nodes = whole.frame_nodes;
        for (const Node& node : whole.retained()) {
            if (node.mesh && node.pose.position.y + node.local_bounds().min.y < bounds.max.y) scene.add(node);
        }
        const Vec3 half = (bounds.max - bounds.min) / 2.0f;
        const Camera camera{at_height(on_ground(bounds.min + half), 0), y_axis * bounds.max.y,
                            1.04f * std::max(half.z, half.x / aspect()), aspect()};
        return draw(scene, {camera});
    }

private:
    [[nodiscard]] float aspect() const { return static_cast<float>(pixels_.x) / static_cast<float>(pixels_.y); }

    /// The first frame lights the place and simplifies its meshes; the second costs what one in play does.
    FrameCost draw(const Scene& scene, const View& view) {
        FrameRequest request{{&view, 1}, pixels_, quality_};
        if (std::exchange(drawn_scene_, scene.id()) != scene.id()) {
            request.refines_at_once = true;
            (*renderer_)->draw(scene, request);
            request.refines_at_once = false;
        }
        return (*renderer_)->draw(scene, request);
    }

    glm::ivec2 pixels_;
    Quality quality_;
    Result<std::unique_ptr<Renderer>> renderer_ = Renderer::create("canvas", quality_);
    std::optional<std::uint32_t> drawn_scene_;
    std::unique_ptr<Race> race_;
};

std::shared_ptr<TrackGallery> open_gallery(int width, int height, Quality quality) {
    return std::make_shared<TrackGallery>(width, height, quality);
}

}  // namespace

EMSCRIPTEN_BINDINGS(track_gallery) {
    emscripten::class_<TrackGallery>("TrackGallery")
        .smart_ptr<std::shared_ptr<TrackGallery>>("TrackGalleryHandle")
        .function("open(text, entries)", js::adapt<&TrackGallery::open>)
        .function("driveTo(lapMetres)", &TrackGallery::drive_to)
        .function("drawDriver", js::adapt<&TrackGallery::draw_driver>)
        .function("drawFrom(eye, target)", js::adapt<&TrackGallery::draw_from>)
        .function("drawBesideCar(eye, target)", js::adapt<&TrackGallery::draw_beside_car>)
        .function("drawPlan", js::adapt<&TrackGallery::draw_plan>);
    emscripten::function("openGallery(width, height, quality)", js::adapt<open_gallery>);
}

}  // namespace yard::rc
