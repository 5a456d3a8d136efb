// Solid patterns that choose between materials. The twin of app/world/pattern.cpp.
#ifndef LAB_PATTERN_GLSL
#define LAB_PATTERN_GLSL
#include "inputs.glsl"
#if LAB_PATTERN_SIZE > 0

struct LabPattern {
    mat4 patternFromWorld;
    vec4 diffuse;  // w is the shininess.
    vec4 specular; // w is the index of the first of its two materials.
    vec4 reflective;
    vec4 shape;    // Kind (none, checker, noise, marble, wood), octaves, frequency, amplitude.
};
layout(std140) uniform LabPatterns {
    LabPattern labPatterns[15];
};

float labGradientDot(ivec3 corner, vec3 offset) {
    uvec3 cell = uvec3(corner);
    uint hash = cell.x * 0x8DA6B343u ^ cell.y * 0xD8163841u ^ cell.z * 0xCB1AB31Fu;
    hash = (hash ^ (hash >> 15u)) * 0x2C1B3C6Du;
    hash ^= hash >> 13u;
    return dot(vec3(uvec3(hash, hash >> 8u, hash >> 16u) & 255u) / 127.5 - 1.0, offset);
}

float labNoise(vec3 point) {
    vec3 within = fract(point);
    vec3 fade = within * within * within * (within * (within * 6.0 - 15.0) + 10.0);
    float sum = 0.0;
    for (int i = 0; i < 8; ++i) {
        ivec3 corner = ivec3(i, i >> 1, i >> 2) & 1;
        vec3 weight = mix(1.0 - fade, fade, vec3(corner));
        sum += weight.x * weight.y * weight.z *
               labGradientDot(ivec3(floor(point)) + corner, within - vec3(corner));
    }
    return sum;
}

float labPatternMix(vec4 shape, vec3 p) {
    float turbulence = 0.0;
    for (int i = 0; i < int(shape.y) && shape.x > 1.0; ++i) {
        turbulence += labNoise(p * float(1 << i)) / float(1 << i);
    }
    // The nudge settles a floor that lies exactly between two layers of cells.
    vec3 cell = floor(p + 2e-4);
    float along = shape.x == 3.0 ? p.x : length(p.xy);
    return shape.x == 1.0   ? mod(cell.x + cell.y + cell.z, 2.0)
           : shape.x == 2.0 ? clamp(0.5 + turbulence, 0.0, 1.0)
                            : 0.5 + 0.5 * sin(shape.z * along + shape.w * turbulence);
}

// Each pattern hands its share on to its two materials, which come later in the list.
void labPatternAt(vec3 position, out vec4 diffuseAndShininess, out vec3 specular,
                  out vec3 reflective) {
    float shares[LAB_PATTERN_SIZE];
    for (int i = 0; i < LAB_PATTERN_SIZE; ++i) {
        shares[i] = i == 0 ? 1.0 : 0.0;
    }
    diffuseAndShininess = vec4(0.0);
    specular = reflective = vec3(0.0);
    for (int i = 0; i < LAB_PATTERN_SIZE; ++i) {
        if (labPatterns[i].shape.x == 0.0) {
            diffuseAndShininess += shares[i] * labPatterns[i].diffuse;
            specular += shares[i] * labPatterns[i].specular.rgb;
            reflective += shares[i] * labPatterns[i].reflective.rgb;
        } else {
            vec3 p = (labPatterns[i].patternFromWorld * vec4(position, 1.0)).xyz;
            float second = labPatternMix(labPatterns[i].shape, p);
            int first = int(labPatterns[i].specular.w);
            shares[first] = shares[i] * (1.0 - second);
            shares[first + 1] = shares[i] * second;
        }
    }
}

#endif
#endif
