#version 410
layout (location = 0) in vec3 Position;
layout (location = 1) in vec3 Normal;
const int Count = 3;
uniform struct LightInfo { vec4 Position; vec3 La; vec3 L; } lights[Count];
uniform struct MaterialInfo { vec3 Ka, Kd, Ks; float Shininess; } Material;
layout (location = 0) out vec4 FragColor;
void main() {
    vec3 n = normalize(Normal), color = vec3(0.0);
    for (int i = 0; i < Count; i++) {
        vec3 s = normalize(lights[i].Position.xyz - Position), h = normalize(s + normalize(-Position));
        color += lights[i].La * Material.Ka;
        if (dot(s, n) > 0.0)
            color += lights[i].L * (Material.Kd * dot(s, n) + Material.Ks * pow(max(dot(h, n), 0.0), Material.Shininess));
    }
    FragColor = vec4(color, 1.0);
}
