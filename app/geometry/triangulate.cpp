#include "geometry/source_mesh.h"

#include <utility>

namespace shaderlab {
namespace {

double turn(const glm::dvec2& a, const glm::dvec2& b, const glm::dvec2& c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/// Seen along the axis that it faces most, from the side where it runs counter-clockwise.
void project(std::span<const glm::dvec3> polygon, std::vector<glm::dvec2>& flat) {
    glm::dvec3 normal(0);
    for (std::size_t i = 2; i < polygon.size(); ++i) {
        normal += glm::cross(polygon[i - 1] - polygon[0], polygon[i] - polygon[0]);
    }
    const glm::dvec3 size = glm::abs(normal);
    const int axis = size.x > size.y && size.x > size.z ? 0 : size.y > size.z ? 1 : 2;
    flat.clear();
    for (const glm::dvec3& point : polygon) {
        const glm::dvec3 p = point - polygon[0];
        flat.emplace_back(p[(axis + 1) % 3],
                          normal[axis] < 0 ? -p[(axis + 2) % 3] : p[(axis + 2) % 3]);
    }
}

/// `dents` are the concave corners, sorted by x: only they can lie inside an ear.
void clipEars(const std::vector<glm::dvec2>& flat, const std::vector<Index>& dents,
              std::vector<Index>& triangles) {
    const auto count = static_cast<Index>(flat.size());
    std::vector<Index> next(count);
    std::vector<Index> previous(count);
    for (Index i = 0; i < count; ++i) {
        next[i] = (i + 1) % count;
        previous[i] = (i + count - 1) % count;
    }
    const auto isEar = [&](Index tip) {
        const glm::dvec2 a = flat[previous[tip]];
        const glm::dvec2 b = flat[tip];
        const glm::dvec2 c = flat[next[tip]];
        if (turn(a, b, c) <= 0) {
            return false;
        }
        const auto xOf = [&](Index i) { return flat[i].x; };
        return std::none_of(std::ranges::lower_bound(dents, std::min({a.x, b.x, c.x}), {}, xOf),
                            std::ranges::upper_bound(dents, std::max({a.x, b.x, c.x}), {}, xOf),
                            [&](Index dent) {
                                const glm::dvec2 p = flat[dent];
                                return next[dent] != noIndex && p != a && p != b && p != c &&
                                       turn(a, b, p) >= 0 && turn(b, c, p) >= 0 &&
                                       turn(c, a, p) >= 0;
                            });
    };
    bool hasEars = true; // A polygon that crosses itself runs out of them, and ends as a fan.
    for (Index tip = 0, left = count, misses = 0; left >= 3;) {
        if (hasEars && left > 3 && !isEar(tip)) {
            hasEars = ++misses <= left;
            tip = next[tip];
            continue;
        }
        triangles.insert(triangles.end(), {previous[tip], tip, next[tip]});
        next[previous[tip]] = next[tip];
        previous[next[tip]] = previous[tip];
        tip = next[std::exchange(next[tip], noIndex)];
        misses = 0;
        --left;
    }
}

} // namespace

void triangulate(std::span<const glm::dvec3> polygon, std::vector<Index>& triangles) {
    thread_local std::vector<glm::dvec2> flat; // Millions of quads should not each allocate.
    project(polygon, flat);
    const auto count = static_cast<Index>(flat.size());
    std::vector<Index> dents;
    for (Index i = 0; i < count; ++i) {
        if (turn(flat[(i + count - 1) % count], flat[i], flat[(i + 1) % count]) <= 0) {
            dents.push_back(i);
        }
    }
    if (dents.empty()) {
        for (Index i = 2; i < count; ++i) {
            triangles.insert(triangles.end(), {0, i - 1, i});
        }
        return;
    }
    std::ranges::sort(dents, {}, [&](Index i) { return flat[i].x; });
    clipEars(flat, dents, triangles);
}

} // namespace shaderlab
