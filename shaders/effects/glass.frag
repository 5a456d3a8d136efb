#version 330 core
#extension GL_GOOGLE_include_directive : require
#include "../lib/fresnel.glsl"
#include "../lib/lighting.glsl"

// Glass: the environment, mirrored and refracted, mixed by the Fresnel term. Move the eta slider.
// A shader sees one surface only; trace the view (R) to follow the light all the way through.
// @model(glass)

out vec4 fragColor;

void main() {
    LabSurface surface = labSurface();
    vec3 n = surface.normal;
    vec3 v = labToEye(surface.position);
    float f = labFresnel(max(dot(n, v), 0.0), labMaterial.eta);
    vec3 color = f * labEnvironment(reflect(-v, n));
    if (f < 1.0) { // Snell's law has no answer past the critical angle.
        color += (1.0 - f) * labEnvironment(refract(-v, n, 1.0 / labMaterial.eta));
    }
    fragColor = labOutput(color, surface);
}
