#include "engine/gltf/picture_header.h"
#include "engine/picture_check/picture_check.h"
#include "reading.h"

namespace yard::gltf::reader_test {
namespace {

using namespace std::string_literals;

// The headers of pictures of 300 × 200. The JPEG has a thumbnail of another size in its metadata.
const std::string jpeg =
    "\xff\xd8\xff\xe1\0\x0b\xff\xc0\0\x11\x08\0\x09\0\x09\xff\xc2\0\x11\x08\0\xc8\x01\x2c\xff\xd9"s;
const std::string lossy_webp = "RIFF\x16\0\0\0WEBPVP8 \x0a\0\0\0\0\0\0\x9d\x01\x2a\x2c\x01\xc8\0"s;
const std::string lossless_webp = "RIFF\x12\0\0\0WEBPVP8L\x05\0\0\0\x2f\x2b\xc1\x31\0\0"s;
const std::string extended_webp = "RIFF\x16\0\0\0WEBPVP8X\x0a\0\0\0\0\0\0\0\x2b\x01\0\xc7\0\0"s;

TEST(Pictures, TheirOwnBytesSayWhatTheyAreAndWhetherTheyAreWhole) {
    using enum Picture::Format;
    for (const auto& [bytes, format] : {std::pair{png(300, 200), Png},
                                        {jpeg, Jpeg},
                                        {lossy_webp, Webp},
                                        {lossless_webp, Webp},
                                        {extended_webp, Webp}}) {
        const FileMaterial material = Sample().textured(bytes).set("/images/0/mimeType", R"("image/png")").material();
        ASSERT_NE(material.colour_map.picture, nullptr);
        EXPECT_EQ(material.colour_map.picture->format, format);
        EXPECT_EQ(material.colour_map.picture->size, glm::ivec2(300, 200));
        for (std::size_t size = 0; size < bytes.size(); ++size)
            EXPECT_FALSE(read_picture_header(bytes.substr(0, size)));
    }
}

TEST(Pictures, OneThatCannotBeDrawnIsNamedWithItsCauseAndTheRestIsShown) {
    for (const auto& [bytes, cause] : {std::pair{png(16'385, 1), "16385 × 1 pixels"},
                                       {png(9000, 9000), "64 megapixels"},
                                       {png(~0U, ~0U), "over the limit"},
                                       {png().substr(0, 40), "cut short"},
                                       {"\xabKTX 20\xbb\r\n\x1a\n", "KTX2"},
                                       {"<html>", "not a PNG, JPEG or WebP"}}) {
        Sample sample;
        EXPECT_THAT(sample.textured(bytes).omissions(),
                    ElementsAre(testing::AllOf(HasSubstr("\"wood\""), HasSubstr(cause))));
        EXPECT_EQ(sample.material().colour_map.picture, nullptr);
    }
}

TEST(Pictures, TogetherTheyHaveALimitToo) {
    Sample sample;
    sample.textured(png(8192, 8192));
    for (std::size_t index = 1; index <= max_total_pixels / max_picture_pixels; ++index) {
        sample.json["images"].push_back(sample.json["images"][0]);
        sample.json["textures"].push_back({{"source", index}});
        sample.json["materials"].push_back({{"normalTexture", {{"index", index}}}});
        Json& primitives = sample.json["meshes"][0]["primitives"];
        primitives.push_back(primitives[0]);
        primitives.back()["material"] = index;
    }
    EXPECT_THAT(sample.omissions(), ElementsAre(HasSubstr("take the pictures over the limit")));
}

TEST(Pictures, TheyMayBeInADataUriOrBesideTheFile) {
    Sample sample;
    sample.textured().json["images"][0]["uri"] =
        "data:image/"
        "png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==";
    EXPECT_EQ(sample.material().colour_map.picture->bytes, png());

    for (const auto& [uri, path] : {std::pair{"./maps\\old%20oak.png", "maps/old oak.png"},
                                    {"Material #2 100%.png", "Material #2 100%.png"},
                                    {"%E6%9C%A8/é.png", "木/é.png"}}) {
        sample.json["images"][0]["uri"] = uri;
        EXPECT_THAT(needs_of(sample.glb())->side_files, ElementsAre(path));
        EXPECT_THAT(read(sample.glb(), std::array{std::optional(png())})->omissions, IsEmpty());
        EXPECT_THAT(read(sample.glb(), std::array{std::optional<std::string>()})->omissions,
                    ElementsAre("The picture \""s + path + "\" is left out: it is missing."));
    }
}

TEST(Pictures, AnAddressOutsideTheFolderIsNeverAskedFor) {
    for (const char* uri : {"https://example.org/a.png", "//example.org/a.png", "../a.png", "C:\\maps\\a.png",
                            "\\a.png", "%2e%2e%5ca.png"}) {
        Sample sample;
        sample.textured().json["images"][0]["uri"] = uri;
        EXPECT_THAT(needs_of(sample.glb())->side_files, IsEmpty()) << uri;
        EXPECT_THAT(
            sample.omissions(),
            ElementsAre(HasSubstr(std::string_view(uri).contains("//") ? "at a URL" : "not inside the model's folder")))
            << uri;
    }
}

TEST(Pictures, AnExtensionsSourceIsUsedIfItCanBeAndElseThePlainOne) {
    Sample sample;
    sample.textured(lossy_webp).set("/images/1", R"({"uri": "wood.ktx2"})");
    EXPECT_NE(sample.set("/textures/0", R"({"extensions": {"EXT_texture_webp": {"source": 0}}})")
                  .material()
                  .colour_map.picture,
              nullptr);
    sample.set("/textures/0", R"({"extensions": {"KHR_texture_basisu": {"source": 1}}})");
    EXPECT_THAT(sample.omissions(), ElementsAre(HasSubstr("\"wood.ktx2\" is left out: it is in the KTX2 format")));
    EXPECT_THAT(needs_of(sample.glb())->side_files, IsEmpty());
    EXPECT_THAT(sample.set("/textures/0/source", "0").omissions(), IsEmpty());
}

TEST(Pictures, DecodingFindsDamageThatTheHeaderHides) {
    EXPECT_THAT(undecodable_pictures(Sample().textured(png()).model()), IsEmpty());
    for (const std::string& bytes : {png(300, 200), jpeg}) {
        EXPECT_THAT(undecodable_pictures(Sample().textured(bytes).model()),
                    ElementsAre(HasSubstr("\"wood\" is damaged")));
    }
}

}  // namespace
}  // namespace yard::gltf::reader_test
