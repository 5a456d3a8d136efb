#version 330 core
#extension GL_GOOGLE_include_directive : require
#include "../lib/vertex.glsl"

void main() {
    labEmitVertex(vec3(labPosition.xy, 0.0), vec3(0.0, 0.0, 1.0));
    labKeepLayersApart();
}
