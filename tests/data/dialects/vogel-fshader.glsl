#version 120
struct Material { vec4 emissive, ambient, diffuse, specular; float specularExp; };
struct Light { vec4 position, ambient, diffuse, specular; };
uniform Material material;
uniform Light light;
varying vec3 N, P;
void main() {
    vec3 n = normalize(N);
    vec3 l = normalize(light.position.xyz - P * light.position.w);
    float s = dot(n, l) > 0.0 ? pow(max(dot(n, normalize(l - normalize(P))), 0.0), material.specularExp) : 0.0;
    gl_FragColor = material.emissive + material.ambient * light.ambient +
                   material.diffuse * light.diffuse * max(dot(n, l), 0.0) + material.specular * light.specular * s;
}
