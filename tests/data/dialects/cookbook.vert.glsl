#version 410
layout (location = 0) in vec3 VertexPosition;
layout (location = 1) in vec3 VertexNormal;
layout (location = 0) out vec3 Position;
layout (location = 1) out vec3 Normal;
uniform mat4 ModelViewMatrix, MVP;
uniform mat3 NormalMatrix;
void main() {
    Normal = normalize(NormalMatrix * VertexNormal);
    Position = (ModelViewMatrix * vec4(VertexPosition, 1.0)).xyz;
    gl_Position = MVP * vec4(VertexPosition, 1.0);
}
