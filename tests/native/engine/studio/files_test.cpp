#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "engine/gltf/reader.h"
#include "engine/studio/files/import.h"
#include "engine/studio/sample_files.h"

namespace yard::studio {
namespace {

using nlohmann::json;
using sample::png;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// A GLB, taken apart by other code than made it.
struct Unbundled {
    json root;
    std::string binary;

    explicit Unbundled(const std::string& glb)
        : root(json::parse(gltf::split_glb(glb).value().json)), binary(gltf::split_glb(glb).value().binary) {}

    [[nodiscard]] std::string bytes_of(const json& range) const {
        return binary.substr(range.value("byteOffset", 0), range.at("byteLength"));
    }
    [[nodiscard]] std::string view(std::size_t index) const { return bytes_of(root.at("bufferViews").at(index)); }
    /// Or else "missing", and its name.
    [[nodiscard]] std::string picture(std::size_t index) const {
        const json& image = root.at("images").at(index);
        EXPECT_FALSE(image.contains("uri"));
        return image.contains("bufferView") ? view(image["bufferView"]) : "missing " + image.value("name", "");
    }
};

Imported brought(std::vector<File> files) {
    Result<Imported> imported = import_files(std::move(files));
    if (!imported) throw std::runtime_error(imported.error());
    return std::move(*imported);
}

std::string refusal_of(std::vector<File> files) { return import_files(std::move(files)).error_or("accepted"); }

/// What stands for the picture at this address, among files that each hold their own path.
std::string picture_found(const std::string& address, const std::vector<std::string>& paths,
                          const std::string& model = "box.glb") {
    std::vector<File> files{{model, sample::glb({address})}};
    for (const std::string& path : paths) files.push_back({path, path});
    return Unbundled(brought(files).model).picture(0);
}

std::vector<File> box_files(const std::string& folder = "") {
    return {{folder + "box.gltf", sample::model("box.bin", {"Textures/wood.png"}).dump()},
            {folder + "box.bin", sample::triangle()},
            {folder + "Textures/wood.png", png("wood")}};
}

std::vector<File> box_folder() { return folder_of(sample::exhibit(), sample::glb(), sample::kit(ExportForm::Folder)); }

std::vector<File> with_file(std::vector<File> files, const std::string& path, std::optional<std::string> bytes) {
    std::erase_if(files, [&](const File& file) { return file.path == path; });
    if (bytes) files.push_back({path, *bytes});
    return files;
}

TEST(Bundling, AGlbThatNeedsNothingIsLeftUntouchedUnderAnyName) {
    const std::string glb = sample::glb({"data:image/png;base64,AAAA"});
    for (const char* name : {"box.glb", "BOX.GLB", "box", "box.bin", "box.gltf", ".box.glb"})
        EXPECT_EQ(brought({{name, glb}}).model, glb) << name;
    EXPECT_EQ(brought({{"C:\\models\\Big box.v2.glb", glb}}).stem, "Big box.v2");
}

TEST(Bundling, AGltfAndItsSideFilesBecomeOneGlbThatTheReaderTakes) {
    const Imported imported = brought(box_files());
    const Unbundled glb(imported.model);
    EXPECT_EQ(glb.view(0), sample::triangle());
    EXPECT_EQ(glb.picture(0), png("wood"));
    EXPECT_EQ(glb.root["images"][0]["mimeType"], "image/png");
    EXPECT_TRUE(gltf::read(imported.model));
    EXPECT_THAT(imported.notes, IsEmpty());
    EXPECT_FALSE(imported.texts);
}

TEST(Bundling, AllElseInTheFileStaysAsItWasWritten) {
    const std::string extras = R"("extras" : {"id": 18446744073709551617, "a": [1.10, "\"uri\":},]"], "uri": "x"})";
    const std::string text = "\ufeff{\r\n" + extras + ",\r\n" + sample::model().dump(1).substr(1);
    EXPECT_THAT(brought({{"box.gltf", text}, {"box.bin", sample::triangle()}}).model,
                HasSubstr(extras.substr(extras.find('{'))));
}

TEST(Bundling, MeshoptViewsFollowTheirBufferAndAFallbackNeedNotCome) {
    json model = sample::model();
    model["buffers"].push_back(json::parse(R"({"uri": "box.fallback.bin", "byteLength": 99,
        "extensions": {"EXT_meshopt_compression": {"fallback": true}}})"));
    model["buffers"].push_back(json::parse(R"({"uri": "data:;base64,LS1wYWNrZWQ=", "byteLength": 8})"));
    model["bufferViews"].push_back(json::parse(R"({"buffer": 1, "byteOffset": 9, "byteLength": 90, "extensions":
        {"EXT_meshopt_compression": {"buffer": 2, "byteOffset": 2, "byteLength": 6, "mode": "ATTRIBUTES"}}})"));
    const Unbundled glb(brought({{"box.gltf", model.dump()}, {"box.bin", sample::triangle()}}).model);

    const json& view = glb.root["bufferViews"][1];
    const json& packed = view["extensions"]["EXT_meshopt_compression"];
    EXPECT_EQ(glb.bytes_of(packed), "packed");
    EXPECT_EQ(packed["mode"], "ATTRIBUTES");
    EXPECT_EQ(view["byteOffset"], 9);
    model["buffers"][1].erase("uri");
    EXPECT_EQ(glb.root["buffers"].at(view["buffer"].get<int>()), model["buffers"][1]);
    EXPECT_EQ(glb.root["extensionsRequired"], json({"EXT_meshopt_compression"}));
}

TEST(Bundling, EveryViewKeepsItsBytesAndItsAlignment) {
    EXPECT_TRUE(rc::check([] {
        json model = json::parse(R"({"asset": {"version": "2.0"}})");
        const auto buffers =
            *rc::gen::nonEmpty(rc::gen::container<std::vector<std::string>>(rc::gen::nonEmpty<std::string>()));
        std::vector<File> files;
        for (const std::string& bytes : buffers) {
            const std::size_t offset = *rc::gen::inRange<std::size_t>(0, bytes.size());
            model["bufferViews"].push_back(
                {{"buffer", files.size()}, {"byteOffset", offset}, {"byteLength", bytes.size() - offset}});
            files.push_back({std::to_string(files.size()) + ".bin", bytes});
            model["buffers"].push_back({{"uri", files.back().path}, {"byteLength", bytes.size()}});
        }
        files.push_back({"a.gltf", model.dump(*rc::gen::inRange(-1, 2))});
        const Unbundled glb(brought(files).model);
        for (std::size_t index = 0; index < buffers.size(); ++index) {
            const std::size_t offset = model["bufferViews"][index]["byteOffset"];
            RC_ASSERT(glb.view(index) == buffers[index].substr(offset));
            RC_ASSERT(glb.root["bufferViews"][index]["byteOffset"].get<std::size_t>() % 4 == offset % 4);
        }
    }));
}

TEST(Bundling, ABufferThatIsMissingOrShortIsRefusedByName) {
    EXPECT_THAT(refusal_of(with_file(box_files(), "box.bin", {})), HasSubstr("\"box.bin\" is missing"));
    EXPECT_THAT(refusal_of(with_file(box_files(), "box.bin", "abc")), HasSubstr("\"box.bin\" is cut short"));
    json model = sample::model();
    model["bufferViews"][0]["byteOffset"] = 4;
    EXPECT_THAT(refusal_of(with_file(box_files(), "box.gltf", model.dump())), HasSubstr("bufferViews[0] runs past"));
}

TEST(SideFiles, AreFoundAsPeopleReallyBringThem) {
    for (const auto& [address, path] : std::to_array<std::pair<std::string, std::string>>({
             {"Textures/a.png", "a.png"},
             {"Textures/a.png", "textures/A.PNG"},
             {".\\Textures\\a.png", "Textures/a.png"},
             {"a.png", "Textures/a.png"},
             {"oak%20wood.png", "oak wood.png"},
             {"oak%20wood.png", "oak%20wood.png"},
             {"100% #1.png", "100% #1.png"},
             {"C:\\Users\\me\\a.png", "a.png"},
             {"%E6%9C%A8.png", "木.png"},
             {"Café.png", "cafe\u0301.png"},
             {"ДУБ.png", "дуб.png"},
             {"ギア.png", "キ\u3099ア.png"},
             {"한.png", "\u1112\u1161\u11ab.png"},
         })) {
        EXPECT_EQ(picture_found(address, {path, "other.png", "石.png"}), path) << address;
    }
}

TEST(SideFiles, TheClosestNameWins) {
    EXPECT_EQ(picture_found("a.png", {"A.png", "a.png", "old/a.png"}), "a.png");
    EXPECT_EQ(picture_found("maps/a.png", {"v1/old/a.png", "v1/maps/a.png"}), "v1/maps/a.png");
}

TEST(SideFiles, AMissingPictureKeepsANameButNoAddress) {
    EXPECT_EQ(picture_found("Textures/a.png", {"b.png"}), "missing Textures/a.png");
    EXPECT_EQ(picture_found("https://example.org/a.png", {}), "missing a.png");
}

TEST(SideFiles, NoneComesFromOutsideTheModelsFolder) {
    EXPECT_EQ(picture_found("../private/a.png", {"all/private/a.png"}, "all/box/box.glb"), "missing a.png");
    const std::vector<File> files{{"box/box.gltf", sample::model("%2e%2e/a.bin").dump()},
                                  {"a.bin", sample::triangle()}};
    EXPECT_THAT(refusal_of({{"box.zip", sample::zip(files)}}), HasSubstr("outside the model's folder"));
}

TEST(SideFiles, AMatchThatIsInDoubtIsNotGuessed) {
    const Imported two_files = brought({{"box.glb", sample::glb({"a.png"})}, {"x/a.png", "x"}, {"y/a.png", "y"}});
    EXPECT_EQ(Unbundled(two_files.model).picture(0), "missing a.png");
    EXPECT_THAT(two_files.notes, ElementsAre(HasSubstr("\"x/a.png\" or \"y/a.png\"")));

    const std::string two_pictures = sample::glb({"oak/a.png", "steel/a.png"});
    const Imported one_file = brought({{"box.glb", two_pictures}, {"a.png", "?"}});
    EXPECT_EQ(Unbundled(one_file.model).picture(0), "missing oak/a.png");
    EXPECT_THAT(one_file.notes, ElementsAre(HasSubstr("\"oak/a.png\" or \"steel/a.png\"")));
    EXPECT_EQ(Unbundled(brought({{"box.glb", two_pictures}, {"oak/a.png", "oak"}}).model).picture(1),
              "missing steel/a.png");

    EXPECT_THAT(refusal_of({box_files()[0], {"x/box.bin", "x"}, {"y/box.bin", "y"}}), HasSubstr("could be"));
}

TEST(Importing, OfSeveralModelsThePlainChoiceIsTakenOrElseTheUserIsAsked) {
    std::vector<File> forms = box_files("glTF/");
    forms.push_back({"glTF-Binary/box.glb", sample::glb()});
    EXPECT_THAT(brought(forms).notes, ElementsAre(HasSubstr("\"glTF-Binary/box.glb\" was taken")));
    std::vector<File> with_earlier_exhibit = box_files();
    for (const auto& [path, bytes] : box_folder()) with_earlier_exhibit.push_back({"out/" + path, bytes});
    EXPECT_FALSE(brought(with_earlier_exhibit).texts);
    EXPECT_EQ(brought({{"parts/a.glb", sample::glb()}, {"whole.glb", sample::glb()}}).stem, "whole");
    EXPECT_THAT(refusal_of({{"a.glb", sample::glb()}, {"b.glb", sample::glb()}}),
                AllOf(HasSubstr("2 models"), HasSubstr("one at a time")));
}

TEST(Importing, WhatIsNotGltfGetsAdvice) {
    for (const char* name : {"a.obj", "a.FBX", "a.stl", "a.blend", "a.step"})
        EXPECT_THAT(refusal_of({{name, "solid"}, {"a.png", ""}}), HasSubstr("Export it as glTF")) << name;
    EXPECT_THAT(refusal_of({{"a.usdz", sample::zip({{"a.usda", ""}})}}), HasSubstr("\"a.usdz\" is not glTF"));
    EXPECT_THAT(refusal_of({{"a.zip", sample::zip({{"source/a.fbx", ""}})}}), HasSubstr("\"a.fbx\" is not glTF"));
    EXPECT_THAT(refusal_of({{"a.rar", "Rar!"}}), HasSubstr("Unpack it first"));
    EXPECT_THAT(refusal_of({{"a.glb", "\n<!DOCTYPE html>"}}), HasSubstr("is a web page"));
    EXPECT_THAT(refusal_of({{"a.glb", ""}}), HasSubstr("is empty"));
    EXPECT_THAT(refusal_of({{"a.png", png("")}}), HasSubstr("is not a model"));
    EXPECT_THAT(refusal_of({}), HasSubstr("no files"));
}

TEST(Importing, AGitLfsPointerIsNamedAsOne) {
    const std::string pointer = "version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 9\n";
    EXPECT_THAT(refusal_of({{"a.zip", pointer}}), HasSubstr("Git LFS"));
    for (const char* path : {"box.gltf", "box.bin"})
        EXPECT_THAT(refusal_of(with_file(box_files(), path, pointer)), HasSubstr("Git LFS")) << path;
}

TEST(Zips, OpenHoweverTheyWereMade) {
    std::vector<File> files = box_files("My box/");
    files.push_back({"My box/", ""});
    files.push_back({"__MACOSX/My box/._box.gltf", "resource fork"});
    files.push_back({"My box/._other.glb", "resource fork"});
    const std::string expected = brought(box_files()).model;
    for (const std::string& zip : {zip_of(files), sample::zip(files), sample::zip(files, {.is_zip64 = true}),
                                   sample::zip(files, {.is_streamed = true}), sample::zip(box_files("My box\\"))}) {
        const Imported imported = brought({{"download", zip}});
        EXPECT_EQ(imported.model, expected);
        EXPECT_THAT(imported.notes, IsEmpty());
    }
}

TEST(Zips, ANameFromWindowsIsReadInItsCodePage) {
    const std::string zip = sample::zip({{"T\x81r.glb", sample::glb({"grün.png"})}, {"gr\x81n.png", "green"}});
    const Imported imported = brought({{"a.zip", zip}});
    EXPECT_EQ(imported.stem, "Tür");
    EXPECT_EQ(Unbundled(imported.model).picture(0), "green");
}

TEST(Zips, AModelThatIsOnlyCalledSceneTakesTheZipsName) {
    EXPECT_EQ(brought({{"old_pump.zip", sample::zip({{"scene.glb", sample::glb()}})}}).stem, "old_pump");
}

TEST(Zips, AFileThatItLacksMayComeBesideIt) {
    const std::string zip = sample::zip(with_file(box_files("box/"), "box/Textures/wood.png", {}));
    EXPECT_EQ(Unbundled(brought({{"a.zip", zip}, {"wood.png", "wood"}}).model).picture(0), "wood");
}

TEST(Zips, OnlyWhatIsNeededIsUnpacked) {
    const std::vector<File> files{{"film.mp4", "x"}, {"box.glb", sample::glb()}};
    EXPECT_EQ(brought({{"a.zip", sample::zip(files, {.is_zip64 = true, .stated_size = 1ULL << 40U})}}).model,
              sample::glb());
}

TEST(Zips, ABadOneIsRefusedWithTheCause) {
    const auto refusal = [](const std::string& zip) { return refusal_of({{"a.zip", zip}}); };
    const std::vector<File> box{{"box.glb", sample::glb()}};
    EXPECT_THAT(refusal(sample::zip(box, {.is_zip64 = true, .stated_size = 1ULL << 40U})),
                HasSubstr("larger than the limit"));
    EXPECT_THAT(refusal(sample::zip(box, {.stated_size = 10})), HasSubstr("unpacks to more than"));
    EXPECT_THAT(refusal(sample::zip(box, {.stated_size = 9999})), HasSubstr("not of the size"));
    EXPECT_THAT(refusal(sample::zip(box, {.is_listed_twice = true})), HasSubstr("overlap"));
    EXPECT_THAT(refusal(sample::zip(box, {.flags = 1})), HasSubstr("encrypted"));
    EXPECT_THAT(refusal(sample::zip(box, {.method = 14})), HasSubstr("cannot be read"));
    EXPECT_THAT(refusal(sample::zip({{"inner.zip", sample::zip(box)}})), HasSubstr("a zip inside a zip"));
    EXPECT_THAT(refusal(sample::zip({box[0], {"a\\..\\..\\b", ""}})), HasSubstr("leads outside"));
    EXPECT_THAT(refusal(zip_of(std::vector<File>(max_import_files + 1, {"a"}))), HasSubstr("more than the limit"));
    std::string stored = zip_of(box);
    for (std::size_t size = 4; size < stored.size(); ++size)
        EXPECT_THAT(refusal(stored.substr(0, size)), HasSubstr("cut short"));
    ++stored[100];
    EXPECT_THAT(refusal(stored), HasSubstr("checksum"));
}

TEST(Exporting, EachFormTakesOnlyTheKitFilesThatItNeeds) {
    constexpr std::string_view list = "viewer/a.js folder\r\nviewer/b.wasm both\nviewer/c.wasm draco\n../d both\n";
    EXPECT_THAT(kit_files_needed(list, ExportForm::Folder, false),
                ElementsAre("index.html", "viewer/a.js", "viewer/b.wasm"));
    EXPECT_THAT(kit_files_needed(list, ExportForm::SinglePage, true),
                ElementsAre("single.html", "viewer/b.wasm", "viewer/c.wasm"));
}

TEST(Exporting, AnAuthorsWordsStayText) {
    Exhibit exhibit = sample::exhibit("</title><b a='1'>{{description}}<!--files-->");
    exhibit.page.text = "\"{{title}} & $&";
    exhibit.texts[0].summary = "</script><b>";
    const std::string page = single_page_of(exhibit, sample::glb(), sample::kit(ExportForm::SinglePage));
    EXPECT_THAT(page, HasSubstr("<title>&lt;/title&gt;&lt;b a=&#39;1&#39;&gt;{{description}}&lt;!--files--&gt;</title>"
                                "<meta content=\"&quot;{{title}} &amp; $&amp;\">"));
    EXPECT_THAT(page, Not(HasSubstr("<b")));
    EXPECT_THAT(embed_snippet("a?b=\"&c", "<b>"), HasSubstr("src=\"a?b=&quot;&amp;c\" title=\"&lt;b&gt;\""));
}

TEST(Exporting, EveryFormComesBackTheSame) {
    EXPECT_TRUE(rc::check([] {
        const auto words = [] {
            std::string text = "a";
            for (int left = *rc::gen::inRange(0, 8); left > 0; --left) {
                text += *rc::gen::element("\"", "\\", "\n", "</script>", "{{title}}", "<!--files-->", "歯", "PK\5\6",
                                          "b", R"(<script type="application/octet-stream" data-file="exhibit.json">)");
            }
            return text;
        };
        Exhibit exhibit = sample::exhibit(words());
        exhibit.page.text = words();
        exhibit.sidecar.parts[0].label = words();
        exhibit.texts[0].summary = words();
        const std::string model = gltf::join_glb({"{}", *rc::gen::arbitrary<std::string>()});
        const std::vector<File> folder = folder_of(exhibit, model, sample::kit(ExportForm::Folder));
        const File page{"a.html", single_page_of(exhibit, model, sample::kit(ExportForm::SinglePage))};
        for (const std::vector<File>& form :
             {folder, {{"a.zip", zip_of(folder)}}, {page}, {{"a.zip", sample::zip({page})}}}) {
            const Imported imported = brought(form);
            RC_ASSERT(imported.model == model);
            RC_ASSERT(read_exhibit(imported.texts.value_or(ExhibitTexts{})).value() == exhibit);
        }
    }));
}

TEST(Reopening, AFolderThatWasEditedByHandComesBackAsOneGlb) {
    std::vector<File> files = box_files("site/models/v2/");
    files.push_back(
        {"site/exhibit.json", R"({"schema": 2, "model": "/models/v2/box.gltf", "parts": {"lid": {"label": "Top"}}})"});
    files.push_back({"site/models/model.glb", sample::glb()});
    const Imported imported = brought(files);
    const Exhibit exhibit = read_exhibit(imported.texts.value_or(ExhibitTexts{})).value();
    EXPECT_EQ(exhibit.sidecar.model, model_address);
    EXPECT_EQ(exhibit.sidecar.parts[0].label, "Top");
    EXPECT_EQ(Unbundled(imported.model).picture(0), png("wood"));
}

TEST(Reopening, TyposAreNamedAndWhatWasWrittenHasNone) {
    EXPECT_THAT(brought(box_folder()).typos, IsEmpty());
    EXPECT_THAT(brought(with_file(box_folder(), "exhibit.page.json", R"({"headline": "A", "txet": ""})")).typos,
                ElementsAre(AllOf(HasSubstr("exhibit.page.json"), HasSubstr("mean \"text\""))));
}

TEST(Reopening, WhatIsBrokenOrLeftBehindIsNamed) {
    EXPECT_THAT(refusal_of(with_file(box_folder(), "models/model.glb", {})),
                HasSubstr("\"models/model.glb\", is missing"));
    EXPECT_THAT(refusal_of(with_file(box_folder(), "exhibit.copy.json", "{,}")),
                AllOf(HasSubstr("copy book"), HasSubstr("line 1")));
    EXPECT_THAT(refusal_of({sample::kit(ExportForm::Folder)[0]}), HasSubstr("bring the whole folder"));
    const std::string page = single_page_of(sample::exhibit(), sample::glb(), sample::kit(ExportForm::SinglePage));
    EXPECT_THAT(refusal_of({{"a.html", page.substr(0, page.size() - 30)}}), HasSubstr("cut short"));
}

TEST(Reopening, ASidecarOfTheFirstSchemaKeepsItsPlanOrIsRefused) {
    const auto moving_by = [](const std::string& vector) -> std::vector<File> {
        return {
            {"box.json", R"({"schema": 1, "model": "/models/box.glb", "parts": {"base": {"label": "Base", "copy": "b",
                     "explode": )" +
                             vector + "}}}"},
            {"box.copy.json", R"({"b": {"id": "b", "label": "Base", "group": "all", "summary": "Flat.",
                     "function": "Stands.", "whyItMatters": "Balance."}})"},
            {"box.glb", sample::glb()}};
    };
    const Exhibit exhibit = read_exhibit(brought(moving_by("[3, 0, 0]")).texts.value_or(ExhibitTexts{})).value();
    EXPECT_EQ(exhibit.sidecar.schema, exhibit::latest_schema);
    EXPECT_EQ(exhibit.sidecar.parts[0].explode, Vec3(3, 0, 0));
    EXPECT_EQ(exhibit.texts[0].summary, "Flat.");
    EXPECT_THAT(refusal_of(moving_by("[0, -3, 0]")), HasSubstr("its plan would change"));
}

}  // namespace
}  // namespace yard::studio
