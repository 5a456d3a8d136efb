#include "trace/integrator.h"

#include "core/limits.h"
#include "world/environment.h"

namespace shaderlab {
namespace {

using Kind = TraceModel::Kind;
constexpr glm::vec3 black(0);

/// The share of a ray that a surface stops, as the preview's blending, stipple and culling have it.
float coverageOf(const DrawItem& item, const Material& material, bool isBack) {
    const DrawState& state = item.state;
    if (isBack ? state.cull == Cull::Back || state.fill == Fill::BackLines
               : state.cull == Cull::Front) {
        return 0;
    }
    return (state.blend == Blend::Off ? 1 : material.opacity) * (state.stipple ? 0.5F : 1);
}

} // namespace

Integrator::Integrator(const Frame& frame, Assets& assets, const TraceOptions& options,
                       Progress& progress)
    : frame_(frame), options_(options), progress_(progress),
      intersector_(frame,
                   static_cast<double>(options.size.x) * options.size.y * options.sampling.count),
      surfaces_(frame, intersector_, options.models, assets), depthRange_(frame.depthRange()),
      // MIT 6.837's value, unless the whole scene is not much larger.
      epsilon_(std::min(0.001F, frame.bounds.radius() * 0.02F)),
      tintsShadows_(frame.trace.transparentShadows && !options.previewOnly &&
                    std::ranges::any_of(frame.materials,
                                        [](const Material& m) { return m.transparent != black; })) {
    const bool hasGlass = std::ranges::any_of(
        options.models, [](const TraceModel& m) { return m.kind == Kind::Glass; });
    if (hasGlass || !frame.settings.environment.empty()) {
        environment_ = assets.image(frame.reflectedEnvironment(), ImageForm::ShownEnvironment);
    }
}

float Integrator::epsilonAt(const glm::vec3& position) const {
    return std::max(epsilon_,
                    4e-6F * std::max({std::abs(position.x), std::abs(position.y),
                                      std::abs(position.z), glm::length(frame_.camera.position)}));
}

glm::vec3 Integrator::backdrop(const glm::vec3& direction) const {
    return environment_ && frame_.showsEnvironment()
               ? glm::vec3(sampleEnvironment(*environment_, direction))
               : frame_.settings.background;
}

Integrator::Colors Integrator::cameraRays(const RayPacket& packet) const {
    Paths paths(0);
    paths.packet = packet;
    paths.weight.fill(glm::vec3(1));
    Colors colors;
    colors.fill(glm::vec4(0));
    follow(paths, colors);
    return colors;
}

void Integrator::follow(const Paths& paths, Colors& colors) const {
    if (paths.packet.lanes == 0 || paths.layer > limits::rayDepth) {
        return;
    }
    if (progress_.cancelled()) { // Deep in glass, one packet can take long.
        throw Cancelled();
    }
    const bool fromCamera = paths.bounce == 0;
    const Hits hits = intersector_.nearest(
        paths.packet, fromCamera ? Intersector::Purpose::Camera : Intersector::Purpose::Secondary);
    if (fromCamera && std::ranges::all_of(hits, [](const Hit& hit) { return hit.item < 0; })) {
        return;
    }
    const ViewMode view = frame_.settings.view;
    Lit lit;
    Paths passed(paths.bounce, paths.layer + 1);
    Paths reflected(paths.bounce + 1);
    Paths refracted(paths.bounce + 1);
    for (int lane = 0; lane < packetSize; ++lane) {
        const Ray& ray = paths.packet.rays[lane];
        const Hit& hit = hits[lane];
        if (hit.item < 0) {
            if (!fromCamera && paths.packet.has(lane)) {
                const glm::vec3 beyond =
                    environment_ ? glm::vec3(sampleEnvironment(*environment_, ray.direction))
                                 : frame_.settings.background;
                colors[lane] += glm::vec4(paths.weight[lane] * beyond, 0);
            }
            continue;
        }
        const DrawItem& item = frame_.items[hit.item];
        const TraceModel& model = options_.models[item.shader];
        const SurfacePoint& point = lit.points[lane] = surfaces_.at(ray, hit);
        const float coverage = coverageOf(item, frame_.materials[item.material], point.isBack);
        if (coverage < 1) {
            passed.packet.set(lane, ray, hit.distance + epsilonAt(point.position));
            passed.weight[lane] = paths.weight[lane] * (1 - coverage);
        }
        const glm::vec3 weight = paths.weight[lane] * coverage;
        colors[lane].a += fromCamera ? weight.x : 0;
        const bool isDiagram = view == ViewMode::Normals || view == ViewMode::Depth;
        if (coverage == 0 || (point.isBack && !frame_.settings.twoSided && !isDiagram)) {
            continue;
        }
        glm::vec3 color = unlitColor(point, ray, hit);
        if (!isDiagram && model.kind != Kind::Normals) {
            color += scatter(point, ray, model, lane, weight, reflected, refracted);
            lit.lanes |= model.kind != Kind::Glass ? 1U << lane : 0;
            lit.weight[lane] = weight;
            lit.models[lane] = &model;
        }
        colors[lane] += glm::vec4(weight * color, 0);
    }
    addLights(lit, paths.packet, colors);
    for (const Paths* next : {&passed, &reflected, &refracted}) {
        follow(*next, colors);
    }
}

glm::vec3 Integrator::unlitColor(const SurfacePoint& point, const Ray& ray, const Hit& hit) const {
    const DrawItem& item = frame_.items[hit.item];
    const Kind kind = options_.models[item.shader].kind;
    if (frame_.settings.view == ViewMode::Depth) {
        return glm::vec3((depthRange_.y - glm::dot(point.position - ray.origin, ray.direction)) /
                         (depthRange_.y - depthRange_.x));
    }
    if (frame_.settings.view == ViewMode::Normals || kind == Kind::Normals) {
        return options_.courseConventions ? glm::abs(point.normal) : point.normal * 0.5F + 0.5F;
    }
    const Material& material = frame_.materials[item.material];
    return kind == Kind::Glass
               ? black
               : material.emission +
                     material.ambient * frame_.settings.ambientLight * point.finish.diffuse;
}

/// Starts the mirrored and the refracted ray. Where those are not traced, returns what the preview
/// shows instead: the environment in their directions.
glm::vec3 Integrator::scatter(const SurfacePoint& point, const Ray& ray, const TraceModel& model,
                              int lane, const glm::vec3& weight, Paths& reflected,
                              Paths& refracted) const {
    glm::vec3 mirroredShare = point.finish.reflective;
    glm::vec3 refractedShare = options_.previewOnly ? black : point.finish.transparent;
    if (model.kind != Kind::Glass && mirroredShare == black && refractedShare == black) {
        return black;
    }
    const float eta =
        point.isBack && !options_.previewOnly ? 1 / point.finish.eta : point.finish.eta;
    if (model.kind == Kind::Glass) {
        mirroredShare =
            glm::vec3(fresnel(std::max(-glm::dot(ray.direction, point.normal), 0.0F), eta));
        refractedShare = 1.0F - mirroredShare;
    }
    glm::vec3 shown = black;
    const auto start = [&](Paths& paths, const glm::vec3& direction, const glm::vec3& share) {
        if (share == black || direction == black) { // Past the critical angle the term is dropped.
            return;
        }
        const bool goesOn = !options_.previewOnly && paths.bounce <= frame_.trace.bounces &&
                            glm::length(weight * share) >= frame_.trace.weight;
        if (goesOn) {
            paths.packet.set(lane, {point.position, glm::normalize(direction)},
                             epsilonAt(point.position));
            paths.weight[lane] = weight * share;
        } else if (environment_ &&
                   (model.kind == Kind::Glass ||
                    (options_.previewOnly && !frame_.settings.environment.empty()))) {
            shown += share * glm::vec3(sampleEnvironment(*environment_, glm::normalize(direction)));
        }
    };
    const float cosine = -glm::dot(ray.direction, point.normal);
    const float k = 1 - (1 - cosine * cosine) / (eta * eta);
    start(reflected, glm::reflect(ray.direction, point.normal), mirroredShare);
    start(refracted,
          k < 0 ? black : ray.direction / eta + point.normal * (cosine / eta - std::sqrt(k)),
          refractedShare);
    return shown;
}

void Integrator::addLights(const Lit& lit, const RayPacket& rays, Colors& colors) const {
    for (std::size_t i = 0; i < frame_.lights.size() && lit.lanes != 0; ++i) {
        const FrameLight& light = frame_.lights[i];
        const bool shadowed = options_.previewOnly ? light.hasShadowMap : light.castsShadow;
        RayPacket toLight;
        std::array<glm::vec3, packetSize> reflected;
        reflected.fill(black);
        for (int lane = 0; lane < packetSize; ++lane) {
            if ((lit.lanes >> lane & 1U) == 0) {
                continue;
            }
            const SurfacePoint& point = lit.points[lane];
            const Incoming in = incoming(light, point.position);
            const float nDotL = glm::dot(point.normal, in.direction);
            if (nDotL > 0 && in.color != black) {
                const Finish& finish = point.finish;
                const float s =
                    specularLobe(*lit.models[lane], point.normal, in.direction,
                                 -rays.rays[lane].direction, finish.shininess, finish.eta);
                reflected[lane] = lit.weight[lane] * in.color *
                                  (finish.diffuse * nDotL +
                                   finish.specular * (frame_.settings.specularFix ? s * nDotL : s));
                if (shadowed) {
                    toLight.set(lane, {point.shadowOrigin, in.direction}, epsilonAt(point.position),
                                in.distance);
                }
            }
        }
        castShadows(toLight, reflected);
        for (int lane = 0; lane < packetSize; ++lane) {
            colors[lane] += glm::vec4(reflected[lane], 0);
        }
    }
}

void Integrator::castShadows(RayPacket rays, std::array<glm::vec3, packetSize>& light) const {
    rays.lanes = rays.lanes != 0 ? intersector_.blocked(rays) : 0;
    std::array<float, packetSize> lastCrossing{};
    for (int crossings = 0; tintsShadows_ && rays.lanes != 0 && crossings < 4 * limits::rayDepth;
         ++crossings) {
        const Hits hits = intersector_.nearest(rays, Intersector::Purpose::Shadow);
        for (int lane = 0; lane < packetSize; ++lane) {
            if (hits[lane].item < 0) {
                rays.lanes &= ~(1U << lane);
                continue;
            }
            const SurfacePoint point = surfaces_.at(rays.rays[lane], hits[lane]);
            if (point.finish.transparent == black) {
                light[lane] = black;
                rays.lanes &= ~(1U << lane);
            } else if (point.isBack) { // Leaving a solid, whose colour is per unit of length.
                light[lane] *= glm::pow(point.finish.transparent,
                                        glm::vec3(hits[lane].distance - lastCrossing[lane]));
            }
            lastCrossing[lane] = hits[lane].distance;
            rays.from[lane] = hits[lane].distance + epsilonAt(point.position);
        }
    }
    for (int lane = 0; lane < packetSize; ++lane) {
        light[lane] = rays.has(lane) ? black : light[lane];
    }
}

} // namespace shaderlab
