#version 330 core
#include "lab/vertex.glsl"

uniform float swell = 0.05; // @range(0, 0.3)

void main() {
    float ripple = sin(10.0 * labPosition.y + 3.0 * labTime);
    labEmitVertex(labPosition + labWeldedNormal * swell * ripple, labNormal);
}
