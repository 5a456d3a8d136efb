#version 330 core
#include "lab/blinn_phong.glsl"

// A vertex shader that moves the mesh. Play time to see it.

out vec4 fragColor;

void main() {
    LabSurface surface = labSurface();
    fragColor = labOutput(labShade(surface), surface);
}
