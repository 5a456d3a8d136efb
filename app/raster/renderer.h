#pragma once

#include "gl/target.h"
#include "raster/pass_timer.h"
#include "raster/shadow_atlas.h"

namespace shaderlab {

/// Which part of which picture goes into a target.
struct Region {
    glm::ivec2 size{1};   // Of the whole picture.
    glm::ivec2 origin{0}; // Its pixel at the target's bottom left, counted from its own.
    Pointer pointer;
};

struct DrawOptions {
    bool tracksBackground = false; // See gl::RenderState. The background is then black.
    bool clears = true;
    PassTimer* timer = nullptr;
};

/// Draws a Frame with OpenGL.
class Renderer {
public:
    /// Finds the hidden effects that draw the background and the guides, by name, and with another
    /// vertex stage if one is given.
    using LoadHelper = std::function<SharedEffect(const std::string&, const fs::path&)>;

    Renderer(Assets& assets, LoadHelper loadHelper)
        : loadHelper_(std::move(loadHelper)), painter_(assets) {}

    /// Compiles all that this frame needs of an effect, were it the frame's shader `index`.
    Diagnostics compile(const Frame& frame, int index, const SharedEffect& effect);
    void draw(const Frame& frame, const Effects& effects, const gl::Target& target,
              const Region& region, const DrawOptions& options = {});

    /// Draws only pass `pass` of shader `index` in colour, unblended and over zeros; all else just
    /// hides it. `prepare` sets the program's further uniforms.
    void drawProbe(const Frame& frame, const Effects& effects, const gl::Target& target,
                   const Region& region, int index, std::size_t pass,
                   const std::function<void(GLuint)>& prepare);

    struct Pick {
        const DrawItem* item = nullptr;
        glm::vec3 position{0};
    };
    /// What is drawn last at the region's origin, whatever its shader does to its shape.
    Pick pick(const Frame& frame, const Effects& effects, const Region& region);

    /// Frees what the driver holds for meshes, images and effects that are gone.
    void collect() { painter_.collect(); }
    int shadowTilesDrawn() const { return shadows_.tilesDrawn(); }

private:
    Viewpoint begin(const Frame& frame, const Effects& effects, const gl::Target& target,
                    const Region& region);
    void drawBackground(const Frame& frame, Viewpoint viewpoint);
    void drawGuides(const Frame& frame, const Effects& effects, const DrawOptions& options);
    Draw helperDraw(const std::string& name, const DrawItem& item, Primitive primitive);
    Draw normalLinesDraw(const Draw& surface);

    LoadHelper loadHelper_;
    std::map<std::string, SharedEffect> helpers_;
    std::map<std::weak_ptr<const Effect>, SharedEffect, std::owner_less<>> movedNormalLines_;
    ShaderSettings noSettings_;
    Painter painter_;
    ShadowAtlas shadows_;
};

} // namespace shaderlab
