#version 330 core
#extension GL_GOOGLE_include_directive : require
#include "../lib/shade.glsl"

// Phong (1975): the highlight is brightest where the mirrored light direction meets the eye.
// It looks much like blinn-phong at four times the shininess.
// @model(phong)

out vec4 fragColor;

float specularLobe(vec3 n, vec3 l, vec3 v, float shininess) {
    vec3 r = reflect(-l, n);
    return labPower(dot(r, v), shininess);
}

void main() {
    LabSurface surface = labSurface();
    fragColor = labOutput(labShade(surface), surface);
}
