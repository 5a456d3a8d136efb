#version 330 core
#extension GL_GOOGLE_include_directive : require
#include "../lib/blinn_phong.glsl"

// Bump mapping (Blinn, 1978): a texture tilts the normal, and the light does the rest. It uses the
// material's normal map or height map, or a brick wall where it has none.
// @model(bump)

uniform float strength = 1.0; // Multiplies the tilt. @range(0, 4)

out vec4 fragColor;

void main() {
    LabSurface surface = labSurface();
    // The map's red, green and blue lie along the tangent, the bitangent and the normal.
    vec3 n = normalize(labSurfaceNormal);
    vec3 t = normalize(labSurfaceTangent.xyz - n * dot(n, labSurfaceTangent.xyz));
    vec3 b = cross(n, t) * sign(labSurfaceTangent.w);
    vec3 tilted = texture(labNormalMap, labUv).rgb * 2.0 - 1.0;
    tilted.xy *= strength;
    vec3 bumped = normalize(mat3(t, b, n) * tilted);
    surface.normal = gl_FrontFacing ? bumped : -bumped;
    fragColor = labOutput(labShade(surface), surface);
}
