#version 330 core

in vec3 axis;
out vec4 fragColor;

void main() {
    fragColor = vec4(0.3 + 0.7 * axis, 1.0);
}
