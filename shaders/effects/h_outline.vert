#version 330 core
#extension GL_GOOGLE_include_directive : require
#include "../lib/attributes.glsl"

uniform float outline = 0.006; // Its width, as a share of the picture's height. @range(0, 0.03)

void main() {
    vec4 world = labWorldFromObject * vec4(labPosition, 1.0);
    // The height of the view at this vertex, so that the line is as wide near as far.
    float viewHeight = 2.0 * (labClipFromWorld * world).w / labClipFromEye[1][1];
    // Welded normals keep the hull in one piece where the mesh has sharp edges.
    vec3 outwards = normalize(labNormalMatrix * labWeldedNormal);
    gl_Position = labClipFromWorld * (world + vec4(outwards * outline * viewHeight, 0.0));
}
