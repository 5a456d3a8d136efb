#version 330 core

in vec3 aPos;
in vec3 aNormal;
uniform mat4 model, view, projection;
uniform mat3 normalMatrix;
out vec3 FragPos;
out vec3 Normal;

void main() {
    FragPos = vec3(model * vec4(aPos, 1.0));
    Normal = normalMatrix * aNormal;
    gl_Position = projection * view * vec4(FragPos, 1.0);
}
