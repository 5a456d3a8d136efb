#version 330 core
layout (location = 3) in vec3 aPos;
layout (location = 0) in vec3 aNormal;
layout (std140) uniform Matrices { mat4 projection; mat4 view; };
uniform mat4 model;
out VS_OUT { vec3 FragPos; vec3 Normal; } vs_out;
void main() {
    vs_out.FragPos = vec3(model * vec4(aPos, 1.0));
    vs_out.Normal = normalize(mat3(transpose(inverse(model))) * aNormal);
    gl_Position = projection * view * vec4(vs_out.FragPos, 1.0);
}
