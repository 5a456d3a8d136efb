#version 330 core
#extension GL_GOOGLE_include_directive : require
#include "../lib/lighting.glsl"

// Physically based shading: GGX microfacets, with the material's metallic and roughness, lit by
// the lights and the environment map. It works in linear light, and tone maps at the end.

uniform float exposure = 1.0;    // Multiplies all light. @range(0.1, 10) @log
uniform float environment = 1.0; // Strength of the environment's light. @range(0, 4)

out vec4 fragColor;

const float pi = 3.14159265;

// D: how many facets face H (Trowbridge and Reitz, 1975).
float distribution(float nDotH, float alphaSquared) {
    float d = nDotH * nDotH * (alphaSquared - 1.0) + 1.0;
    return alphaSquared / (pi * d * d);
}

// G / (4 N.L N.V): how many of them no other facet hides (Smith, with Heitz's heights, 2014).
float visibility(float nDotL, float nDotV, float alphaSquared) {
    return 0.5 / (nDotL * sqrt(nDotV * nDotV * (1.0 - alphaSquared) + alphaSquared) +
                  nDotV * sqrt(nDotL * nDotL * (1.0 - alphaSquared) + alphaSquared));
}

// The share of an even environment that the facets mirror, by Karis's fit (2014). Light that
// bounces between facets is put back (Fdez-Aguera, 2019), so that a white surface loses none.
vec3 mirroredShare(vec3 headOn, float roughness, float nDotV) {
    vec4 r = roughness * vec4(-1.0, -0.0275, -0.572, 0.022) + vec4(1.0, 0.0425, 1.04, -0.04);
    vec2 fit = vec2(-1.04, 1.04) * (min(r.x * r.x, exp2(-9.28 * nDotV)) * r.x + r.y) + r.zw;
    vec3 once = headOn * fit.x + fit.y;
    vec3 again = (1.0 - fit.x - fit.y) * (headOn + (1.0 - headOn) / 21.0);
    return once / (1.0 - again);
}

void main() {
    LabSurface surface = labSurface();
    vec3 n = surface.normal;
    vec3 v = labToEye(surface.position);
    float nDotV = max(dot(n, v), 1e-4);
    float roughness = max(labMaterial.roughness, 0.045); // A point light needs some width to show.
    float alphaSquared = pow(roughness, 4.0);

    // A metal mirrors in its own colour and has no diffuse part; anything else mirrors by its eta.
    vec3 albedo = pow(max(surface.base, 0.0), vec3(2.2));
    float dielectric = (labMaterial.eta - 1.0) / (labMaterial.eta + 1.0);
    vec3 headOn = mix(vec3(dielectric * dielectric), albedo, labMaterial.metallic);
    vec3 mirrored = mirroredShare(headOn, roughness, nDotV);
    vec3 diffuse = albedo * (1.0 - labMaterial.metallic) * (1.0 - mirrored);

    vec3 radiance = labMaterial.emission +
                    environment * (diffuse * labEnvironmentLight(n, 1.0) +
                                   mirrored * labEnvironmentLight(reflect(-v, n), roughness));
    for (int i = 0; i < labLightCount; ++i) {
        LabIncoming light = labIncoming(i, surface.position, n);
        float nDotL = dot(n, light.direction);
        if (nDotL > 0.0) {
            vec3 h = normalize(light.direction + v);
            vec3 f = headOn + (1.0 - headOn) * pow(max(1.0 - dot(h, v), 0.0), 5.0);
            vec3 specular = f * distribution(dot(n, h), alphaSquared) *
                            visibility(nDotL, nDotV, alphaSquared);
            // Times pi, so that a light is as bright here as in the classic models.
            radiance += light.color * nDotL * (diffuse + pi * specular);
        }
    }
    vec3 shown = pow(1.0 - exp(-exposure * max(radiance, 0.0)), vec3(1.0 / 2.2));
    fragColor = labOutput(shown, surface);
}
