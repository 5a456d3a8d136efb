#version 330 core
#include "lab/lighting.glsl"

// Blinn-Phong with one mistake in it, for the probe to find.

out vec4 fragColor;

void main() {
    LabSurface surface = labSurface();
    vec3 n = labSurfaceNormal;
    vec3 v = labToEye(surface.position);
    vec3 l = labIncoming(0, surface.position, n).direction;
    vec3 h = normalize(l + v);
    float s = pow(max(dot(n, h), 0.0), surface.shininess);
    vec3 color = surface.base * (0.15 + max(dot(n, l), 0.0)) + surface.specular * s;
    fragColor = vec4(color, 1.0);
}
