#version 330 core
#extension GL_GOOGLE_include_directive : require
#include "../lib/lights.glsl"
#include "../lib/vertex.glsl"

// @rigid

// The light that each side of the surface receives: the front in [0], the back in [1].
out vec3 diffuseLight[2];
out vec3 specularLight[2];

void main() {
    labEmitVertex(labPosition, labNormal);
    vec3 n = labSurfaceNormal;
    vec3 v = labToEye(labWorldPosition);
    diffuseLight[0] = diffuseLight[1] = specularLight[0] = specularLight[1] = vec3(0.0);

    for (int i = 0; i < labLightCount; ++i) {
        vec3 towardsLight = labLights[i].position.xyz - labWorldPosition * labLights[i].position.w;
        bool front = dot(n, towardsLight) > 0.0;
        vec3 litSide = front ? n : -n;
        LabIncoming light = labIncoming(i, labWorldPosition, litSide);
        float nDotL = dot(litSide, light.direction);
        vec3 h = normalize(light.direction + v);
        float s = labPower(dot(litSide, h), labMaterial.shininess) * labSpecularFix(nDotL);
        if (front) {
            diffuseLight[0] += light.color * nDotL;
            specularLight[0] += light.color * s;
        } else {
            diffuseLight[1] += light.color * nDotL;
            specularLight[1] += light.color * s;
        }
    }
}
