precision highp float;
varying vec3 vNormal;
varying vec3 vPosition;
void main() {
    vec3 normal = normalize(vNormal);
    vec3 l = normalize((viewMatrix * vec4(2.0, 3.0, 4.0, 1.0)).xyz - vPosition);
    vec3 v = normalize((viewMatrix * vec4(cameraPosition, 1.0)).xyz - vPosition);
    float s = dot(normal, l) > 0.0 ? pow(max(dot(normal, normalize(l + v)), 0.0), 20.0) : 0.0;
    gl_FragColor = vec4(vec3(0.6, 0.4, 0.2) * (0.1 + max(dot(normal, l), 0.0)) + 0.5 * s, 1.0);
}
