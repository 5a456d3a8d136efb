// The twin of shaders/lib: each is the other's oracle, and tests hold both to closed forms.
#pragma once

#include "world/frame.h"

namespace shaderlab {

/// What the tracer does in place of a shader, which it cannot run.
struct TraceModel {
    enum class Kind { BlinnPhong, Phong, Fresnel, Flat, Bump, Normals, Glass };

    Kind kind = Kind::BlinnPhong;
    bool schlick = false;   // For Fresnel,
    bool phongLobe = false; // and its lobe.
    float strength = 1;     // For Bump.
};

/// In the order of TraceModel::Kind.
const Names& traceModelNames();

struct Incoming {
    glm::vec3 direction; // Towards the light.
    glm::vec3 color;     // After attenuation and cone.
    float distance;
};

Incoming incoming(const FrameLight& light, const glm::vec3& position);

/// Unpolarised, for a dielectric of relative index `eta`.
float fresnel(float cosine, float eta);
float schlick(float cosine, float eta);
float specularLobe(const TraceModel& model, const glm::vec3& n, const glm::vec3& l,
                   const glm::vec3& v, float shininess, float eta);

/// A material at one point, with its pattern resolved.
struct Finish {
    glm::vec3 diffuse;
    glm::vec3 specular;
    glm::vec3 reflective;
    glm::vec3 transparent;
    float shininess;
    float eta;
};

Finish finishAt(const Frame& frame, int material, const glm::vec3& position);

} // namespace shaderlab
