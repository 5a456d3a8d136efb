// The sum over the lights, for a shader that only has its own highlight to add.
// blinn-phong.frag spells the same loop out.
#ifndef LAB_SHADE_GLSL
#define LAB_SHADE_GLSL
#include "lighting.glsl"

// The shader defines this.
float specularLobe(vec3 n, vec3 l, vec3 v, float shininess);

vec3 labShade(LabSurface surface) {
    vec3 v = labToEye(surface.position);
    vec3 color = labAmbient(surface);
    for (int i = 0; i < labLightCount; ++i) {
        LabIncoming light = labIncoming(i, surface.position, surface.normal);
        float nDotL = dot(surface.normal, light.direction);
        if (nDotL > 0.0) {
            float s = specularLobe(surface.normal, light.direction, v, surface.shininess);
            color += light.color *
                     (surface.base * nDotL + surface.specular * s * labSpecularFix(nDotL));
        }
    }
    return color;
}

#endif
