#version 330 core
#extension GL_GOOGLE_include_directive : require
#include "../lib/lighting.glsl"

// Oren and Nayar (1994): a rough matte surface, such as clay or the moon, sends more light back
// towards its source than Lambert's law says, and so looks flatter.

uniform float sigma = 0.5; // Spread of the facets' slopes in radians; 0 is Lambert. @range(0, 1.5)

out vec4 fragColor;

void main() {
    LabSurface surface = labSurface();
    vec3 n = surface.normal;
    vec3 v = labToEye(surface.position);
    float variance = sigma * sigma;
    float a = 1.0 - 0.5 * variance / (variance + 0.33);
    float b = 0.45 * variance / (variance + 0.09);
    vec3 color = labAmbient(surface);

    for (int i = 0; i < labLightCount; ++i) {
        LabIncoming light = labIncoming(i, surface.position, n);
        float nDotL = dot(n, light.direction);
        float nDotV = max(dot(n, v), 0.0);
        if (nDotL > 0.0) {
            // The paper's cos(phi) sin(alpha) tan(beta), without any angles.
            float backwards = max(dot(light.direction, v) - nDotL * nDotV, 0.0) / max(nDotL, nDotV);
            color += light.color * surface.base * nDotL * (a + b * backwards);
        }
    }
    fragColor = labOutput(color, surface);
}
