#version 330 core
#extension GL_GOOGLE_include_directive : require
#include "../lib/inputs.glsl"

out vec3 direction;

void main() {
    vec2 corner = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0);
    vec2 aside = corner / vec2(labClipFromEye[0][0], labClipFromEye[1][1]);
    direction = vec3(aside, -1.0) * mat3(labEyeFromWorld);
    gl_Position = vec4(corner, 0.0, 1.0);
}
