// The benchmark's inputs, each made once, from a seed. SHADERLAB_SEED picks another.
#pragma once

#include "support/programs.h"

namespace shaderlab::bench {

const ScratchFolder& folder();

/// A name of these is a built-in mesh, or a lumpy torus of that many triangles: "1M".
/// The extension is .obj, .ply, .stl, .off or .glb.
std::string meshFile(const std::string& name, const std::string& extension = ".obj");
/// For POV-Ray: the bunny under the lab's camera, with one light.
std::string bunnyPovFile();
std::string crowdFile(int objects, int lights);
/// A fragment shader of about this many lines.
std::string longShaderFile(int lines);
std::string classFolder(int submissions);

} // namespace shaderlab::bench
