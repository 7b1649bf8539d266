#include "games/rc/view/toys/giants.h"

#include "games/rc/view/toys/toys.h"

namespace yard::rc {

MeshHandle model_of_giant(Fixture::Kind kind) {
    using enum Fixture::Kind;
    Modeller model;
    switch (kind) {
        case Teddy: toys::build_teddy(model); break;
        case Robot: toys::build_robot(model); break;
        case Rocket: toys::build_rocket(model); break;
        case Duck: toys::build_duck(model); break;
        case Stacker: toys::build_stacker(model); break;
        case Locomotive: toys::build_locomotive(model); break;
        case Tower: toys::build_tower(model); break;
        default: break;
    }
    return model.finish();
}

}  // namespace yard::rc
