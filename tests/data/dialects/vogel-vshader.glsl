#version 120
attribute vec4 vPosition;
attribute vec3 vNormal;
uniform mat4 modelView, projection;
uniform mat3 normalMatrix;
varying vec3 N, P;
void main() {
    P = (modelView * vPosition).xyz;
    N = normalize(normalMatrix * vNormal);
    gl_Position = projection * modelView * vPosition;
}
