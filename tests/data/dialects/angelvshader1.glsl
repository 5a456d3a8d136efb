#version 150
in vec4 vPosition;
in vec4 vNormal;
out vec3 fN, fE, fL;
uniform mat4 ModelView, Projection;
uniform vec4 LightPosition;
void main() {
    vec3 pos = (ModelView * vPosition).xyz;
    fN = normalize((transpose(inverse(ModelView)) * vNormal).xyz);
    fE = -pos;
    fL = LightPosition.xyz - pos;
    gl_Position = Projection * ModelView * vPosition;
}
