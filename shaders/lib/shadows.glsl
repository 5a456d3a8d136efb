// Shadow maps. They all lie in one texture.
#ifndef LAB_SHADOWS_GLSL
#define LAB_SHADOWS_GLSL
#include "inputs.glsl"

struct LabShadow {
    mat4 tileFromWorld;
    vec4 tile;  // Corner and size in the atlas.
    vec4 texel; // Its size in the atlas (xy), and in the world: z + w * distance.
    vec4 cube;  // For a light with six maps: 1, then depth = y + z / distance, and a scale.
};
layout(std140) uniform LabShadows {
    LabShadow labShadows[8];
};
uniform sampler2DShadow labShadowAtlas;

// `fromLight` is from the light to the point; it matters not for a directional light.
float labReadShadowMap(int map, vec3 position, vec3 normal, vec3 fromLight, bool local,
                       bool matters) {
    vec4 texel = labShadows[map].texel;
    vec4 cube = labShadows[map].cube;
    // Looking up a point just off the surface keeps the surface from shadowing itself.
    vec3 offset = normal * 2.0 * (texel.z + texel.w * length(fromLight));
    vec4 projected = labShadows[map].tileFromWorld * vec4(position + offset, 1.0);
    vec3 at = projected.xyz / projected.w;
    vec2 face = vec2(0.0);
    if (local && cube.x > 0.0) {
        vec3 d = fromLight + offset;
        vec3 size = abs(d);
        face.x = size.x >= max(size.y, size.z) ? 0.0 : size.y >= size.z ? 1.0 : 2.0;
        d = face.x == 0.0 ? d : face.x == 1.0 ? d.yzx : d.zxy;
        face.y = d.x < 0.0 ? 1.0 : 0.0;
        at = vec3(vec2(-d.y / d.x, d.z / abs(d.x)) * cube.w + 0.5, cube.y + cube.z / abs(d.x));
    }
    bool outside = any(greaterThan(abs(at.xy - 0.5), vec2(0.498)));
    vec2 uv = labShadows[map].tile.xy + (face + at.xy) * labShadows[map].tile.zw;
    // Four bilinear comparisons make a tent three texels wide. They are a loop because software
    // renderers run both sides of a branch, but do leave a loop early.
    int taps = outside || !matters ? 0 : 4;
    vec2 reach = 0.5 * texel.xy;
    float dark = 0.0;
    for (int tap = 0; tap < taps; ++tap) {
        dark += 1.0 - textureLod(labShadowAtlas, vec3(uv + reach, min(at.z, 1.0)), 0.0);
        reach = tap == 1 ? vec2(-reach.x, reach.y) : -reach;
    }
    return 1.0 - 0.25 * dark;
}

#endif
