#version 330 core
#extension GL_GOOGLE_include_directive : require
#include "../lib/fresnel.glsl"
#include "../lib/shade.glsl"

// The highlight times the Fresnel term. Glass (eta 1.5) mirrors 4% of the light head-on, and all
// of it at a grazing angle, so put the light behind the object, or raise eta, to see it.
// @model(fresnel)

uniform int formula = 0; // Fresnel's equations, or Schlick's approximation. @enum(exact, schlick)
uniform int lobe = 0;    // The highlight that it multiplies. @enum(blinn, phong)

out vec4 fragColor;

float specularLobe(vec3 n, vec3 l, vec3 v, float shininess) {
    vec3 h = normalize(l + v);
    float s = labPower(lobe == 0 ? dot(n, h) : dot(reflect(-l, n), v), shininess);
    // The facets that send this light to the eye face H, so the angle that counts is from H.
    float cosine = max(dot(h, v), 0.0);
    float f = formula == 0 ? labFresnel(cosine, labMaterial.eta)
                           : labSchlick(cosine, labMaterial.eta);
    return s * f;
}

void main() {
    LabSurface surface = labSurface();
    fragColor = labOutput(labShade(surface), surface);
}
