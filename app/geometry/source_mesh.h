#pragma once

#include "core/error.h"
#include "core/files.h"
#include "core/progress.h"
#include "geometry/mesh.h"

#include <map>
#include <span>

namespace shaderlab {

constexpr Index noIndex = ~Index{0};

struct MeshMaterial {
    std::string name;
    glm::vec3 diffuse{0.8F};
    glm::vec3 specular{0};
    glm::vec3 emission{0};
    float shininess = 50;
    float eta = 1.5F;
    float opacity = 1;
    float metallic = 0;
    float roughness = 0.5F;
    std::string texture; // A path, or `MESH#NUMBER` for an image inside the mesh's file.
    std::string normalMap;
    std::string heightMap;
};

/// Triangles as a file or a generator gives them, with any attribute missing.
struct SourceMesh {
    /// A position in the file's own coordinates is `origin + unit * position`. So floats keep
    /// the detail of a mesh that is tiny, or far from zero.
    glm::dvec3 origin{0};
    double unit = 1;
    glm::dvec3 min{0}; // In the file's own coordinates.
    glm::dvec3 max{0};

    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> colors; // One per position, or none.
    std::vector<glm::vec3> normals;
    std::vector<glm::vec2> texcoords;

    std::vector<Index> corners;       // Three positions per triangle.
    std::vector<Index> cornerNormals; // Each is empty, or has an entry or noIndex per corner.
    std::vector<Index> cornerTexcoords;
    std::vector<int> smoothingGroups;   // Per triangle, or none. 0 is flat, -1 is not stated.
    std::vector<int> triangleMaterials; // Per triangle, or none.

    std::vector<MeshMaterial> materials;
    std::map<std::string, std::string> embeddedImages; // Encoded, by the name that materials use.
    std::vector<fs::path> files;                       // All that were read for it.
    Diagnostics warnings;

    std::size_t triangleCount() const { return corners.size() / 3; }
    /// Sets the box of what the corners use, and narrows the positions to [-1, 1] within it.
    void setPositions(std::span<const glm::dvec3> exact);
    /// The path of a texture that a material names. One that is missing gets a warning.
    std::string findTexture(const fs::path& namedIn, const std::string& name);
};

void checkTriangleCount(double triangles);

/// Appends triangles, as positions in `polygon`, that cover it even where it is concave.
void triangulate(std::span<const glm::dvec3> polygon, std::vector<Index>& triangles);

bool isMeshFile(const fs::path& path);
SourceMesh readMesh(const fs::path& path, Progress& progress);
SourceMesh readObj(const fs::path& path, Progress& progress);
SourceMesh readWithAssimp(const fs::path& path, Progress& progress);

} // namespace shaderlab
