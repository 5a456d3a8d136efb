#pragma once

#include "geometry/source_mesh.h"

namespace shaderlab {

struct BuildOptions {
    bool keepNormals = true;  // Otherwise all are made anew.
    float creaseDegrees = 60; // Faces that meet more sharply keep an edge. 0 is flat, 180 smooth.
    bool fit = true;          // Centred in [-1, 1], rather than in the file's own coordinates.
};

/// Makes up what the source lacks, and shares vertices between corners that agree.
Mesh buildMesh(const SourceMesh& source, const BuildOptions& options, Progress& progress);

} // namespace shaderlab
