#pragma once

#include "lab/workshop.h"
#include "trace/lighting.h"
#include "world/playback.h"

namespace shaderlab {

/// What the window starts with.
struct Launch {
    /// Runs on another thread while the window opens.
    std::function<Scene(Assets&, ShaderLibrary&, Progress&)> build;
    fs::path source; // The scene's file, or an example's name.
    Names files;     // For the recent list.
    std::vector<KeyTap> taps;
    double time = 0;
    glm::ivec2 windowSize{0};    // 0 for the size that it had last.
    glm::ivec2 viewportShape{0}; // 0 to fill the room that there is.
    int samples = 4;
    /// Also runs, on another thread, whenever the user traces the view. Returns what it wrote.
    std::function<Names(const Scene&, const std::vector<TraceModel>&, Assets&, Progress&)> onTrace;
};

/// Returns when the user quits.
void runWindow(const Launch& launch);

} // namespace shaderlab
