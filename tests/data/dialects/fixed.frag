varying vec3 normal, smooth;
float round(float x) { return x; }
void main() {
    vec3 n = normalize(normal);
    vec3 l = normalize(gl_LightSource[0].position.xyz - smooth * gl_LightSource[0].position.w);
    vec4 sum = gl_FrontMaterial.ambient * gl_LightModel.ambient;
    if (dot(n, l) > 0.0 && gl_TexCoord[0].s >= 0.0) {
        sum += gl_Color * gl_LightSource[0].diffuse * round(dot(n, l));
        sum += gl_FrontLightProduct[0].specular * pow(max(dot(n, normalize(l - normalize(smooth))), 0.0), gl_FrontMaterial.shininess);
    }
    gl_FragData[0] = sum;
}
