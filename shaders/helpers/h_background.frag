#version 330 core
#extension GL_GOOGLE_include_directive : require
#include "../lib/environment.glsl"

in vec3 direction;
out vec4 fragColor;

void main() {
    fragColor = vec4(labEnvironment(direction), 1.0);
}
