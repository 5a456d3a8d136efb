#pragma once

#include "trace/intersector.h"
#include "trace/lighting.h"

namespace shaderlab {

/// What a ray found, ready to be lit.
struct SurfacePoint {
    glm::vec3 position;
    glm::vec3 normal; // For shading, on the side that the ray came from.
    bool isBack;
    glm::vec3 shadowOrigin;
    Finish finish; // Its diffuse colour includes the texture and the vertex colour.
};

/// Works out normals, texture coordinates and colours from a hit.
class Surfaces {
public:
    /// `models` has one entry for each of the frame's shaders.
    Surfaces(const Frame& frame, const Intersector& intersector,
             const std::vector<TraceModel>& models, Assets& assets);

    SurfacePoint at(const Ray& ray, const Hit& hit) const;

private:
    struct Maps {
        SharedImage texture;
        SharedImage normals;
    };
    struct Local {
        glm::vec3 faceNormal; // In object space, like the rest.
        glm::vec3 normal;
        glm::vec4 tangent{1, 0, 0, 1};
        glm::vec2 uv{0};
        glm::vec3 color{1};
        glm::vec3 lift{0};
    };

    Local onTriangle(const DrawItem& item, const Hit& hit, bool mapped) const;

    const Frame& frame_;
    const Intersector& intersector_;
    const std::vector<TraceModel>& models_;
    std::vector<glm::mat3> normalMatrices_; // By item.
    std::vector<Maps> maps_;                // By material.
    std::map<const Mesh*, std::vector<glm::vec4>> tangents_;
};

} // namespace shaderlab
