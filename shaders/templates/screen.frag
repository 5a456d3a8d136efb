// Fills the whole picture, as on Shadertoy.

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 p = (2.0 * fragCoord - iResolution.xy) / iResolution.y;
    float rings = 0.5 + 0.5 * sin(12.0 * length(p) - 2.0 * iTime);
    fragColor = vec4(mix(vec3(0.1, 0.12, 0.2), vec3(0.95, 0.5, 0.25), rings), 1.0);
}
