#version 330 core
#extension GL_GOOGLE_include_directive : require
#include "../lib/inputs.glsl"

out vec3 axis;

void main() {
    axis = mat3(1.0)[gl_VertexID / 2];
    gl_Position = labClipFromWorld * labWorldFromObject * vec4(axis * float(gl_VertexID % 2), 1.0);
}
