#pragma once

#include "trace/surfaces.h"
#include "trace/tracer.h"

namespace shaderlab {

/// Whitted's ray tracing, a packet at a time.
class Integrator {
public:
    using Colors = std::array<glm::vec4, packetSize>;

    Integrator(const Frame& frame, Assets& assets, const TraceOptions& options, Progress& progress);

    /// What camera rays see. Alpha is the share that objects cover; the backdrop is not included.
    Colors cameraRays(const RayPacket& packet) const;
    /// What is behind everything, in a direction.
    glm::vec3 backdrop(const glm::vec3& direction) const;

private:
    /// Rays, and how much each counts towards the colour of its lane.
    struct Paths {
        RayPacket packet;
        std::array<glm::vec3, packetSize> weight;
        int bounce;
        int layer; // Surfaces passed straight through.

        /// Leaves the lanes unset: most paths never get a ray.
        explicit Paths(int bounces, int layers = 0) : bounce(bounces), layer(layers) {}
    };
    /// The points of one packet that take light.
    struct Lit {
        unsigned lanes = 0;
        std::array<SurfacePoint, packetSize> points;
        std::array<glm::vec3, packetSize> weight;
        std::array<const TraceModel*, packetSize> models;
    };

    void follow(const Paths& paths, Colors& colors) const;
    glm::vec3 unlitColor(const SurfacePoint& point, const Ray& ray, const Hit& hit) const;
    glm::vec3 scatter(const SurfacePoint& point, const Ray& ray, const TraceModel& model, int lane,
                      const glm::vec3& weight, Paths& reflected, Paths& refracted) const;
    void addLights(const Lit& lit, const RayPacket& rays, Colors& colors) const;
    void castShadows(RayPacket rays, std::array<glm::vec3, packetSize>& light) const;
    float epsilonAt(const glm::vec3& position) const;

    const Frame& frame_;
    const TraceOptions& options_;
    Progress& progress_;
    Intersector intersector_;
    Surfaces surfaces_;
    SharedImage environment_; // What reflections see, if not the background colour.
    glm::vec2 depthRange_;
    float epsilon_;
    bool tintsShadows_;
};

} // namespace shaderlab
