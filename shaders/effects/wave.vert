#version 330 core
#extension GL_GOOGLE_include_directive : require
#include "../lib/vertex.glsl"

#include "h_wave.glsl"

void main() {
    float z = amplitude * sin(wavePhase(labPosition.x));
    labEmitVertex(vec3(labPosition.xy, z), vec3(0.0, 0.0, 1.0));
    labKeepLayersApart();
}
