#pragma once

#include "gui/theme.h"
#include "platform/window.h"

#include <array>

namespace shaderlab {

/// Runs Dear ImGui in a window, in the framebuffer's own pixels.
class Interface {
public:
    Interface(Window& window, fs::path fontFolder);
    Interface(const Interface&) = delete;
    Interface& operator=(const Interface&) = delete;
    ~Interface();

    /// Takes waiting events only up to the first press or release, so that none is lost or put in
    /// the wrong place however slow a frame is. Returns those that were not the pointer's.
    std::vector<InputEvent> beginFrame();
    /// Returns a fingerprint of how it looks.
    std::size_t endFrame();
    void draw();

    const Fonts& fonts() const { return fonts_; }
    bool isAnyButtonDown() const { return buttons_[0] || buttons_[1] || buttons_[2]; }

private:
    std::vector<InputEvent> takeEvents();

    Window& window_;
    fs::path fontFolder_;
    Fonts fonts_;
    float scale_ = 0;
    glm::vec2 pointer_{-1e6F};
    std::array<bool, 3> buttons_{};
    int modifiers_ = 0;
};

} // namespace shaderlab
