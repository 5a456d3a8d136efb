// What the lab tells every shader. Matrices are named by the spaces that they go between.
#ifndef LAB_INPUTS_GLSL
#define LAB_INPUTS_GLSL

// The lab compiles the library for what a scene uses, and defines these itself.
#ifndef LAB_LIGHT_COUNT
#define LAB_LIGHT_COUNT -1
#define LAB_LOCAL_LIGHTS -1
#define LAB_SPOT_LIGHTS -1
#define LAB_SHADOW_COUNT 8
#define LAB_PATTERN_SIZE 15
#define LAB_VIEW 0
#define LAB_TEXTURE 1
#define LAB_VERTEX_COLOR 1
#define LAB_REFLECTION 1
#endif

uniform mat4 labWorldFromObject;
uniform mat4 labEyeFromWorld;
uniform mat4 labClipFromEye;
uniform mat4 labClipFromWorld;
uniform mat3 labNormalMatrix; // Takes normals from object space to world space.

uniform vec4 labCamera; // A position with w = 1; in an orthographic view, a direction with w = 0.
uniform float labTime;
uniform vec2 labResolution;
uniform vec2 labMouse;
uniform vec3 labAmbientLight;

struct LabMaterial {
    vec3 emission;
    vec3 ambient;
    vec3 diffuse;
    vec3 specular;
    vec3 reflective;
    float shininess;
    float eta;
    float opacity;
    float metallic;
    float roughness;
    float textureScale;
};
uniform LabMaterial labMaterial;

// V: from a point in world space towards the eye.
vec3 labToEye(vec3 position) {
    return normalize(labCamera.xyz - position * labCamera.w);
}

#endif
