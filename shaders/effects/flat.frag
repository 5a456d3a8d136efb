#version 330 core
#extension GL_GOOGLE_include_directive : require
#include "../lib/blinn_phong.glsl"

// Flat shading: each face is lit with its own normal, so the facets show. Press [ for fewer.
// @model(flat)

out vec4 fragColor;

void main() {
    LabSurface surface = labSurface();
    // The steps to the next pixel across and the next pixel up both lie in the face.
    vec3 across = normalize(dFdx(surface.position));
    vec3 up = normalize(dFdy(surface.position));
    surface.normal = normalize(cross(across, up));
    fragColor = labOutput(labShade(surface), surface);
}
