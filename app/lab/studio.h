#pragma once

#include "lab/workshop.h"
#include "raster/renderer.h"

namespace shaderlab {

struct PictureSpec {
    glm::ivec2 size{1280, 720};
    int samples = 4;
    bool transparent = false;
    ChannelType type = ChannelType::Byte;
    Pointer pointer;
    int tileSide = 4096; // Drivers fail at large targets, some without a word.
};

/// Turns frames into pictures with OpenGL, whose context must be current.
class Studio {
public:
    explicit Studio(Workshop& workshop);

    Workshop& workshop() { return workshop_; }
    Renderer& renderer() { return renderer_; }

    /// A shader that does not compile gives way to its last good version, or to what was drawn
    /// before it. What is wrong with each of the frame's shaders is added to `problems`.
    Effects lenientEffects(const Frame& frame, Diagnostics& problems);
    /// A shader that does not compile is a ShaderFailure.
    Effects strictEffects(const Frame& frame, Diagnostics* warnings = nullptr);
    /// The last version that compiled, whose widgets stay while the file is broken. May be null.
    SharedEffect lastGood(const std::string& shader) const;

    /// It has alpha only where the spec is transparent.
    Image render(const Frame& frame, const Effects& effects, const PictureSpec& spec);
    Image render(const Frame& frame, const PictureSpec& spec) {
        return render(frame, strictEffects(frame), spec);
    }

    /// Shaders that are not to be compiled, since they may have hung or crashed the driver.
    std::set<std::string> held;

private:
    SharedEffect tryEffect(const Frame& frame, int index, Diagnostics& problems);
    SharedEffect usualEffect();

    Workshop& workshop_;
    Renderer renderer_;
    std::map<std::string, SharedEffect> lastGood_;
    SharedEffect lastDrawn_;
    std::optional<gl::Target> target_;
};

} // namespace shaderlab
