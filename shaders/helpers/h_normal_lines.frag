#version 330 core

in float along;
out vec4 fragColor;

void main() {
    fragColor = vec4(mix(vec3(0.1, 0.4, 0.8), vec3(0.6, 0.95, 1.0), along), 1.0);
}
