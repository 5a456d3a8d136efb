#include "trace/surfaces.h"

#include <glm/gtc/constants.hpp>

namespace shaderlab {

Surfaces::Surfaces(const Frame& frame, const Intersector& intersector,
                   const std::vector<TraceModel>& models, Assets& assets)
    : frame_(frame), intersector_(intersector), models_(models), maps_(frame.materials.size()) {
    for (const DrawItem& item : frame.items) {
        normalMatrices_.push_back(normalMatrixOf(item.worldFromObject));
        const Material& material = frame.materials[item.material];
        maps_[item.material].texture = assets.image(material.texture);
        if (models[item.shader].kind == TraceModel::Kind::Bump) {
            maps_[item.material].normals = assets.normalMap(material);
            if (!tangents_.contains(item.mesh.get())) {
                tangents_[item.mesh.get()] = computeTangents(*item.mesh);
            }
        }
    }
}

Surfaces::Local Surfaces::onTriangle(const DrawItem& item, const Hit& hit, bool mapped) const {
    const Mesh& mesh = *item.mesh;
    const Index* corner = &mesh.indices[item.part.first + 3 * hit.triangle];
    const glm::vec3 weights(1 - hit.barycentric.x - hit.barycentric.y, hit.barycentric);
    const auto blend = [&](const auto& values) {
        return values[corner[0]] * weights[0] + values[corner[1]] * weights[1] +
               values[corner[2]] * weights[2];
    };
    const glm::vec3& first = mesh.positions[corner[0]];
    Local local{glm::cross(mesh.positions[corner[1]] - first, mesh.positions[corner[2]] - first),
                blend(mesh.normals)};
    if (mapped) {
        local.uv = blend(mesh.texcoords);
        if (const auto tangents = tangents_.find(&mesh); tangents != tangents_.end()) {
            local.tangent = blend(tangents->second);
        }
    }
    if (!mesh.colors.empty()) {
        local.color = blend(mesh.colors);
    }
    // Shadow rays start from the curved surface that the normals describe, or a smooth mesh would
    // shadow itself facet by facet (Hanika, "Hacking the Shadow Terminator", 2021).
    for (int k = 0; k < 3 && frame_.settings.shadows; ++k) {
        const glm::vec3& normal = mesh.normals[corner[k]];
        local.lift -=
            normal *
            (weights[k] *
             std::min(glm::dot(blend(mesh.positions) - mesh.positions[corner[k]], normal), 0.0F));
    }
    return local;
}

SurfacePoint Surfaces::at(const Ray& ray, const Hit& hit) const {
    const DrawItem& item = frame_.items[hit.item];
    const TraceModel& model = models_[item.shader];
    const Maps& maps = maps_[item.material];
    const bool mapped = maps.texture || maps.normals;
    const glm::vec3 position = ray.origin + ray.direction * hit.distance;
    Local local{{0, 1, 0}, {0, 1, 0}};
    if (item.shape == Shape::Sphere || item.shape == Shape::Plane) { // As their meshes are mapped.
        const glm::vec3 p = intersector_.objectFromWorld(hit.item) * glm::dvec4(position, 1);
        if (item.shape == Shape::Plane) {
            local.uv = glm::vec2(p.x, -p.z) * 0.5F;
        } else {
            local.faceNormal = local.normal = p;
            local.tangent = {p.z, 0, -p.x, 1};
            local.uv = !mapped ? glm::vec2(0)
                               : glm::vec2(std::atan2(-p.z, p.x) / 2 + glm::half_pi<float>(),
                                           std::acos(glm::clamp(-p.y, -1.0F, 1.0F))) /
                                     glm::pi<float>();
        }
    } else {
        local = onTriangle(item, hit, mapped);
    }

    const glm::mat3& normalMatrix = normalMatrices_[hit.item];
    const glm::vec3 face = normalMatrix * local.faceNormal;
    const bool isFlat = model.kind == TraceModel::Kind::Flat;
    SurfacePoint point{
        position, normalizeOr(isFlat ? face : normalMatrix * local.normal, -ray.direction),
        glm::dot(face, ray.direction) > 0, position, finishAt(frame_, item.material, position)};
    const glm::mat3 worldFromObject(item.worldFromObject);
    point.shadowOrigin += point.isBack || isFlat ? glm::vec3(0) : worldFromObject * local.lift;
    const glm::vec2 uv = local.uv * frame_.materials[item.material].textureScale;
    point.finish.diffuse *=
        local.color * (maps.texture ? glm::vec3(maps.texture->sample(uv)) : glm::vec3(1));
    if (maps.normals && model.kind == TraceModel::Kind::Bump) {
        const glm::vec3 n = point.normal;
        const glm::vec3 along = worldFromObject * glm::vec3(local.tangent);
        const glm::vec3 t = normalizeOr(along - n * glm::dot(n, along), anyPerpendicular(n));
        const glm::vec3 b =
            glm::cross(n, t) * glm::sign(local.tangent.w * glm::determinant(worldFromObject));
        const glm::vec3 tilted = (glm::vec3(maps.normals->sample(uv)) * 2.0F - 1.0F) *
                                 glm::vec3(model.strength, model.strength, 1);
        point.normal = normalizeOr(glm::mat3(t, b, n) * tilted, n);
    }
    point.normal *= point.isBack ? -1.0F : 1.0F;
    return point;
}

} // namespace shaderlab
