// How much light a smooth surface mirrors. `cosine` is of the angle from the normal, and `eta` is
// the index of refraction beyond the surface over that before it.
#ifndef LAB_FRESNEL_GLSL
#define LAB_FRESNEL_GLSL

// Fresnel's equations for unpolarised light, in Cook and Torrance's form (1982).
float labFresnel(float cosine, float eta) {
    float gSquared = eta * eta + cosine * cosine - 1.0;
    if (gSquared <= 0.0) {
        return 1.0; // Past the critical angle, everything is reflected.
    }
    float g = sqrt(gSquared);
    float a = (g - cosine) / (g + cosine);
    float b = (cosine * (g + cosine) - 1.0) / (cosine * (g - cosine) + 1.0);
    return 0.5 * a * a * (1.0 + b * b);
}

// Schlick (1994): right head-on and at a grazing angle, and close in between.
float labSchlick(float cosine, float eta) {
    float headOn = (eta - 1.0) * (eta - 1.0) / ((eta + 1.0) * (eta + 1.0));
    return headOn + (1.0 - headOn) * pow(max(1.0 - cosine, 0.0), 5.0);
}

#endif
