#pragma once

#include "core/fields.h"
#include "core/files.h"

#include <functional>

namespace shaderlab {

/// What the window remembers between runs, in the user's configuration folder.
struct Preferences {
    glm::vec2 windowSize{1280, 720}; // Sizes are before the screen's scale.
    float browserWidth = 196;
    float inspectorWidth = 324;
    float dockHeight = 280;
    std::string screenshotFolder; // Empty for the working folder.
    Names recentFiles;
    Names heldShaders; // Running when the lab last hung or crashed.

    /// A file that is missing or damaged gives the defaults.
    static Preferences load(const fs::path& configFolder);
    /// Reads, changes and writes, so that another window's changes stay. Returns the result.
    static Preferences change(const fs::path& configFolder,
                              const std::function<void(Preferences&)>& edit);
};

} // namespace shaderlab
