#version 330 core
#extension GL_GOOGLE_include_directive : require
#include "../lib/lighting.glsl"

// Gooch and others (1998), for technical drawings: from warm to cool instead of from light to
// dark, so that the side away from the light keeps its shape.

uniform vec3 cool = vec3(0.0, 0.0, 0.55); // Facing away from the light. @color
uniform vec3 warm = vec3(0.3, 0.3, 0.0);  // Facing the light. @color
uniform float alpha = 0.25;               // The object's colour in the cool tone. @range(0, 1)
uniform float beta = 0.5;                 // The object's colour in the warm tone. @range(0, 1)

out vec4 fragColor;

void main() {
    LabSurface surface = labSurface();
    vec3 n = surface.normal;
    vec3 v = labToEye(surface.position);
    // One light sets the direction; without any, the eye does.
    vec3 l = labLightCount > 0 ? labIncoming(0, surface.position, n).direction : v;
    float warmth = 0.5 * (1.0 + dot(n, l));
    vec3 color = mix(cool + alpha * surface.base, warm + beta * surface.base, warmth);
    float s = dot(n, l) > 0.0 ? labPower(dot(reflect(-l, n), v), surface.shininess) : 0.0;
    fragColor = labOutput(color + surface.specular * s, surface);
}
