// labShade() with the Blinn-Phong highlight, for a shader whose subject is something else.
#ifndef LAB_BLINN_PHONG_GLSL
#define LAB_BLINN_PHONG_GLSL
#include "shade.glsl"

float specularLobe(vec3 n, vec3 l, vec3 v, float shininess) {
    return labPower(dot(n, normalize(l + v)), shininess);
}

#endif
