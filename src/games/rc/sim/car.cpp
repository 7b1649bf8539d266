#include "games/rc/sim/car.h"

#include <cmath>
#include <utility>

namespace yard::rc {
namespace {

using namespace chassis;

constexpr physics::ContactMaterial body_material{.friction = 0.15f, .restitution = 0.4f};
constexpr float servo_per_s = 10;
constexpr float ray_lift_m = 0.05f;   ///< A ray starts this far above its mount, so never under the ground.
constexpr float least_facing = 0.4f;  ///< Ground that is more nearly edge-on than this cosine holds no wheel up.
constexpr int settling_steps = 12;
constexpr float bounce_mps = 5.6f;
constexpr float scraping_mps2 = 7;
constexpr float parking_mps = 0.08f;
constexpr float least_impact_mps = 0.6f;

Vec3 capped(Vec3 spin) { return spin * (max_spin / std::max(glm::length(spin), max_spin)); }

}  // namespace

Car::Car(VenueWorld& world, const Pose& spot)
    : world_(&world),
      body_(world.physics().add({.parts = std::array{physics::Part{body_size, body_centre}},
                                 .pose = spot * Pose{y_axis * ride_height_m},
                                 .mass_kg = mass_kg,
                                 .material = body_material,
                                 .filter = {VenueWorld::drivable_props},
                                 .never_sleeps = true,
                                 .gyration_m = gyration_m})),
      pose_(world.physics().pose(body_)) {
    find_ground();
}

Car::~Car() { world_->physics().remove(body_); }

int Car::wheels_on_ground() const { return static_cast<int>(std::ranges::count_if(wheels_, &Wheel::is_on_ground)); }

void Car::place(const Pose& pose) {
    world_->physics().place(body_, pose);
    pose_ = pose;
    velocity_ = {};
    touched_.clear();
    steps_untouched_ = 0;
    surface_ = Surface::Plain;
    is_tumbling_ = is_scraping_ = false;
    find_ground();
}

void Car::find_ground() {
    const float looking_ahead_m = speed_mps() * step_s;
    for (std::size_t index = 0; index < wheels_.size(); ++index) {
        const auto hit = world_->physics().cast(pose_.to_world(mounts[index] + y_axis * ray_lift_m), -up(),
                                                ray_lift_m + travel_m + wheel_radius_m + looking_ahead_m,
                                                VenueWorld::scenery | VenueWorld::drivable_props);
        wheels_[index] = {};
        if (!hit || glm::dot(hit->normal, up()) < least_facing) continue;
        wheels_[index] = {hit->distance_m - ray_lift_m - wheel_radius_m, hit->normal};
        if (wheels_[index].is_on_ground()) surface_ = world_->surface_of(hit->body);
    }
}

void Car::drive(Input input) {
    actuators_ = {input.pedal_share(), move_toward(actuators_.steering, input.steer_share(), servo_per_s * step_s),
                  input.brake};
    const bool is_on_wheels = wheels_on_ground() > 0;
    if (!is_on_wheels) falling_mps_ = -velocity_.linear.y;
    const physics::Velocity velocity =
        after_springs(pose_.rotation, velocity_, wheels_, steps_on_wheels_ > settling_steps);
    velocity_ = is_on_wheels ? on_wheels(velocity) : off_wheels(velocity);
    world_->physics().set_velocity(body_, velocity_);
}

physics::Velocity Car::on_wheels(physics::Velocity velocity) {
    if (steps_on_wheels_++ == 0 && falling_mps_ > least_impact_mps) {
        wheel_impact_ = {Impact::Kind::Landing, falling_mps_, pose_.position};
    }
    steps_off_wheels_ = 0;
    is_tumbling_ = false;
    if (surface_ == Surface::Bouncy) {
        if (velocity.linear.y < bounce_mps / 2) wheel_impact_ = {Impact::Kind::Bounce, bounce_mps, pose_.position};
        return {at_height(on_ground(velocity.linear), bounce_mps), Vec3(0)};
    }
    velocity = after_tyres(pose_.rotation, velocity, wheels_, actuators_);

    // Tyres give a little in every step, so without this a car left on a slope would creep down it.
    const auto along_ground = [&](Vec3 vector) { return vector - up() * glm::dot(vector, up()); };
    if (actuators_.pedal == 0 && wheels_on_ground() == 4 && up().y > 0.8f &&
        glm::length(along_ground(velocity.linear)) < parking_mps) {
        velocity.linear -= along_ground(velocity.linear - y_axis * (gravity_mps2 * step_s));
    }
    return velocity;
}

physics::Velocity Car::off_wheels(physics::Velocity velocity) {
    if (++steps_off_wheels_ > settling_steps) steps_on_wheels_ = 0;
    if (is_scraping_) {
        velocity.linear *= std::max(0.0f, 1 - scraping_mps2 * step_s / std::max(speed_mps(), 1.0f));
        velocity.angular *= 1 - ease_share(3, step_s);
        return velocity;
    }
    if (steps_off_wheels_ < 4) return velocity;
    if (const Vec3 spin = spin_from(std::exchange(surface_, Surface::Plain), forward_mps()); glm::length(spin) > 1) {
        velocity.angular = pose_.rotation * spin;
        is_tumbling_ = true;
    }
    // A drift that skips over a bump is no trick.
    Actuators actuators = actuators_;
    actuators.handbrake = actuators.handbrake && steps_off_wheels_ > 2 * settling_steps;
    is_tumbling_ = is_tumbling_ || actuators.handbrake;
    if (is_flying())
        velocity.angular = spin_in_flight(pose_.rotation, velocity, actuators, foresee_landing(), is_tumbling_);
    return velocity;
}

Landing Car::foresee_landing() const {
    const Vec3 soon = pose_.position + at_height(on_ground(velocity_.linear), 0) * 0.15f;
    const auto ground = world_->ground_under(soon, 12);
    if (!ground) return {};
    const float rising = velocity_.linear.y;
    const float height_m = std::max(ground->distance_m - ride_height_m, 0.0f);
    return {(rising + std::sqrt(rising * rising + 2 * gravity_mps2 * height_m)) / gravity_mps2, ground->normal};
}

std::optional<Impact> Car::settle() {
    const physics::World& world = world_->physics();
    const Vec3 driven_mps = velocity_.linear;
    pose_ = world.pose(body_);
    velocity_ = world.velocity(body_);
    const std::optional<Impact> crash = feel_contacts(driven_mps);
    steps_untouched_ = touched_.empty() ? std::min(steps_untouched_, flicker_steps) + 1 : 0;
    if (!touched_.empty()) velocity_.angular = capped(velocity_.angular);
    find_ground();
    const std::optional<Impact> through_wheels = std::exchange(wheel_impact_, std::nullopt);
    return crash ? crash : through_wheels;
}

std::optional<Impact> Car::feel_contacts(Vec3 driven_mps) {
    const std::vector<physics::BodyId> before = std::exchange(touched_, {});
    std::optional<Impact> hardest;
    is_scraping_ = false;
    for (const physics::Contact& contact : world_->physics().contacts(body_)) {
        const bool is_fixed = world_->is_fixed(contact.other);
        touched_.push_back(contact.other);
        is_scraping_ = is_scraping_ || (is_fixed && contact.normal.y > 0.7f);
        if (std::ranges::contains(before, contact.other)) continue;
        // Either it ran into something, or something ran into it.
        const float felt_mps = glm::distance(driven_mps, velocity_.linear);
        const float speed_mps = std::max(-glm::dot(driven_mps, contact.normal), felt_mps);
        if (speed_mps <= (hardest ? hardest->speed_mps : least_impact_mps)) continue;
        hardest = {is_fixed || felt_mps > speed_mps / 3 ? Impact::Kind::Crash : Impact::Kind::Knock, speed_mps,
                   contact.point};
    }
    return hardest;
}

}  // namespace yard::rc
