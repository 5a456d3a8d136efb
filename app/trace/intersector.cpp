#include "trace/intersector.h"

#include <embree_api.h>

namespace shaderlab {
namespace {

struct ExactShape {
    glm::dmat4 objectFromWorld{1};
    Bounds bounds;
    unsigned item = 0;
};

/// In double precision and in the unit sphere's own space, where distances are still the world's.
float hitSphere(const ExactShape& sphere, const glm::dvec3& origin, const glm::dvec3& direction,
                double from, double to) {
    const glm::dvec3 o = sphere.objectFromWorld * glm::dvec4(origin, 1);
    const glm::dvec3 d = sphere.objectFromWorld * glm::dvec4(direction, 0);
    const double closest = -glm::dot(o, d) / glm::dot(d, d);
    const glm::dvec3 passing = o + d * closest;
    const double half =
        std::sqrt((1 - glm::dot(passing, passing)) / glm::dot(d, d)); // NaN for a miss.
    const double t = closest - half >= from ? closest - half : closest + half;
    return t >= from && t < to ? static_cast<float>(t) : noHit;
}

float hitPlane(const ExactShape& plane, const Ray& ray, double from, double to) {
    const double height = (plane.objectFromWorld * glm::dvec4(ray.origin, 1)).y;
    const double t = -height / (plane.objectFromWorld * glm::dvec4(ray.direction, 0)).y;
    return t >= from && t < to && std::abs(t) < 1e12 ? static_cast<float>(t) : noHit;
}

template <typename Arguments, typename OnHit>
void testSphere(const Arguments& arguments, RTCRayN* rays, OnHit onHit) {
    const auto& sphere = *static_cast<const ExactShape*>(arguments.geometryUserPtr);
    const unsigned n = arguments.N;
    for (unsigned i = 0; i < n; ++i) {
        if (arguments.valid[i] != 0) {
            const float t = hitSphere(
                sphere,
                {RTCRayN_org_x(rays, n, i), RTCRayN_org_y(rays, n, i), RTCRayN_org_z(rays, n, i)},
                {RTCRayN_dir_x(rays, n, i), RTCRayN_dir_y(rays, n, i), RTCRayN_dir_z(rays, n, i)},
                RTCRayN_tnear(rays, n, i), RTCRayN_tfar(rays, n, i));
            if (t != noHit) {
                onHit(i, t, sphere.item);
            }
        }
    }
}

RTCGeometry sphereGeometry(RTCDevice device, ExactShape& sphere) {
    RTCGeometry geometry = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_USER);
    rtcSetGeometryUserPrimitiveCount(geometry, 1);
    rtcSetGeometryUserData(geometry, &sphere);
    const auto bounds = [](const RTCBoundsFunctionArguments* arguments) {
        const Bounds& box = static_cast<const ExactShape*>(arguments->geometryUserPtr)->bounds;
        *arguments->bounds_o = {box.min.x, box.min.y, box.min.z, 0,
                                box.max.x, box.max.y, box.max.z, 0};
    };
    rtcSetGeometryBoundsFunction(geometry, bounds, nullptr);
    rtcSetGeometryIntersectFunction(geometry, [](const RTCIntersectFunctionNArguments* arguments) {
        const unsigned n = arguments->N;
        RTCRayN* rays = RTCRayHitN_RayN(arguments->rayhit, n);
        RTCHitN* hits = RTCRayHitN_HitN(arguments->rayhit, n);
        testSphere(*arguments, rays, [&](unsigned i, float t, unsigned item) {
            RTCRayN_tfar(rays, n, i) = t;
            RTCHitN_geomID(hits, n, i) = item;
            RTCHitN_instID(hits, n, i, 0) = RTC_INVALID_GEOMETRY_ID;
        });
    });
    rtcSetGeometryOccludedFunction(geometry, [](const RTCOccludedFunctionNArguments* arguments) {
        testSphere(*arguments, arguments->ray, [&](unsigned i, float, unsigned) {
            RTCRayN_tfar(arguments->ray, arguments->N, i) = -noHit;
        });
    });
    return geometry;
}

RTCGeometry triangleGeometry(RTCDevice device, const DrawItem& item, const glm::mat4& transform) {
    const Mesh& mesh = *item.mesh;
    const bool isWhole = item.part.count == mesh.indices.size();
    RTCGeometry geometry = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
    // A part of a mesh takes its own corners, or a thousand parts would each copy every vertex.
    const std::size_t count = isWhole ? mesh.positions.size() : item.part.count;
    auto* vertices = static_cast<glm::vec3*>(rtcSetNewGeometryBuffer(
        geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, sizeof(glm::vec3), count));
    auto* indices = static_cast<Index*>(rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0,
                                                                RTC_FORMAT_UINT3, 3 * sizeof(Index),
                                                                item.part.count / 3));
    if (vertices == nullptr || indices == nullptr) {
        rtcReleaseGeometry(geometry);
        throw std::bad_alloc();
    }
    for (std::size_t i = 0; i < count; ++i) {
        vertices[i] = transform *
                      glm::vec4(mesh.positions[isWhole ? i : mesh.indices[item.part.first + i]], 1);
    }
    for (Index i = 0; i < item.part.count; ++i) {
        indices[i] = isWhole ? mesh.indices[i] : i;
    }
    return geometry;
}

} // namespace

struct Intersector::State {
    using OwnedScene = std::unique_ptr<RTCSceneTy, decltype(&rtcReleaseScene)>;

    std::unique_ptr<RTCDeviceTy, decltype(&rtcReleaseDevice)> device{rtcNewDevice(nullptr),
                                                                     rtcReleaseDevice};
    std::vector<ExactShape> shapes; // By item.
    std::vector<const ExactShape*> planes;
    std::vector<const ExactShape*> castingPlanes;
    std::map<std::pair<const Mesh*, Index>, OwnedScene> instanced;
    OwnedScene all{nullptr, rtcReleaseScene};
    OwnedScene casters{nullptr, rtcReleaseScene}; // Only where that is not all.
    Bounds bounds;
    RTCBuildQuality quality = RTC_BUILD_QUALITY_MEDIUM;

    OwnedScene newScene() const {
        OwnedScene scene(rtcNewScene(device.get()), rtcReleaseScene);
        rtcSetSceneBuildQuality(scene.get(), quality);
        rtcSetSceneFlags(scene.get(), RTC_SCENE_FLAG_ROBUST); // No ray slips between triangles.
        return scene;
    }

    void attach(RTCScene scene, RTCGeometry geometry, unsigned id) const {
        rtcSetGeometryBuildQuality(geometry, quality);
        rtcCommitGeometry(geometry);
        rtcAttachGeometryByID(scene, geometry, id);
    }

    RTCGeometry instanceOf(const DrawItem& item) {
        auto found = instanced.find({item.mesh.get(), item.part.first});
        if (found == instanced.end()) {
            found =
                instanced.emplace(std::pair(item.mesh.get(), item.part.first), newScene()).first;
            RTCGeometry triangles = triangleGeometry(device.get(), item, glm::mat4(1));
            attach(found->second.get(), triangles, 0);
            rtcReleaseGeometry(triangles);
            rtcCommitScene(found->second.get());
        }
        RTCGeometry instance = rtcNewGeometry(device.get(), RTC_GEOMETRY_TYPE_INSTANCE);
        rtcSetGeometryInstancedScene(instance, found->second.get());
        rtcSetGeometryTransform(instance, 0, RTC_FORMAT_FLOAT4X4_COLUMN_MAJOR,
                                &item.worldFromObject[0].x);
        return instance;
    }

    RTCScene sceneFor(bool shadows) const { return shadows && casters ? casters.get() : all.get(); }

    /// Embree cannot start before a ray's origin, so the origin moves back instead, by `shift`.
    void load(const RayPacket& packet, RTCRay8& rays, std::array<int, packetSize>& valid,
              std::array<float, packetSize>& shift) const {
        for (int i = 0; i < packetSize; ++i) {
            const Ray ray = packet.has(i) ? packet.rays[i] : Ray{{0, 0, 0}, {0, 0, 1}};
            const bool fromBehind = packet.has(i) && packet.from[i] < 0;
            shift[i] = fromBehind ? std::max(packet.from[i],
                                             glm::dot(bounds.centre() - ray.origin, ray.direction) -
                                                 1.01F * bounds.radius())
                                  : 0;
            const glm::vec3 origin = ray.origin + ray.direction * shift[i];
            valid[i] =
                packet.has(i) &&
                        glm::dot(origin, origin) + glm::dot(ray.direction, ray.direction) < 1e36F
                    ? -1
                    : 0;
            rays.org_x[i] = origin.x;
            rays.org_y[i] = origin.y;
            rays.org_z[i] = origin.z;
            rays.dir_x[i] = ray.direction.x;
            rays.dir_y[i] = ray.direction.y;
            rays.dir_z[i] = ray.direction.z;
            rays.tnear[i] = packet.has(i) && !fromBehind ? packet.from[i] : 0;
            rays.tfar[i] = packet.has(i) ? packet.to[i] - shift[i] : -noHit;
            rays.time[i] = 0;
            rays.mask[i] = ~0U;
            rays.flags[i] = 0;
        }
    }
};

Intersector::Intersector(const Frame& frame, double cameraRays)
    : state_(std::make_unique<State>()) {
    State& state = *state_;
    if (!state.device) {
        throw Error("the ray tracer cannot start: Embree does not support this processor");
    }
    state.bounds = frame.bounds;
    double triangles = 0;
    for (const DrawItem& item : frame.items) {
        triangles += item.shape == Shape::Mesh ? item.part.count / 3.0 : 1;
    }
    // A better hierarchy takes longer to build than a few rays for each triangle gain from it.
    state.quality = cameraRays < 50 * triangles ? RTC_BUILD_QUALITY_LOW : RTC_BUILD_QUALITY_MEDIUM;
    state.all = state.newScene();
    if (!std::ranges::all_of(frame.items, &DrawItem::castsShadow)) {
        state.casters = state.newScene();
    }
    std::map<std::pair<const Mesh*, Index>, int> uses;
    for (const DrawItem& item : frame.items) {
        ++uses[{item.mesh.get(), item.part.first}];
    }
    state.shapes.resize(frame.items.size());
    for (unsigned index = 0; index < frame.items.size(); ++index) {
        const DrawItem& item = frame.items[index];
        const bool isInvertible =
            std::abs(glm::determinant(glm::dmat4(item.worldFromObject))) > 1e-30;
        ExactShape& shape = state.shapes[index] = {
            glm::inverse(glm::dmat4(item.worldFromObject)),
            Bounds{glm::vec3(-1.001F), glm::vec3(1.001F)}.transformed(item.worldFromObject), index};
        if (item.shape == Shape::Plane) {
            state.planes.push_back(&shape);
            if (item.castsShadow) {
                state.castingPlanes.push_back(&shape);
            }
        } else if (item.part.count > 0) {
            const bool isWorthSharing = isInvertible && item.part.count > 100 &&
                                        uses[{item.mesh.get(), item.part.first}] > 1;
            RTCGeometry geometry =
                item.shape == Shape::Sphere ? sphereGeometry(state.device.get(), shape)
                : isWorthSharing            ? state.instanceOf(item)
                                 : triangleGeometry(state.device.get(), item, item.worldFromObject);
            state.attach(state.all.get(), geometry, index);
            if (state.casters && item.castsShadow) {
                rtcAttachGeometryByID(state.casters.get(), geometry, index);
            }
            rtcReleaseGeometry(geometry);
        }
    }
    rtcCommitScene(state.all.get());
    if (state.casters) {
        rtcCommitScene(state.casters.get());
    }
    if (rtcGetDeviceError(state.device.get()) == RTC_ERROR_OUT_OF_MEMORY) {
        throw std::bad_alloc();
    }
}

Intersector::~Intersector() = default;

Hits Intersector::nearest(const RayPacket& packet, Purpose purpose) const {
    RTCRayHit8 query;
    alignas(32) std::array<int, packetSize> valid{};
    std::array<float, packetSize> shift{};
    state_->load(packet, query.ray, valid, shift);
    std::ranges::fill(query.hit.geomID, RTC_INVALID_GEOMETRY_ID);
    std::ranges::fill(query.hit.instID[0], RTC_INVALID_GEOMETRY_ID);
    intersectPacket(valid.data(), state_->sceneFor(purpose == Purpose::Shadow), &query,
                    purpose == Purpose::Camera);
    Hits hits;
    for (int i = 0; i < packetSize; ++i) {
        if (!packet.has(i)) {
            continue;
        }
        if (query.hit.geomID[i] != RTC_INVALID_GEOMETRY_ID) {
            const unsigned item = query.hit.instID[0][i] != RTC_INVALID_GEOMETRY_ID
                                      ? query.hit.instID[0][i]
                                      : query.hit.geomID[i];
            hits[i] = {query.ray.tfar[i] + shift[i],
                       static_cast<int>(item),
                       query.hit.primID[i],
                       {query.hit.u[i], query.hit.v[i]}};
        }
        for (const ExactShape* plane :
             purpose == Purpose::Shadow ? state_->castingPlanes : state_->planes) {
            if (const float t = hitPlane(*plane, packet.rays[i], packet.from[i],
                                         std::min(hits[i].distance, packet.to[i]));
                t != noHit) {
                hits[i] = {t, static_cast<int>(plane->item)};
            }
        }
    }
    return hits;
}

unsigned Intersector::blocked(const RayPacket& packet) const {
    RTCRay8 rays;
    alignas(32) std::array<int, packetSize> valid{};
    std::array<float, packetSize> shift{};
    state_->load(packet, rays, valid, shift);
    occludePacket(valid.data(), state_->sceneFor(true), &rays);
    unsigned lanes = 0;
    for (int i = 0; i < packetSize; ++i) {
        const auto isInTheWay = [&](const ExactShape* plane) {
            return hitPlane(*plane, packet.rays[i], packet.from[i], packet.to[i]) != noHit;
        };
        lanes |= packet.has(i) && (rays.tfar[i] < 0 ||
                                   std::ranges::any_of(state_->castingPlanes, isInTheWay))
                     ? 1U << i
                     : 0;
    }
    return lanes;
}

const glm::dmat4& Intersector::objectFromWorld(int item) const {
    return state_->shapes[item].objectFromWorld;
}

} // namespace shaderlab
