// The environment map: the scene's own, or a courtyard where it has none.
#ifndef LAB_ENVIRONMENT_GLSL
#define LAB_ENVIRONMENT_GLSL

uniform sampler2D labEnvironmentMap;
uniform sampler2D labEnvironmentLightMap;
uniform float labEnvironmentLevels;

vec2 labEquirectangular(vec3 direction) {
    const float labPi = 3.14159265;
    return 0.5 + vec2(atan(direction.x, -direction.z) / (2.0 * labPi),
                      atan(direction.y, length(direction.xz)) / labPi);
}

// The colour that the background shows in this direction.
vec3 labEnvironment(vec3 direction) {
    return textureLod(labEnvironmentMap, labEquirectangular(direction), 0.0).rgb;
}

// Linear light from around this direction, as a surface of this roughness gathers it.
vec3 labEnvironmentLight(vec3 direction, float roughness) {
    float level = roughness * labEnvironmentLevels;
    return textureLod(labEnvironmentLightMap, labEquirectangular(direction), level).rgb;
}

#endif
