#version 330 core
#extension GL_GOOGLE_include_directive : require
#include "../lib/attributes.glsl"

out vec4 tip;

void main() {
    vec4 world = labWorldFromObject * vec4(labPosition, 1.0);
    gl_Position = labClipFromWorld * world;
    float viewHeight = 2.0 * gl_Position.w / labClipFromEye[1][1];
    vec3 line = normalize(labNormalMatrix * labNormal) * 0.025 * viewHeight;
    tip = labClipFromWorld * (world + vec4(line, 0.0));
}
