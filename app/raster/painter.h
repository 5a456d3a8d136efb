#pragma once

#include "gl/render_state.h"
#include "raster/library_blocks.h"
#include "raster/program_cache.h"

namespace shaderlab {

/// The effect of each of a frame's shaders, by the same index.
using Effects = std::vector<SharedEffect>;

enum class Primitive { Triangles, Vertices, Screen, Axes };

/// One pass of one effect over one item.
struct Draw {
    const DrawItem* item = nullptr;
    const SharedEffect* effect = nullptr;
    const ShaderSettings* settings = nullptr;
    std::size_t pass = 0;
    Features features;
    gl::RenderState state;
    Primitive primitive = Primitive::Triangles;
};

/// Carries out draws, and skips what the one before has already set.
class Painter {
public:
    explicit Painter(Assets& assets) : assets_(assets), gpu_(assets) {}

    /// Frame and viewpoint must live until the next begin(). The target is the caller's to bind.
    void begin(const Frame& frame, const Viewpoint& viewpoint, GLuint shadowAtlas);
    /// `prepare` is called with the program once it is current. A pass that fails draws nothing.
    void paint(const Draw& draw, const std::function<void(GLuint program)>& prepare = {});
    void collect();

    ProgramCache& programs() { return programs_; }
    LibraryBlocks& blocks() { return blocks_; }

private:
    Assets& assets_;
    GpuAssets gpu_;
    ProgramCache programs_;
    LibraryBlocks blocks_;
    gl::VertexArray vertexArray_;

    const Frame* frame_ = nullptr;
    const Viewpoint* viewpoint_ = nullptr;
    GLuint shadowAtlas_ = 0;
    BoundProgram* program_ = nullptr;
    const ShaderSettings* settings_ = nullptr;
    std::pair<const Mesh*, int> meshAndMaterial_;
    std::optional<gl::RenderState> state_;
};

bool isMirrored(const DrawItem& item);

} // namespace shaderlab
