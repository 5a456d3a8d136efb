#version 330 core
#include "lab/shade.glsl"

// Only the highlight is yours; the library sums the lights.

out vec4 fragColor;

float specularLobe(vec3 n, vec3 l, vec3 v, float shininess) {
    vec3 h = normalize(l + v);
    return labPower(dot(n, h), shininess);
}

void main() {
    LabSurface surface = labSurface();
    fragColor = labOutput(labShade(surface), surface);
}
