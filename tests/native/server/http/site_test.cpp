#include "server/http/site.h"

#include <cstdlib>
#include <fstream>

#include <gmock/gmock.h>

#include "server/http/sample_site.h"

namespace yard::server {
namespace {

namespace fs = std::filesystem;
using testing::EndsWith;
using testing::HasSubstr;

class SiteFolder : public testing::Test {
protected:
    void SetUp() override {
        std::string name = testing::TempDir() + "site-XXXXXX";
        ASSERT_NE(mkdtemp(name.data()), nullptr);
        folder = name;
        for (const auto& [path, bytes] : sample_contents()) write(path, bytes);
    }
    void TearDown() override { fs::remove_all(folder); }

    void write(const std::string& path, const std::string& bytes) const {
        fs::create_directories((folder / path).parent_path());
        std::ofstream(folder / path) << bytes;
    }

    [[nodiscard]] std::string load_error(std::string_view sub_path = "") const {
        return Site::load(folder, sub_path).error_or("loaded");
    }

    fs::path folder;
};

TEST_F(SiteFolder, IsReadWholeAtTheStart) {
    const std::string binary("\0asm\r\n\xff", 7);
    write("assets/binary.wasm", binary);
    write("empty.txt", "");
    const Site site = Site::load(folder / "", "").value();
    fs::remove_all(folder);

    EXPECT_EQ(*site.page("/park/play/courtyard")->variants.back().bytes, "courtyard");
    EXPECT_EQ(*site.file("/assets/binary.wasm")->variants.back().bytes, binary);
    EXPECT_EQ(*site.file("/empty.txt")->variants.back().bytes, "");
    EXPECT_EQ(site.file("/assets/park-2b.js")->variants.size(), 3);
}

TEST_F(SiteFolder, AMissingOneIsNamed) {
    fs::remove_all(folder);
    EXPECT_EQ(load_error(), "cannot load the site in " + folder.string() + ": there is no index.html");
}

TEST_F(SiteFolder, NeedsANotFoundPage) {
    fs::remove(folder / "404.html");
    EXPECT_THAT(load_error(), EndsWith("there is no 404.html"));
}

TEST_F(SiteFolder, UnderASubPathTheNotFoundPageNeedsABase) {
    write("404.html", "lost");
    EXPECT_EQ(load_error(), "loaded");
    EXPECT_THAT(load_error("/games"), EndsWith(R"(404.html has no <base href="/">)"));
}

TEST_F(SiteFolder, ANameThatAUrlWouldEscapeIsRefused) {
    write("assets/two words.js", "");
    EXPECT_THAT(load_error(), HasSubstr(R"("assets/two words.js" may use only)"));
}

}  // namespace
}  // namespace yard::server
