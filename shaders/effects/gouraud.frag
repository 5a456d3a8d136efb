#version 330 core
#extension GL_GOOGLE_include_directive : require
#include "../lib/lighting.glsl"

// Gouraud (1971): Blinn-Phong at each vertex, blended across the triangle. It is cheap, but it
// misses a highlight that falls between vertices. Press [ for fewer of them.

in vec3 diffuseLight[2];
in vec3 specularLight[2];

out vec4 fragColor;

void main() {
    LabSurface surface = labSurface();
    vec3 diffuse = surface.base * (gl_FrontFacing ? diffuseLight[0] : diffuseLight[1]);
    vec3 specular = surface.specular * (gl_FrontFacing ? specularLight[0] : specularLight[1]);
    fragColor = labOutput(labAmbient(surface) + diffuse + specular, surface);
}
