#include "core/limits.h"
#include "support/testing.h"

namespace shaderlab {
namespace {

using Manual = ProgramTest;

/// Blocks with `title=FILE` are saved, and each command of the lab's in a shell block is run.
TEST_F(Manual, EveryExampleRunsAndEveryLinkLeadsSomewhere) {
    for (const char* linked : {"docs", "tests"}) {
        fs::create_directory_symlink(sourceFolder() / linked, folder_ / linked);
    }
    folder_.write("submissions/first/a.frag", "void main() { gl_FragColor = vec4(1.0); }");
    std::vector<fs::path> pages = listFolder(sourceFolder() / "docs");
    std::erase_if(pages, [](const fs::path& page) { return extensionOf(page) != ".md"; });
    pages.push_back(sourceFolder() / "README.md");
    int commands = 0;
    for (const fs::path& page : pages) {
        const std::string text = readText(page, limits::sceneBytes);
        for (auto at = text.find("]("); at != std::string::npos; at = text.find("](", at + 1)) {
            const std::string target = text.substr(at + 2, text.find_first_of("#)", at) - at - 2);
            EXPECT_TRUE(fs::exists(page.parent_path() / target)) << page << ": " << target;
        }
        std::string fence;
        std::string block;
        for (const std::string& line : split(text, '\n')) {
            if (line == "```" && contains(fence, "title=")) {
                folder_.write(fence.substr(fence.find('=') + 1), block);
            } else if (fence == "```sh" &&
                       (line.starts_with("shaderlab ") || line.starts_with("raytracer "))) {
                const ProcessResult result =
                    runIn(folder_, {"sh", "-c", "exec \"$0\"" + line, programPath("")});
                EXPECT_EQ(result.status + result.signal, 0) << line << "\n" << result.errors;
                EXPECT_THAT(result.errors, Not(HasSubstr("warning"))) << line;
                ++commands;
            }
            fence = line.starts_with("```") ? line : fence;
            block = line.starts_with("```") ? "" : block.append(line).append("\n");
        }
    }
    EXPECT_GT(commands, 15);
}

} // namespace
} // namespace shaderlab
