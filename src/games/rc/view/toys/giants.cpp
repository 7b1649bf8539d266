#include "games/rc/view/toys/giants.h"

#include "games/rc/view/toys/toys.h"

namespace yard::rc {

MeshHandle model_of_giant(Fixture::Kind kind) {
    using enum Fixture::Kind;
    Modeller model;
    switch (kind) {
        case Teddy: toymaking::build_teddy(model); break;
        case Robot: toymaking::build_robot(model); break;
        case Rocket: toymaking::build_rocket(model); break;
        case Duck: toymaking::build_duck(model); break;
        case Stacker: toymaking::build_stacker(model); break;
        case Locomotive: toymaking::build_locomotive(model); break;
        case Tower: toymaking::build_tower(model); break;
        default: break;
    }
    return model.finish();
}

}  // namespace yard::rc
