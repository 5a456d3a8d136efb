#pragma once

#include "effect/effect.h"
#include "gl/program.h"
#include "raster/gpu_assets.h"
#include "raster/uniform_values.h"

namespace shaderlab {

/// A linked pass that knows where each of its effect's inputs goes. It must not outlive the effect.
class BoundProgram {
public:
    BoundProgram(gl::Program program, const Effect& effect);

    GLuint id() const { return program_.id(); }
    /// Makes it current, and sets what is the same for all objects.
    void use(const Frame& frame, const Viewpoint& viewpoint, const ShaderSettings& settings,
             const DrawItem& first, Assets& assets);
    void setObject(const Frame& frame, const Viewpoint& viewpoint, const DrawItem& item,
                   Assets& assets);
    void bindMesh(const DrawItem& item, const Material& material, GpuAssets& gpu) const;
    void bindTextures(const Frame& frame, const Material& material, GpuAssets& gpu,
                      GLuint shadowAtlas) const;

private:
    using Components = std::array<double, 16>;
    struct Uniform {
        const Input* input;
        GlslType type;
        GLint location = -1;
        int block = -1;
        GLint offset = 0;
        GLint matrixStride = 0;
        bool rowMajor = false;
        Components initializer{}; // As the driver worked it out.
        std::optional<Components> sent;
    };
    struct Block {
        gl::Buffer buffer;
        std::vector<std::byte> bytes;
        GLuint binding = 0;
        bool changed = true;
    };
    struct Sampler {
        const Input* input;
        std::string image;
    };

    void findBlocks();
    void addUniform(const Input& input);
    void send(Uniform& uniform, const Components& value);
    void supply(Uniform& uniform, const UniformContext& context);

    gl::Program program_;
    std::vector<Uniform> uniforms_;
    std::map<int, Block> blocks_;
    std::vector<Sampler> samplers_; // Each on the texture unit of its index.
    std::vector<std::pair<GLuint, const Input*>> attributes_;
    std::vector<const Input*> active_;
    LightSlots lights_;
};

} // namespace shaderlab
