#version 330 core
#extension GL_GOOGLE_include_directive : require
#include "../lib/lighting.glsl"

// Cel shading in two passes: first the back faces of a slightly larger, black hull, which show
// only as an outline; then the surface, with its light in steps.

// @pass(outline, vertex = h_outline.vert, fragment = h_outline.frag, cull = front)
// @pass(surface)

uniform int bands = 3; // Steps in the diffuse ramp. @range(2, 8)

out vec4 fragColor;

void main() {
    LabSurface surface = labSurface();
    vec3 n = surface.normal;
    vec3 v = labToEye(surface.position);
    vec3 diffuse = vec3(0.0);
    vec3 specular = vec3(0.0);

    for (int i = 0; i < labLightCount; ++i) {
        LabIncoming light = labIncoming(i, surface.position, n);
        float nDotL = dot(n, light.direction);
        if (nDotL > 0.0) {
            diffuse += light.color * nDotL;
            float s = labPower(dot(n, normalize(light.direction + v)), surface.shininess);
            specular += light.color * step(0.5, s * labSpecularFix(nDotL));
        }
    }
    // Stepping the sum, rather than each light, leaves a few clean bands.
    float brightness = max(max(diffuse.r, diffuse.g), max(diffuse.b, 1e-6));
    float stepped = floor(brightness * float(bands) + 0.6) / float(bands);
    diffuse *= stepped / brightness;

    vec3 color = labAmbient(surface) + surface.base * diffuse + surface.specular * specular;
    fragColor = labOutput(color, surface);
}
