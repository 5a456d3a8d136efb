#version 330 core
#extension GL_GOOGLE_include_directive : require
#include "../lib/vertex.glsl"

void main() {
    labEmitVertex(labPosition, labNormal);
}
