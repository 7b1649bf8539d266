#include "games/rc/sim/car.h"

#include <cmath>
#include <utility>

#include "games/rc/sim/circuit.h"

namespace yard::rc {
namespace {

using namespace chassis;

constexpr physics::ContactMaterial body_material{.friction = 0.15f, .restitution = 0.4f};
constexpr float servo_per_s = 10;
constexpr float ray_lift_m = 0.05f;   ///< A ray starts this far above its mount, so never under the ground.
constexpr float least_facing = 0.4f;  ///< Ground that is more nearly edge-on than this cosine holds no wheel up.
constexpr float bounce_mps = 5.6f;
constexpr float scraping_mps2 = 7;
constexpr float parking_mps = 0.08f;
constexpr float least_impact_mps = 0.6f;

void count_up(int& steps, int most) { steps = std::min(steps + 1, most); }

Vec3 capped(Vec3 spin) { return spin * (max_spin / std::max(glm::length(spin), max_spin)); }

}  // namespace

Car::Car(VenueWorld& world, const Pose& spot, const Handling& handling)
    : world_(&world),
      handling_(handling),
      body_(world.physics().add({.parts = std::array{physics::Part{body_size, body_centre}},
                                 .pose = spot * Pose{y_axis * ride_height_m},
                                 .mass_kg = handling.mass_kg,
                                 .material = body_material,
                                 .filter = {VenueWorld::drivable_props, ~VenueWorld::toy_barriers},
                                 .never_sleeps = true,
                                 .gyration_m = gyration_m})),
      state_{world.physics().pose(body_)} {
    find_ground();
}

Car::~Car() { world_->physics().remove(body_); }

int Car::wheels_on_ground() const { return static_cast<int>(std::ranges::count_if(wheels_, &Wheel::is_on_ground)); }

void Car::place(const Pose& pose) {
    world_->physics().place(body_, pose);
    state_.pose = pose;
    state_.velocity = {};
    touched_.clear();
    state_.steps_untouched = 0;
    state_.surface = Surface::Plain;
    state_.is_tumbling = state_.is_scraping = false;
    find_ground();
}

void Car::restore(const CarState& state) {
    state_ = state;
    world_->physics().restore(body_, {state.pose, state.velocity});
    world_->physics().forget_contacts(body_);
    find_ground();
}

void Car::find_ground() {
    const float looking_ahead_m = speed_mps() * step_s;
    for (std::size_t index = 0; index < wheels_.size(); ++index) {
        const auto hit = world_->find_ground(state_.pose.to_world(mounts[index] + y_axis * ray_lift_m), -up(),
                                             ray_lift_m + travel_m + wheel_radius_m + looking_ahead_m,
                                             VenueWorld::scenery | VenueWorld::drivable_props);
        wheels_[index] = {};
        if (!hit || glm::dot(hit->normal, up()) < least_facing) continue;
        wheels_[index] = {hit->distance_m - ray_lift_m - wheel_radius_m, hit->normal, hit->is_track};
        if (wheels_[index].is_on_ground()) state_.surface = hit->surface;
    }
}

void Car::drive(Input input) {
    state_.actuators = {input.pedal_share(),
                        move_toward(state_.actuators.steering, input.steer_share(), servo_per_s * step_s), input.brake};
    const bool is_on_wheels = wheels_on_ground() > 0;
    if (!is_on_wheels) state_.falling_mps = -state_.velocity.linear.y;
    const physics::Velocity velocity = after_springs(state_.pose.rotation, state_.velocity, wheels_,
                                                     state_.steps_on_wheels == CarState::most_on_wheels);
    state_.velocity = is_on_wheels ? on_wheels(velocity) : off_wheels(velocity);
    if (const Circuit* circuit = world_->venue().circuit.get()) {
        if (const auto blow = circuit->guide(state_.pose, wheels_, state_.velocity)) wheel_impact_ = blow;
    }
    world_->physics().set_velocity(body_, state_.velocity);
}

physics::Velocity Car::on_wheels(physics::Velocity velocity) {
    if (state_.steps_on_wheels == 0 && state_.falling_mps > least_impact_mps) {
        wheel_impact_ = {Impact::Kind::Landing, state_.falling_mps, state_.pose.position};
    }
    count_up(state_.steps_on_wheels, CarState::most_on_wheels);
    state_.steps_off_wheels = 0;
    state_.is_tumbling = false;
    if (state_.surface == Surface::Bouncy) {
        if (velocity.linear.y < bounce_mps / 2)
            wheel_impact_ = {Impact::Kind::Bounce, bounce_mps, state_.pose.position};
        return {at_height(on_ground(velocity.linear), bounce_mps), Vec3(0)};
    }
    velocity = after_tyres(state_.pose.rotation, velocity, wheels_, state_.actuators, handling_.on(state_.surface));

    // Tyres give a little in every step, so without this a car left on a slope would creep down it.
    const auto along_ground = [&](Vec3 vector) { return vector - up() * glm::dot(vector, up()); };
    if (state_.actuators.pedal == 0 && wheels_on_ground() == 4 && up().y > 0.8f &&
        glm::length(along_ground(velocity.linear)) < parking_mps) {
        velocity.linear -= along_ground(velocity.linear - y_axis * (gravity_mps2 * step_s));
    }
    return velocity;
}

physics::Velocity Car::off_wheels(physics::Velocity velocity) {
    count_up(state_.steps_off_wheels, CarState::most_off_wheels);
    if (state_.steps_off_wheels >= CarState::most_on_wheels) state_.steps_on_wheels = 0;
    if (state_.is_scraping) {
        velocity.linear *= std::max(0.0f, 1 - scraping_mps2 * step_s / std::max(speed_mps(), 1.0f));
        velocity.angular *= 1 - ease_share(3, step_s);
        return velocity;
    }
    if (state_.steps_off_wheels < 4) return velocity;
    if (const Vec3 spin = spin_from(std::exchange(state_.surface, Surface::Plain), forward_mps());
        glm::length(spin) > 1) {
        velocity.angular = state_.pose.rotation * spin;
        state_.is_tumbling = true;
    }
    // A drift that skips over a bump is no trick.
    Actuators actuators = state_.actuators;
    actuators.handbrake = actuators.handbrake && state_.steps_off_wheels == CarState::most_off_wheels;
    state_.is_tumbling = state_.is_tumbling || actuators.handbrake;
    if (is_flying())
        velocity.angular =
            spin_in_flight(state_.pose.rotation, velocity, actuators, foresee_landing(), state_.is_tumbling);
    return velocity;
}

Landing Car::foresee_landing() const {
    const Vec3 soon = state_.pose.position + at_height(on_ground(state_.velocity.linear), 0) * 0.15f;
    const auto ground = world_->ground_under(soon, 12);
    if (!ground) return {};
    const float rising = state_.velocity.linear.y;
    const float height_m = std::max(ground->distance_m - ride_height_m, 0.0f);
    return {(rising + std::sqrt(rising * rising + 2 * gravity_mps2 * height_m)) / gravity_mps2, ground->normal};
}

std::optional<Impact> Car::settle() {
    const physics::World& world = world_->physics();
    const Vec3 driven_mps = state_.velocity.linear;
    state_.pose = world.pose(body_);
    state_.velocity = world.velocity(body_);
    const std::optional<Impact> crash = feel_contacts(driven_mps);
    if (touched_.empty()) {
        count_up(state_.steps_untouched, CarState::most_untouched);
    } else {
        state_.steps_untouched = 0;
        state_.velocity.angular = capped(state_.velocity.angular);
    }
    find_ground();
    const std::optional<Impact> through_wheels = std::exchange(wheel_impact_, std::nullopt);
    return crash ? crash : through_wheels;
}

std::optional<Impact> Car::feel_contacts(Vec3 driven_mps) {
    const std::vector<physics::BodyId> before = std::exchange(touched_, {});
    std::optional<Impact> hardest;
    state_.is_scraping = false;
    for (const physics::Contact& contact : world_->physics().contacts(body_)) {
        const bool is_fixed = world_->is_fixed(contact.other);
        touched_.push_back(contact.other);
        state_.is_scraping = state_.is_scraping || (is_fixed && contact.normal.y > 0.7f);
        if (std::ranges::contains(before, contact.other)) continue;
        // Either it ran into something, or something ran into it.
        const float felt_mps = glm::distance(driven_mps, state_.velocity.linear);
        const float speed_mps = std::max(-glm::dot(driven_mps, contact.normal), felt_mps);
        if (speed_mps <= (hardest ? hardest->speed_mps : least_impact_mps)) continue;
        hardest = {is_fixed || felt_mps > speed_mps / 3 ? Impact::Kind::Crash : Impact::Kind::Knock, speed_mps,
                   contact.point};
    }
    return hardest;
}

}  // namespace yard::rc
