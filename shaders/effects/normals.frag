#version 330 core
#extension GL_GOOGLE_include_directive : require
#include "../lib/lighting.glsl"

// The world-space normal as a colour: red is +x, green is +y and blue is +z.
// @model(normals)

out vec4 fragColor;

void main() {
    LabSurface surface = labSurface();
    fragColor = labOutput(0.5 * surface.normal + 0.5, surface);
}
