#version 330 core

// Both stages in full, with no library, in LearnOpenGL's names.

in vec3 FragPos;
in vec3 Normal;
uniform vec3 lightPos, lightColor, objectColor;
out vec4 FragColor;

void main() {
    vec3 n = normalize(Normal);
    vec3 l = normalize(lightPos - FragPos);
    FragColor = vec4(objectColor * (0.15 + lightColor * max(dot(n, l), 0.0)), 1.0);
}
