#pragma once

#include "effect/inputs.h"
#include "gl/handle.h"
#include "world/frame.h"

#include <unordered_map>

namespace shaderlab {

/// The driver's copies of meshes and images, each made when a shader first asks for it.
class GpuAssets {
public:
    explicit GpuAssets(Assets& assets) : assets_(assets) {}

    /// Points an attribute at the item's data, or gives it a constant where there is none.
    void bindAttribute(GLuint location, const Input& input, const DrawItem& item,
                       const Material& material);
    void bindIndices(const SharedMesh& mesh);
    /// To the active texture unit. `image` is the value of a sampler that is a parameter.
    void bindTexture(const Input& input, const std::string& image, const Frame& frame,
                     const Material& material);
    /// Frees the copies of what no longer exists.
    void collect();

private:
    enum class Form { Plain, Sharp, Blurred, Cube };
    struct MeshBuffers {
        std::weak_ptr<const Mesh> owner;
        std::map<std::pair<Quantity, int>, gl::Buffer> buffers; // By content and components.
    };
    struct ImageTextures {
        std::weak_ptr<const Image> owner;
        std::map<Form, gl::Texture> forms;
    };

    MeshBuffers& buffersOf(const SharedMesh& mesh);
    void bindImage(const SharedImage& image, Form form);
    void bindColor(const glm::vec3& color, Form form);

    Assets& assets_;
    std::unordered_map<const Mesh*, MeshBuffers> meshes_;
    std::unordered_map<const Image*, ImageTextures> images_;
    std::map<std::array<float, 3>, SharedImage> colors_;
};

} // namespace shaderlab
