#version 150
in vec3 fN, fE, fL;
uniform vec4 AmbientProduct, DiffuseProduct, SpecularProduct;
uniform float Shininess;
out vec4 fColor;
void main() {
    vec3 N = normalize(fN), L = normalize(fL), H = normalize(L + normalize(fE));
    float Ks = dot(L, N) < 0.0 ? 0.0 : pow(max(dot(N, H), 0.0), Shininess);
    fColor = AmbientProduct + max(dot(L, N), 0.0) * DiffuseProduct + Ks * SpecularProduct;
}
