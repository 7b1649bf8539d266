#include "games/rc/sim/controller_registry.h"

#include <algorithm>

#include "engine/core/heap_sort.h"

namespace yard::rc {

std::size_t ControllerRegistry::wanted_seat_of(const Controller& controller) const {
    if (controller.index == Controller::keyboard) return keyboard_player.value_or(0);
    return (std::ranges::find(former_pads, controller.index) - former_pads.begin()) % max_seats;
}

void ControllerRegistry::set_pads(std::vector<Controller> pads) {
    for (Controller& pad : pads) {
        if (const auto known = std::ranges::find(pads_, pad); known != pads_.end()) pad.is_used = known->is_used;
    }
    heap_sort(pads, [](const Controller& a, const Controller& b) { return a.index < b.index; });
    pads_ = std::move(pads);
}

void ControllerRegistry::set_used(int index, bool is_used) {
    if (const auto pad = std::ranges::find(pads_, index, &Controller::index); pad != pads_.end())
        pad->is_used = is_used;
}

void ControllerRegistry::drop(const Controller& controller) {
    if (controller.index == Controller::keyboard) {
        keyboard_player.reset();
    } else {
        dropped_.push_back(controller);
    }
}

void ControllerRegistry::admit(int index) {
    if (index == Controller::keyboard) keyboard_player = keyboard_player.value_or(0);
    std::erase_if(dropped_, [&](const Controller& pad) { return pad.index == index; });
}

bool ControllerRegistry::is_dropped(const Controller& controller) const {
    return std::ranges::any_of(
        dropped_, [&](const Controller& pad) { return pad.index == controller.index && pad.name == controller.name; });
}

std::vector<Controller> ControllerRegistry::admitted_pads() const {
    std::vector<Controller> pads = pads_;
    std::erase_if(pads, [this](const Controller& pad) { return is_dropped(pad); });
    return pads;
}

std::vector<Controller> ControllerRegistry::dropped_pads() const {
    std::vector<Controller> pads = pads_;
    std::erase_if(pads, [this](const Controller& pad) { return !is_dropped(pad); });
    return pads;
}

}  // namespace yard::rc
