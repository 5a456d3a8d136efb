#pragma once

#include "geometry/source_mesh.h"

#include <array>

namespace shaderlab {

struct ShapeOptions {
    int facets = 0;         // Steps around, or along a side. 0 is the shape's default.
    int stacks = 0;         // Steps the other way. 0 follows from the facets.
    bool alternate = false; // Neighbouring facets take materials 0 and 1 in turn.
};

/// The built-in meshes, in the menu's order.
const Names& builtInMeshNames();
SourceMesh makeBuiltInMesh(const std::string& name, const ShapeOptions& options,
                           const fs::path& meshFolder, Progress& progress);

/// 0 for a mesh whose facets are fixed.
int defaultFacets(const std::string& name);
/// The next finer (+1) or coarser (-1) count that is worth a key press.
int stepFacets(const std::string& name, int facets, int direction);

SourceMesh makeTriangle(const std::array<glm::vec3, 3>& corners);
/// Stands in for the infinite plane y = 0: rings that grow towards the horizon.
SourceMesh makeHorizonDisc();

} // namespace shaderlab
