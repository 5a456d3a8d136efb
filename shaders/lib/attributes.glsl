// What a vertex shader reads of the mesh, in object space.
#ifndef LAB_ATTRIBUTES_GLSL
#define LAB_ATTRIBUTES_GLSL
#include "inputs.glsl"

in vec3 labPosition;
in vec3 labNormal;
in vec3 labWeldedNormal; // The same for all vertices at one place, even across a sharp edge.
in vec2 labTexcoord;
in vec3 labColor;
in vec4 labTangent; // Along +u. cross(normal, tangent) * w is along +v.

vec4 labTangentInWorld() {
    mat3 worldFromObject = mat3(labWorldFromObject);
    return vec4(worldFromObject * labTangent.xyz,
                determinant(worldFromObject) < 0.0 ? -labTangent.w : labTangent.w);
}

#endif
