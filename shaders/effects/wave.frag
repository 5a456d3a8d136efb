#version 330 core
#extension GL_GOOGLE_include_directive : require
#include "../lib/blinn_phong.glsl"

// The vertex shader sets z = amplitude * sin(frequency * x + speed * time). The normal comes from
// the derivative: the tangent is (1, 0, dz/dx), so the normal is (-dz/dx, 0, 1).

#include "h_wave.glsl"

out vec4 fragColor;

void main() {
    LabSurface surface = labSurface();
    float slope = amplitude * frequency * cos(wavePhase(labObjectPosition.x));
    vec3 n = normalize(labNormalMatrix * vec3(-slope, 0.0, 1.0));
    // The mesh's front and back now coincide, so light whichever side the eye is on.
    surface.normal = faceforward(n, -labToEye(surface.position), n);
    fragColor = labOutput(labShade(surface), surface);
}
