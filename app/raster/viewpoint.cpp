#include "raster/viewpoint.h"

namespace shaderlab {

Viewpoint viewpointOf(const Frame& frame, glm::ivec2 size) {
    Camera camera = frame.camera;
    camera.projection =
        camera.projection == Projection::Fisheye ? Projection::Perspective : camera.projection;
    const View view(camera, size);
    const float reach = 3 * frame.bounds.radius();
    const float middle = glm::dot(view.position - frame.bounds.centre(), view.back);
    glm::vec2 clip(middle - reach, middle + reach);
    float closest = view.distance * 0.01F;
    for (const DrawItem& item : frame.items) {
        if (item.shape != Shape::Plane) {
            continue;
        }
        const glm::vec3 normal = normalizeOr(normalMatrixOf(item.worldFromObject)[1], {0, 1, 0});
        const float height =
            std::abs(glm::dot(view.position - glm::vec3(item.worldFromObject[3]), normal));
        const float horizon = view.isOrthographic()
                                  ? height + 100 * view.distance * glm::length(view.halfSpan)
                                  : 2e5F;
        clip = {std::min(clip.x, view.isOrthographic() ? middle - horizon : height / 4),
                std::max(clip.y, middle + horizon)};
    }
    if (!view.isOrthographic()) {
        closest =
            std::min(closest, std::max(frame.bounds.distanceTo(view.position) / 4, reach * 1e-3F));
        clip.x = std::max(clip.x, closest);
        clip.y = std::max(clip.y, 2 * clip.x);
    }
    return {view.eyeFromWorld(), view.clipFromEye(clip.x, clip.y),
            view.isOrthographic() ? glm::vec4(view.back, 0) : glm::vec4(view.position, 1), clip,
            size};
}

bool mayShow(const Bounds& bounds, const glm::mat4& clipFromWorld, glm::vec2 low, glm::vec2 high) {
    const glm::mat4 rows = glm::transpose(clipFromWorld);
    const auto reachesInside = [&](const glm::vec4& plane) {
        const glm::vec3 furthest =
            glm::mix(bounds.min, bounds.max, glm::greaterThan(glm::vec3(plane), glm::vec3(0)));
        return glm::dot(plane, glm::vec4(furthest, 1)) >= 0;
    };
    return reachesInside(rows[0] - low.x * rows[3]) && reachesInside(high.x * rows[3] - rows[0]) &&
           reachesInside(rows[1] - low.y * rows[3]) && reachesInside(high.y * rows[3] - rows[1]);
}

} // namespace shaderlab
