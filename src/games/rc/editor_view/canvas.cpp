#include "games/rc/editor_view/canvas.h"

#include "engine/scene/box_factory.h"
#include "games/rc/editor/palette.h"
#include "games/rc/venues/venues.h"

namespace yard::rc::editor {
namespace {

const VenueScene& kept_scene(VenueId venue) {
    static std::optional<std::pair<VenueId, VenueScene>> kept;
    if (!kept || kept->first != venue) {
        kept.reset();  // First, so that two are never held at once.
        kept.emplace(venue, art_of(venue).scene());
    }
    return kept->second;
}

template <VenueId Venue>
VenueScene copy_of_kept_scene() {
    return kept_scene(Venue);
}

/// Only the card's own pieces, heading along +Z.
std::vector<Node> nodes_of_card(const TrackModels& models, std::string_view id) {
    constexpr float height_m = 1.5f;  // So that there is somewhere to go down to.
    const float start_m = id == "down" ? height_m : 0;
    const Document lead_in({.is_closed = false, .points = {{{0, start_m, -12}, 0}, {{0, start_m, 0}, 0}}}, plan_of);
    const Track track = extending(lead_in, id).content;
    const TrackLayout layout(track);
    const std::array floor{Solid{{100, 2, 100}, {-y_axis}}};
    std::vector<Node> nodes;
    for (std::size_t piece = 1; piece < track.piece_count(); ++piece) {
        nodes.push_back(models.deck_of(layout, 0, piece));
        std::ranges::copy(models.fittings_of(layout, 0, piece, floor), std::back_inserter(nodes));
    }
    std::erase_if(nodes, [](const Node& node) { return !node.mesh || node.mesh->indices.empty(); });
    return nodes;
}

/// From behind, as the editor first sees a track, and further to the side for what is known by its profile.
Camera camera_round(std::span<const Node> nodes, Vec3 toward_eye) {
    Bounds box;
    for (const Node& node : nodes) box.include(placed_bounds(node));
    Camera camera{.target = box.centre(), .offset = glm::normalize(toward_eye) * 30.0f, .half_height_m = 1};
    Bounds seen;
    for (const Node& node : nodes) {
        for (const Vertex& vertex : node.mesh->vertices) {
            const Vec3 point = node.pose.to_world(vertex.position * node.scale);
            seen.include(Vec3(camera.view_matrix() * Vec4(point, 1)));
        }
    }
    camera.target += Vec3(Vec4(Vec2(seen.centre()), 0, 0) * camera.view_matrix());
    camera.half_height_m = 0.58f * std::max(seen.size().x, seen.size().y);
    return camera;
}

Vec3 view_of_card(const PieceCard& card) {
    if (card.rise_m != 0 || is_rigid(card.kind)) return {-1, 0.45f, -0.55f};
    return {0, 1, -0.75f};
}

}  // namespace

VenueArt kept_art_of(VenueId venue) {
    constexpr std::array scenes{copy_of_kept_scene<VenueId::Shop>, copy_of_kept_scene<VenueId::Kitchen>,
                                copy_of_kept_scene<VenueId::Garden>};
    VenueArt art = art_of(venue);
    art.scene = scenes[std::to_underlying(venue)];
    return art;
}

Canvas::Place::Place(VenueId venue)
    : art(kept_art_of(venue)), cutaway(scene, kept_scene(venue).nodes, art.plan().bounds) {
    scene.look = work_light(kept_scene(venue).look, art.style.darkness);
}

Canvas::Place& Canvas::place_for(VenueId venue) {
    if (!place_ || place_->art.plan().id != venue) {
        place_.reset();
        place_ = std::make_unique<Place>(venue);
    }
    return *place_;
}

const Scene& Canvas::show(const Editor& editor) {
    const Track& track = editor.shown_track();
    const Analysis& analysis = editor.shown_analysis();
    Place& place = place_for(track.venue);
    if (track != place.shown) {
        place.shown = track;
        place.pieces.follow(analysis.layout);
    }
    place.pieces.build_some(analysis);
    place.cutaway.update(place.scene, editor.viewport().camera(), editor.document().analysis().layout);
    place.scene.begin_frame();
    add_pieces(place, editor);
    add_props(place, editor);
    markers_.add_to(place.scene, editor);
    return place.scene;
}

void Canvas::add_pieces(Place& place, const Editor& editor) {
    const Track& track = editor.document().track();
    const Parts& selection = editor.document().selection();
    const Analysis& analysis = editor.shown_analysis();
    const std::optional<Handle>& hovered = editor.hovered();
    place.pieces.add_to(place.scene, analysis.layout, [&](Part part) -> ColourOverlay {
        const bool has_fault = std::ranges::any_of(analysis.faults, [&](const TrackFault& fault) {
            return fault.kind != TrackFault::Kind::Open && Part{fault.strand, fault.piece} == part;
        });
        if (has_fault) return {fault_colour, 0.7f};
        if (part.is_on_lap() && part.index >= track.piece_count()) return {offered_colour, 0.75f, 0.2f};
        if (selection.contains(part)) return {selected_colour, 0.7f, 0.1f};
        if (hovered && hovered->role == Handle::Role::Piece && hovered->part == part) return {0xffffff, 0.25f};
        return {};
    });
}

void Canvas::add_props(Place& place, const Editor& editor) {
    const Document& document = editor.document();
    VenueScene placed;
    for (std::size_t index = 0; const TrackProp& prop : editor.shown_track().props) {
        const Part part = Part::prop(index++);
        const std::size_t first = placed.nodes.size();
        place.props.add(placed, prop);
        for (Node& node : std::span(placed.nodes).subspan(first)) {
            if (editor.hovered() && editor.hovered()->part == part) node.outline = 0xffffff;
            if (document.selection().contains(part)) node.outline = selected_colour;
            if (part.index >= document.track().props.size()) node.outline = offered_colour;
        }
    }
    std::ranges::move(placed.nodes, std::back_inserter(place.scene.frame_nodes));
}

Canvas::Thumbnails Canvas::thumbnails_of(VenueId venue, std::span<const std::string> ids) {
    constexpr float apart_m = 150;
    constexpr Colour backdrop = 0xcfd8e6;
    Place& place = place_for(venue);
    const TrackModels unlit_models({.darkness = 0});
    const BoxFactory boxes({.tinted = true});
    Thumbnails thumbnails;
    for (const std::string& id : ids) {
        const auto card = std::ranges::find(piece_cards(), id, &PieceCard::id);
        const bool is_piece = card != piece_cards().end();
        VenueScene model;
        if (is_piece) model.nodes = nodes_of_card(unlit_models, id);
        if (!is_piece) place.props.add(model, {id});
        std::erase_if(model.nodes, [](const Node& node) { return !node.mesh || node.mesh->indices.empty(); });
        const Vec3 spot = x_axis * (apart_m * static_cast<float>(thumbnails.cameras.size()));
        for (Node& node : model.nodes) node.pose.position += spot;
        thumbnails.cameras.push_back(camera_round(model.nodes, is_piece ? view_of_card(*card) : Vec3(0.6f, 0.6f, 1)));
        model.nodes.push_back(boxes.make({apart_m, 1, apart_m}, {spot - y_axis * 0.52f}, backdrop));
        model.nodes.back().casts_shadow = false;
        std::ranges::move(model.nodes, std::back_inserter(thumbnails.scene.frame_nodes));
    }
    return thumbnails;
}

}  // namespace yard::rc::editor
