#include "core/limits.h"
#include "support/testing.h"

namespace shaderlab {
namespace {

TEST(Architecture, EachFolderIncludesOnlyThoseBelowIt) {
    const std::string model = "core geometry effect scene world gl";
    const std::map<std::string, std::string> allowed{
        {"core", ""},
        {"geometry", "core"},
        {"effect", "core"},
        {"scene", "core"},
        {"platform", "core"},
        {"world", "core scene geometry"},
        {"gl", "core effect"},
        {"raster", model},
        {"trace", "core scene geometry world"},
        {"lab", model + " platform raster trace"},
        {"gui", model + " platform raster trace lab"},
        {"cli", model + " platform raster trace lab gui"}};
    int includes = 0;
    for (const auto& [folder, uses] : allowed) {
        for (const fs::path& file : listFolder(sourceFolder() / "app" / folder)) {
            for (const std::string& line : split(readText(file, limits::shaderBytes), '\n')) {
                if (line.starts_with("#include \"")) {
                    const std::string used = line.substr(10, line.find('/') - 10);
                    EXPECT_TRUE(used == folder || isListed(used, words(uses)))
                        << file << ": " << line;
                    ++includes;
                }
            }
        }
    }
    EXPECT_GT(includes, 100);
}

} // namespace
} // namespace shaderlab
