#ifdef GL_ES
precision mediump float;
#endif
uniform vec3 u_camera, u_light, u_lightColor;
uniform float u_lightIntensity;
uniform vec2 u_resolution;
varying vec4 v_position;
#ifdef MODEL_VERTEX_NORMAL
varying vec3 v_normal;
#endif
void main() {
    vec3 n = normalize(MODEL_VERTEX_NORMAL), l = normalize(u_light - v_position.xyz);
    float s = dot(n, l) > 0.0 ? pow(max(dot(n, normalize(l + normalize(u_camera - v_position.xyz))), 0.0), 20.0) : 0.0;
    vec3 base = vec3(0.6, 0.4, 0.2);
    gl_FragColor = vec4(0.1 * base + u_lightColor * u_lightIntensity * (base * max(dot(n, l), 0.0) + 0.5 * s), 1.0);
}
