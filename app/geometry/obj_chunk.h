// All that the lab asks of tinyobjloader.
#pragma once

#include "geometry/source_mesh.h"

namespace shaderlab {

/// What some whole lines of an OBJ file say. Chunks are parsed on all cores, then joined in order.
struct ObjChunk {
    struct Corner {
        int position; // As written: from 1, negative for relative, 0 for none.
        int normal;
        int texcoord;
    };
    struct Face {
        int cornerCount;
        Corner definedBefore; // How many of each this chunk has by then, for relative indices.
    };
    /// A statement that holds from a face on.
    struct Change {
        std::size_t face;
        bool isMaterial; // Otherwise a smoothing group.
        std::string name;
    };

    std::vector<glm::dvec3> positions;
    std::vector<glm::vec3> colors; // As far as the last position that has one.
    std::vector<glm::vec3> normals;
    std::vector<glm::vec2> texcoords;
    std::vector<Corner> corners;
    std::vector<Face> faces;
    std::vector<Change> changes;
    Names libraries;
};

ObjChunk parseObjChunk(std::string_view text);

/// Fills in those of the mesh's materials, known so far by name only, that the libraries define.
void readObjMaterials(SourceMesh& mesh, const fs::path& objPath, const Names& libraries);

} // namespace shaderlab
