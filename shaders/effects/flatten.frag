#version 330 core
#extension GL_GOOGLE_include_directive : require
#include "../lib/blinn_phong.glsl"

// The vertex shader sets every z to 0. The old normals are then wrong: a flat thing has only one.

out vec4 fragColor;

void main() {
    LabSurface surface = labSurface();
    vec3 n = normalize(labSurfaceNormal);
    // The mesh's front and back now coincide, so light whichever side the eye is on.
    surface.normal = faceforward(n, -labToEye(surface.position), n);
    fragColor = labOutput(labShade(surface), surface);
}
