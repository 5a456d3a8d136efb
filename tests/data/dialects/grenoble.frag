#version 410
uniform float lightIntensity;
uniform bool blinnPhong;
uniform float shininess;
in vec4 eyeVector, lightVector, vertColor, vertNormal;
out vec4 fragColor;
void main(void) {
    vec4 n = normalize(vertNormal), l = normalize(lightVector), v = normalize(eyeVector);
    float lobe = blinnPhong ? dot(n, normalize(l + v)) : dot(reflect(-l, n), v);
    float s = dot(n, l) > 0.0 ? pow(max(lobe, 0.0), shininess) : 0.0;
    fragColor = lightIntensity * (vertColor * (0.1 + max(dot(n, l), 0.0)) + 0.5 * s);
}
