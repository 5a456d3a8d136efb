#include "geometry/mesh.h"

#include "geometry/topology.h"

namespace shaderlab {

std::vector<glm::vec4> computeTangents(const Mesh& mesh) {
    std::vector<glm::vec3> alongU(mesh.positions.size(), glm::vec3(0));
    std::vector<glm::vec3> alongV = alongU;
    for (std::size_t c = 0; c < mesh.indices.size(); c += 3) {
        const Index* corner = &mesh.indices[c];
        const glm::vec3 edge1 = mesh.positions[corner[1]] - mesh.positions[corner[0]];
        const glm::vec3 edge2 = mesh.positions[corner[2]] - mesh.positions[corner[0]];
        const glm::vec2 uv1 = mesh.texcoords[corner[1]] - mesh.texcoords[corner[0]];
        const glm::vec2 uv2 = mesh.texcoords[corner[2]] - mesh.texcoords[corner[0]];
        const float mirror = glm::sign(uv1.x * uv2.y - uv2.x * uv1.y);
        for (int k = 0; k < 3; ++k) {
            alongU[corner[k]] += (edge1 * uv2.y - edge2 * uv1.y) * mirror;
            alongV[corner[k]] += (edge2 * uv1.x - edge1 * uv2.x) * mirror;
        }
    }
    std::vector<glm::vec4> tangents(mesh.positions.size());
    for (std::size_t i = 0; i < tangents.size(); ++i) {
        const glm::vec3& n = mesh.normals[i];
        const glm::vec3 u = normalizeOr(alongU[i], n);
        const glm::vec3 across = u - n * glm::dot(n, u);
        const glm::vec3 t =
            glm::length(across) > 1e-3F ? glm::normalize(across) : anyPerpendicular(n);
        tangents[i] = {t, glm::dot(glm::cross(n, t), alongV[i]) < 0 ? -1 : 1};
    }
    return tangents;
}

std::vector<glm::vec3> computeWeldedNormals(const Mesh& mesh) {
    const Welding welding(mesh.positions);
    std::vector<glm::vec3> sums(welding.placeCount, glm::vec3(0));
    for (std::size_t c = 0; c < mesh.indices.size(); c += 3) {
        const Index* corner = &mesh.indices[c];
        const glm::vec3 angles = cornerAngles(mesh.positions[corner[0]], mesh.positions[corner[1]],
                                              mesh.positions[corner[2]]);
        for (int k = 0; k < 3; ++k) {
            sums[welding.placeOf[corner[k]]] += mesh.normals[corner[k]] * angles[k];
        }
    }
    std::vector<glm::vec3> normals(mesh.positions.size());
    for (std::size_t i = 0; i < normals.size(); ++i) {
        normals[i] = normalizeOr(sums[welding.placeOf[i]], mesh.normals[i]);
    }
    return normals;
}

} // namespace shaderlab
