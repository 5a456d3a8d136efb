// For a vertex shader that feeds a fragment shader written with lighting.glsl.
#ifndef LAB_VERTEX_GLSL
#define LAB_VERTEX_GLSL
#include "attributes.glsl"

out vec3 labWorldPosition;
out vec3 labObjectPosition;
centroid out vec3 labSurfaceNormal; // Or anti-aliasing takes it from beyond a thin triangle.
out vec4 labSurfaceTangent;
out vec2 labUv;
out vec3 labVertexColor;

// Places the vertex. Both arguments are in object space.
void labEmitVertex(vec3 position, vec3 normal) {
    vec4 world = labWorldFromObject * vec4(position, 1.0);
    labWorldPosition = world.xyz;
    labObjectPosition = position;
    labSurfaceNormal = normalize(labNormalMatrix * normal);
    labSurfaceTangent = labTangentInWorld();
    labUv = labTexcoord * labMaterial.textureScale;
    labVertexColor = labColor;
    gl_Position = labClipFromWorld * world;
}

// Call after labEmitVertex() in a shader that presses the mesh into one sheet. Layers at the same
// depth would fight, so each is pushed back along its line of sight, the more the farther back it
// used to be. Nothing moves in the picture.
void labKeepLayersApart() {
    vec3 toEye = labToEye(labWorldPosition);
    vec3 front = labWorldFromObject[2].xyz;
    float side = dot(labNormalMatrix[2], toEye) < 0.0 ? -1.0 : 1.0;
    float behind = 1.25 - side * labPosition.z / max(1.0, abs(labPosition.z));
    vec3 pushed = labWorldPosition - toEye * behind * 0.08 * length(front);
    vec4 clip = labClipFromWorld * vec4(pushed, 1.0);
    gl_Position.z = clip.z / clip.w * gl_Position.w;
}

#endif
