// All that a fragment shader needs: the surface under this pixel, the lights, and the output.
#ifndef LAB_LIGHTING_GLSL
#define LAB_LIGHTING_GLSL
#include "environment.glsl"
#include "lights.glsl"
#include "pattern.glsl"

in vec3 labWorldPosition;
in vec3 labObjectPosition;
centroid in vec3 labSurfaceNormal; // Interpolated, and so no longer of unit length.
in vec4 labSurfaceTangent;
in vec2 labUv;
in vec3 labVertexColor;

uniform sampler2D labTexture;
uniform sampler2D labNormalMap;
uniform bool labTwoSided;
uniform vec2 labDepthRange;

struct LabSurface {
    vec3 position;
    vec3 normal;   // N: of unit length, on the side that the eye sees.
    vec3 base;     // Diffuse colour x texture x vertex colour.
    vec3 specular;
    float shininess;
    vec3 reflective;
};

LabSurface labSurface() {
    vec3 normal = normalize(labSurfaceNormal);
    LabSurface surface = LabSurface(labWorldPosition, gl_FrontFacing ? normal : -normal,
                                    labMaterial.diffuse, labMaterial.specular,
                                    labMaterial.shininess, labMaterial.reflective);
#if LAB_PATTERN_SIZE > 0
    vec4 mixed;
    labPatternAt(surface.position, mixed, surface.specular, surface.reflective);
    surface.base = mixed.rgb;
    surface.shininess = mixed.a;
#endif
#if LAB_TEXTURE
    surface.base *= texture(labTexture, labUv).rgb;
#endif
#if LAB_VERTEX_COLOR
    surface.base *= labVertexColor;
#endif
    return surface;
}

// What a surface shows without any of the lights.
vec3 labAmbient(LabSurface surface) {
    vec3 color = labMaterial.emission + labMaterial.ambient * labAmbientLight * surface.base;
#if LAB_REFLECTION
    vec3 mirrored = reflect(-labToEye(surface.position), surface.normal);
    color += surface.reflective * labEnvironment(mirrored);
#endif
    return color;
}

// The colour, unless the user has asked to see normals or depth instead.
vec4 labOutput(vec3 color, LabSurface surface) {
#if LAB_VIEW == 1
    return vec4(0.5 * surface.normal + 0.5, 1.0);
#elif LAB_VIEW == 2
    vec3 eye = (labEyeFromWorld * vec4(surface.position, 1.0)).xyz;
    float away = labCamera.w != 0.0 ? length(eye) : -eye.z;
    return vec4(vec3((labDepthRange.y - away) / (labDepthRange.y - labDepthRange.x)), 1.0);
#else
    return vec4(gl_FrontFacing || labTwoSided ? color : vec3(0.0), labMaterial.opacity);
#endif
}

#endif
