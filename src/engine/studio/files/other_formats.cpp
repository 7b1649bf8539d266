#include "engine/studio/files/other_formats.h"

#include "engine/core/text.h"
#include "engine/studio/files/paths.h"

namespace yard::studio {
namespace {

constexpr std::string_view other_models =
    " 3dm 3ds 3mf abc blend c4d catpart catproduct dae dwg dxf f3d fbx fcstd iam iges igs ipt ma max mb obj ply scad "
    "skp sldasm sldprt step stl stp usd usda usdc usdz vox wrl x3d x_t ";
constexpr std::string_view other_archives = " 7z bz2 gz rar tar tgz xz ";

bool ends_in_one_of(std::string_view path, std::string_view endings) {
    return endings.contains(' ' + ending_in(path) + ' ');
}

}  // namespace

bool is_other_format(std::string_view path) {
    return ends_in_one_of(path, other_models) || ends_in_one_of(path, other_archives);
}

std::string why_no_model(std::span<const Source> sources) {
    for (const Source& source : sources) {
        if (ends_in_one_of(source.path, other_models)) {
            return in_quotes(file_name_in(source.path)) +
                   " is not glTF. Export it as glTF 2.0 (.glb) from the program that made it, or convert it with "
                   "Blender or FreeCAD.";
        }
    }
    for (const Source& source : sources) {
        const std::string name = in_quotes(file_name_in(source.path));
        if (ends_in_one_of(source.path, " zip "))
            return name + " is a zip inside a zip, which is not opened. Unpack the outer one first.";
        if (ends_in_one_of(source.path, other_archives))
            return name + " is an archive other than a zip. Unpack it first.";
    }
    if (sources.empty()) return "There are no files here. A model is a .glb file, or a .gltf with its other files.";
    const std::string what = sources.size() == 1 ? in_quotes(file_name_in(sources.front().path)) + " is not a model."
                                                 : printed("None of the %zu files is a model.", sources.size());
    return what + " A model is a .glb file, or a .gltf with its other files.";
}

}  // namespace yard::studio
