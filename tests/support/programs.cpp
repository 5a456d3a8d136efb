#include "support/programs.h"

#include "core/error.h"
#include "core/limits.h"
#include "platform/system.h"

#include <random>

namespace shaderlab {

ScratchFolder::ScratchFolder()
    : path_(fs::canonical(fs::temp_directory_path()) /
            fmt::format("shaderlab-{:08x}", std::random_device()())) {
    makeFolder(path_);
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

std::string ScratchFolder::write(const std::string& name, std::string_view content) const {
    makeFolder((path_ / name).parent_path());
    writeFile(path_ / name, content);
    return *this / name;
}

std::string ScratchFolder::read(const std::string& name) const {
    return readBytes(path_ / name, limits::meshBytes);
}

std::string programPath(const std::string& name) {
    return (executablePath().parent_path() / name).string();
}

fs::path sourceFolder() {
    return SHADERLAB_SOURCE_DIR;
}

ProcessResult runIn(const ScratchFolder& folder, const Names& arguments, Names environment) {
    environment.insert(environment.end(),
                       {"DISPLAY=", "WAYLAND_DISPLAY=", "XDG_CONFIG_HOME=" + folder / ".config"});
    return Process(arguments, {folder.path().string(), environment}).finish(500);
}

Names arguments(std::string_view text, const Names& more) {
    Names all = words(text);
    all.insert(all.end(), more.begin(), more.end());
    return all;
}

} // namespace shaderlab
