#version 330 core
#extension GL_GOOGLE_include_directive : require
#include "../lib/lighting.glsl"

// Blinn (1977): the highlight is brightest where the normal meets H, the direction halfway between
// the light and the eye. Worked out for every pixel.
// @model(blinn-phong)

out vec4 fragColor;

void main() {
    LabSurface surface = labSurface();
    vec3 n = surface.normal;
    vec3 v = labToEye(surface.position);
    vec3 color = labAmbient(surface);

    for (int i = 0; i < labLightCount; ++i) {
        LabIncoming light = labIncoming(i, surface.position, n);
        vec3 l = light.direction;
        float nDotL = dot(n, l);
        if (nDotL > 0.0) { // A light behind the surface adds nothing.
            vec3 h = normalize(l + v);
            float s = labPower(dot(n, h), surface.shininess) * labSpecularFix(nDotL);
            color += light.color * (surface.base * nDotL + surface.specular * s);
        }
    }
    fragColor = labOutput(color, surface);
}
