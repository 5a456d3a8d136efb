#version 330 core
#extension GL_GOOGLE_include_directive : require
#include "../lib/inputs.glsl"

layout(points) in;
layout(line_strip, max_vertices = 2) out;

in vec3 labWorldPosition[];
centroid in vec3 labSurfaceNormal[];
out float along;

void main() {
    vec4 foot = labClipFromWorld * vec4(labWorldPosition[0], 1.0);
    float viewHeight = 2.0 * foot.w / labClipFromEye[1][1];
    along = 0.0;
    gl_Position = foot;
    EmitVertex();
    along = 1.0;
    gl_Position = foot + labClipFromWorld * vec4(labSurfaceNormal[0] * 0.025 * viewHeight, 0.0);
    EmitVertex();
}
