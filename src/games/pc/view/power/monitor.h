// monitor.h: the monitor on the desk, with its keyboard.
#pragma once

#include "games/pc/view/power/running_machine.h"

namespace yard::pc {

class Monitor {
public:
    Monitor();

    /// Paints the screen again if what it shows has changed.
    void show(const RunningMachine& machine);
    /// The screen faces the foot's +Z. It fades away for an eye behind it, before it can block the view.
    void add(std::vector<Node>& nodes, const Pose& foot, Vec3 eye) const;

private:
    struct Picture {
        Screen screen = Screen::Off;
        int lines = 0;
        float scene_s = 0;
        bool is_over = false;

        bool operator==(const Picture&) const = default;
    };

    MeshHandle body_;
    MeshHandle screen_;  ///< Null while it is off.
    Picture picture_;
};

}  // namespace yard::pc
