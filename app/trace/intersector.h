#pragma once

#include "world/frame.h"

#include <array>

namespace shaderlab {

constexpr int packetSize = 8;
constexpr float noHit = std::numeric_limits<float>::infinity();

/// Up to eight rays that are traced together. A lane is in use where its bit is set.
struct RayPacket {
    unsigned lanes = 0;
    std::array<Ray, packetSize> rays;
    std::array<float, packetSize> from;
    std::array<float, packetSize> to;

    bool has(int lane) const { return (lanes >> lane & 1U) != 0; }
    void set(int lane, const Ray& ray, float nearest, float farthest = noHit) {
        lanes |= 1U << lane;
        rays[lane] = ray;
        from[lane] = nearest;
        to[lane] = farthest;
    }
};

struct Hit {
    float distance = noHit;
    int item = -1;
    Index triangle = 0; // Within the item's part.
    glm::vec2 barycentric{0};
};

using Hits = std::array<Hit, packetSize>;

/// Finds where rays meet a frame's items: meshes through Embree, spheres and planes exactly.
class Intersector {
public:
    /// The frame must outlive it.
    Intersector(const Frame& frame, double cameraRays);
    Intersector(const Intersector&) = delete;
    Intersector& operator=(const Intersector&) = delete;
    ~Intersector();

    enum class Purpose { Camera, Secondary, Shadow }; // Shadow rays meet only what casts one.
    /// A ray may start at minus infinity.
    Hits nearest(const RayPacket& packet, Purpose purpose) const;
    /// The lanes in which something that casts a shadow is in the way.
    unsigned blocked(const RayPacket& packet) const;

    const glm::dmat4& objectFromWorld(int item) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace shaderlab
