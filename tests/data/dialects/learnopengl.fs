#version 330 core
#define NR_POINT_LIGHTS 4
struct Material { sampler2D diffuse; sampler2D specular; float shininess; };
struct DirLight { vec3 direction, ambient, diffuse; };
struct PointLight { vec3 position, ambient, diffuse; float constant, linear, quadratic; };
struct SpotLight { vec3 position, direction, diffuse; float cutOff, outerCutOff; };
uniform Material material;
uniform DirLight dirLight;
uniform PointLight pointLights[NR_POINT_LIGHTS];
uniform SpotLight spotLight;
uniform vec3 viewPos;
in VS_OUT { vec3 FragPos; vec3 Normal; } fs_in;
out vec4 FragColor;
vec3 base = texture(material.diffuse, vec2(0.5)).rgb;
vec3 reflected(vec3 l) {
    vec3 n = normalize(fs_in.Normal), h = normalize(l + normalize(viewPos - fs_in.FragPos));
    float s = pow(max(dot(n, h), 0.0), material.shininess);
    return dot(n, l) > 0.0 ? base * dot(n, l) + texture(material.specular, vec2(0.5)).rgb * s : vec3(0.0);
}
void main() {
    vec3 sum = dirLight.ambient * base + dirLight.diffuse * reflected(normalize(-dirLight.direction));
    for (int i = 0; i < NR_POINT_LIGHTS; i++) {
        vec3 to = pointLights[i].position - fs_in.FragPos;
        float d = length(to);
        sum += pointLights[i].ambient * base + pointLights[i].diffuse * reflected(to / d) /
               (pointLights[i].constant + pointLights[i].linear * d + pointLights[i].quadratic * d * d);
    }
    vec3 l = normalize(spotLight.position - fs_in.FragPos + 1e-9);
    sum += spotLight.diffuse * reflected(l) * smoothstep(spotLight.outerCutOff, spotLight.cutOff, dot(l, -spotLight.direction));
    FragColor = vec4(sum, 1.0);
}
