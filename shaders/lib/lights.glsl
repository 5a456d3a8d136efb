// The scene's lights, for any stage. Everything is in world space.
#ifndef LAB_LIGHTS_GLSL
#define LAB_LIGHTS_GLSL
#include "inputs.glsl"
#include "shadows.glsl"

struct LabLight {
    vec4 position;    // With w = 0, the way towards a directional light.
    vec4 color;       // Times the intensity.
    vec4 direction;   // The way that a spot light shines.
    vec4 attenuation; // a0, a1, a2
    vec4 cone;        // Cosines of the outer and the inner angle.
};
layout(std140) uniform LabLights {
    vec4 labLightsInUse;
    LabLight labLights[64];
};
uniform bool labSpecularFixIsOn;

#if LAB_LIGHT_COUNT >= 0
#define labLightCount LAB_LIGHT_COUNT
#define LAB_IS_IN(mask, i) ((((mask) >> (i)) & 1) != 0)
#else
#define labLightCount int(labLightsInUse.x)
#define LAB_IS_IN(mask, i) true
#endif

float labShadowIf(bool matters, int i, vec3 position, vec3 normal) {
#if LAB_SHADOW_COUNT > 0
    if (i < LAB_SHADOW_COUNT) {
        return labReadShadowMap(i, position, normal, position - labLights[i].position.xyz,
                                LAB_IS_IN(LAB_LOCAL_LIGHTS, i), matters);
    }
#endif
    return 1.0;
}

// How much of light `i` reaches a point: 0 in shadow, 1 in the light or with shadows off.
float labShadow(int i, vec3 position, vec3 normal) {
    return labShadowIf(true, i, position, normal);
}

struct LabIncoming {
    vec3 direction; // L: towards the light.
    vec3 color;     // C: after attenuation, cone and shadow.
};

LabIncoming labIncoming(int i, vec3 position, vec3 normal) {
    LabIncoming light = LabIncoming(labLights[i].position.xyz, labLights[i].color.rgb);
    if (LAB_IS_IN(LAB_LOCAL_LIGHTS, i)) {
        vec3 toLight = labLights[i].position.xyz - position * labLights[i].position.w;
        float d = length(toLight);
        light.direction = toLight * (1.0 / d);
        light.color *= 1.0 / dot(labLights[i].attenuation.xyz, vec3(1.0, d, d * d));
    }
    if (LAB_IS_IN(LAB_SPOT_LIGHTS, i)) {
        float cosine = -dot(light.direction, labLights[i].direction.xyz);
        light.color *= smoothstep(labLights[i].cone.x, labLights[i].cone.y, cosine);
    }
    // Most of a scene is outside a spot light's cone, or faces away from the light.
    bool reaches = light.color != vec3(0.0) && dot(normal, light.direction) > 0.0;
    light.color *= labShadowIf(reaches, i, position, normal);
    return light;
}

// A wide highlight ends in a hard edge where N.L reaches 0. The scene's specular fix fades it out.
float labSpecularFix(float nDotL) {
    return labSpecularFixIsOn ? nDotL : 1.0;
}

// pow() leaves 0 to the power of 0 undefined.
float labPower(float cosine, float exponent) {
    return pow(max(cosine, 1e-30), exponent);
}

#endif
