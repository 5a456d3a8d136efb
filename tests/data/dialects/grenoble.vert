#version 410
uniform mat4 matrix;
uniform mat4 perspective;
uniform mat3 normalMatrix;
uniform bool noColor;
uniform vec3 lightPosition;
in vec4 vertex;
in vec4 normal;
in vec4 color;
out vec4 eyeVector, lightVector, vertColor, vertNormal;
void main(void) {
    vec4 p = matrix * vertex;
    vertColor = noColor ? vec4(0.6, 0.4, 0.2, 1.0) : color;
    vertNormal = vec4(normalize(normalMatrix * normal.xyz), normal.w);
    eyeVector = vec4(-p.xyz, 0.0);
    lightVector = vec4(lightPosition - p.xyz, 0.0);
    gl_Position = perspective * p;
}
