#include <rapidcheck.h>

#include "engine/draco/decoder.h"
#include "reading.h"

namespace yard::gltf::reader_test {
namespace {

std::string refusal_with(const std::string& pointer, const char* value) {
    return refusal_of(Sample().set(pointer, value).glb());
}

TEST(Refusing, ASideFileOutsideTheFolder) {
    for (const char* uri : {"../a.bin", "a/../../b.bin", "/a.bin", "//host/a.bin", "file:a.bin", "..\\a.bin",
                            "%2e%2e/a.bin", "%252e%252e/a.bin", " /a.bin", "a%00.bin", "..#/a.bin", ""}) {
        Sample sample;
        sample.json["buffers"][0]["uri"] = uri;
        EXPECT_THAT(needs_of(sample.json.dump()).error_or(""), HasSubstr("inside the model's folder")) << uri;
    }
}

TEST(Refusing, WhatIsNotGltf2) {
    EXPECT_THAT(refusal_of(""), HasSubstr("not valid JSON"));
    EXPECT_THAT(refusal_of("{\n  \"asset\": {},\n}"), HasSubstr("line 3, column 1"));
    EXPECT_THAT(refusal_of("{}"), HasSubstr("asset.version"));
    EXPECT_THAT(refusal_with("/asset/version", R"("1.0")"), HasSubstr("glTF 1"));
    EXPECT_THAT(refusal_with(primitive + "/attributes", "{}"), HasSubstr("nothing to draw"));
}

TEST(Refusing, WhatIsCutShort) {
    const std::string file = Sample().glb();
    for (std::size_t size = 4; size < file.size(); ++size)
        EXPECT_THAT(refusal_of(file.substr(0, size)), HasSubstr("cut short"));
    EXPECT_THAT(refusal_with("/buffers/0/byteLength", "56"), HasSubstr("buffers[0] is cut short"));
    EXPECT_THAT(refusal_with("/bufferViews/0/byteOffset", "-4"), HasSubstr("bufferViews[0] runs past the end"));
    EXPECT_THAT(refusal_with("/accessors/0/count", "5"), HasSubstr("POSITION that runs past the end"));
    EXPECT_THAT(refusal_with("/accessors/1/count", "6"), HasSubstr("indices that run past the end"));
    EXPECT_THAT(refusal_of(edited(gearbox(), "/bufferViews/0/extensions/EXT_meshopt_compression/byteLength", 40)),
                HasSubstr("damaged meshopt data"));
}

TEST(Refusing, IndicesOutOfRange) {
    Sample sample;
    sample.indices[2] = 4;
    EXPECT_EQ(refusal_of(sample.glb()), "nodes[0] (\"plate\") has the index 4, out of range of 4 vertices.");
    EXPECT_THAT(refusal_with("/nodes/0/mesh", "1"), HasSubstr("index is out of range"));
}

TEST(Refusing, NumbersThatAreNotFinite) {
    Sample sample;
    sample.points[1].y = std::numeric_limits<float>::quiet_NaN();
    EXPECT_THAT(refusal_of(sample.glb()), HasSubstr("position that is not finite"));
    EXPECT_THAT(refusal_with("/nodes/0/scale", "[1e39, 1, 1]"), HasSubstr("transform that is not finite"));
    EXPECT_THAT(refusal_with("/materials/0/emissiveFactor", "[1e39, 1, 1]"), HasSubstr("material with a number"));
}

TEST(Refusing, FieldsThatWouldOtherwiseBeMisread) {
    EXPECT_THAT(refusal_with(primitive + "/mode", R"("4")"), HasSubstr("mode that is not a number from 0 to 6"));
    EXPECT_THAT(refusal_with("/materials/0/pbrMetallicRoughness/metallicFactor", R"("1")"),
                HasSubstr("metallicFactor"));
    EXPECT_THAT(refusal_of(edited(gearbox(), "/bufferViews/0/extensions/EXT_meshopt_compression/mode", "attributes")),
                HasSubstr("bufferViews[0] has a meshopt mode"));
}

TEST(Refusing, Cycles) {
    EXPECT_THAT(refusal_with("/nodes", R"([{"children": [1]}, {"children": [0]}])"), HasSubstr("cycle"));
    EXPECT_THAT(refusal_with("/nodes", R"([{"children": [1, 1]}, {}])"), HasSubstr("do not form a tree"));
}

TEST(Refusing, WhatIsOverALimit) {
    EXPECT_THAT(refusal_of(std::string(max_model_bytes + 1, ' ')), HasSubstr("limit of 128 MiB"));
    EXPECT_THAT(refusal_of(std::string(1'000'000, '[')), HasSubstr("nested more than 32"));
    EXPECT_THAT(refusal_of(edited(gearbox(), "/bufferViews/0/byteLength", 1U << 30U)), HasSubstr("limit of 256 MiB"));
    EXPECT_THAT(refusal_with("/accessors/1/count", "6000003"), HasSubstr("2000000 triangles"));

    Sample deep;
    for (std::size_t node = 0; node < max_depth; ++node) deep.json["nodes"].push_back({{"children", {node}}});
    EXPECT_THAT(refusal_of(deep.glb()), HasSubstr("more than 64 deep"));

    Sample crowd;
    crowd.json["nodes"] = std::vector<Json>(max_nodes, {{"mesh", 0}});
    EXPECT_THAT(refusal_of(crowd.set("/accessors/1/count", "30303").glb()), HasSubstr("2000000 triangles"));
    crowd.set("/meshes/0/primitives", "[{}, {}, {}]");
    EXPECT_THAT(refusal_of(crowd.glb()), HasSubstr("20000 primitives"));
    EXPECT_THAT(refusal_of(crowd.set("/nodes/-", "{}").glb()), HasSubstr("10000 nodes"));
}

void expect_model_or_sentence(std::string_view bytes) {
    const Result<LoadedModel> model = read(bytes, {}, decode_draco);
    const bool is_sound = model ? model->model.triangle_count() > 0 : model.error().ends_with('.');
    RC_ASSERT(is_sound);
}

std::size_t any_index(std::size_t size) { return *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, size)); }

TEST(Mutation, ChangedBytesGiveAModelOrASentence) {
    const std::array files{gearbox(), draco_sheets(), Sample().textured(png()).glb()};
    EXPECT_TRUE(rc::check([&] {
        for (std::string file : files) {
            for (std::size_t left = 1 + any_index(3); left > 0; --left) file[any_index(file.size())] = any_index(256);
            expect_model_or_sentence(file);
        }
    }));
}

TEST(Mutation, ChangedFieldsGiveAModelOrASentence) {
    const std::string file = gearbox();
    const Chunks chunks = split_glb(file).value();
    const Json original = Json::parse(chunks.json);
    const Json fields = original.flatten();
    const Json values =
        Json::parse(R"([-1, 0, 1, 3, 8, 255, 5121, 65536, 2147483647, 4294967295, 1e39, null, "", {}])");
    EXPECT_TRUE(rc::check([&] {
        Json json = original;
        const std::string pointer = std::next(fields.begin(), any_index(fields.size())).key();
        json[Json::json_pointer(pointer)] = values[any_index(values.size())];
        expect_model_or_sentence(join_glb({json.dump(), chunks.binary}));
    }));
}

}  // namespace
}  // namespace yard::gltf::reader_test
