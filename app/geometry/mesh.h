#pragma once

#include "core/bounds.h"

#include <cstdint>
#include <memory>
#include <vector>

namespace shaderlab {

using Index = std::uint32_t;

/// A run of indices that share a material.
struct MeshPart {
    Index first = 0;
    Index count = 0;
    int material = 0; // Among the mesh's own.
};

/// Triangles ready to draw: each vertex has a unit normal and texture coordinates.
struct Mesh {
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    std::vector<glm::vec2> texcoords;
    std::vector<glm::vec3> colors; // Empty where the mesh has none.
    std::vector<Index> indices;
    std::vector<MeshPart> parts;
    Bounds bounds;
    float reach = 0; // From the origin to the farthest vertex.
    /// Closed and wound outwards, so that no back face shows from outside.
    bool solid = false;
};

using SharedMesh = std::shared_ptr<const Mesh>;

/// Along +u. Multiplying cross(normal, tangent) by w gives the direction of +v.
std::vector<glm::vec4> computeTangents(const Mesh& mesh);
/// The same for all vertices at one place, so that a hull pushed out along them stays closed.
std::vector<glm::vec3> computeWeldedNormals(const Mesh& mesh);

} // namespace shaderlab
