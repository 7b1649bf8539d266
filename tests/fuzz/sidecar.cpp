// An exhibit's sidecar, and after a zero byte, its copy book.
#include "engine/exhibit/session.h"
#include "engine/exhibit/viewer.h"
#include "engine/geometry/modeller.h"
#include "target.h"

namespace yard::fuzz {
namespace {

using namespace exhibit;

/// A row of blocks, one for each part.
Model model_for(const Sidecar& sidecar) {
    static const MeshHandle block = [] {
        Modeller modeller;
        modeller.box({}, 1, 1, 1, 0);
        return modeller.finish();
    }();
    Model model;
    for (const Part& part : sidecar.parts)
        model.nodes.push_back({part.name, {{block, {Vec3(model.nodes.size(), 0, 0)}}}});
    return model;
}

void show(const Sidecar& sidecar) {
    const Model model = model_for(sidecar);
    Viewer viewer(sidecar, model);
    viewer.open_at({.explode = 0.5f}, {}, false);
    for (const int part : {-1, 0, static_cast<int>(sidecar.parts.size()) - 1}) {
        viewer.advance(0.1f, {.explode = 1, .xray = 1, .selected = part}, {});
        require(is_finite(viewer.camera().target + viewer.camera().offset));
        require(is_finite(viewer.middle_of(std::max(part, 0))));
    }
}

void exercise(const Sidecar& sidecar, const std::vector<PartText>& texts) {
    require(texts.size() == sidecar.parts.size());
    Session first(sidecar, texts, 1);
    Session second = first;
    first.select_random_fact();
    first.isolate(true);
    second.follow(first.address());
    require(second.state() == first.state());
}

std::string with_copy(const std::string& stem) {
    return test::read_file(test::checkout / (stem + ".json")) + '\0' +
           test::read_file(test::checkout / (stem + ".copy.json"));
}

}  // namespace

bool feed(std::string_view bytes) {
    const std::size_t end = std::min(bytes.find('\0'), bytes.size());
    const Checked<Sidecar> sidecar = read_sidecar(bytes.substr(0, end));
    if (!is_accepted(sidecar)) return false;
    show(*sidecar);
    if (end == bytes.size()) return true;
    const Checked<std::vector<PartText>> texts = read_part_texts(bytes.substr(end + 1), *sidecar);
    if (is_accepted(texts)) exercise(*sidecar, *texts);
    return texts.has_value();
}

std::vector<std::string> seeds() {
    const std::string one_part =
        R"({"schema":1,"model":"procedural:x","assembly":{"centre":[0,0,0],"radius":5,"frame":1,"axis":"y",)"
        R"("metresPerUnit":1,"camera":{"azimuth":1,"polar":1}},"parts":{"a":{"label":"A","copy":"a",)"
        R"("explode":[1,0,0],"stage":1,"order":1,"view":{"position":[1,2,3],"target":[1,2,0]}}}})";
    return {with_copy("content/exhibits/pc"), with_copy("content/exhibits/rod"),
            with_copy("tests/fixtures/exhibits/gearbox"), fixture("exhibits/gearbox.json"), one_part};
}

}  // namespace yard::fuzz
