#include "geometry/topology.h"

#include "core/hash.h"

#include <meshoptimizer.h>

#include <algorithm>
#include <numeric>

namespace shaderlab {
namespace {

std::uint64_t hashEdge(Index from, Index to) {
    return mixBits(std::uint64_t{from} << 32 | to);
}

} // namespace

Welding::Welding(std::span<const glm::vec3> positions) : placeOf(positions.size()) {
    placeCount = meshopt_generateVertexRemap(placeOf.data(), nullptr, positions.size(),
                                             positions.data(), positions.size(), sizeof(glm::vec3));
}

bool isSolid(std::span<const glm::vec3> positions, std::span<const Index> corners,
             const Welding& welding) {
    const auto place = [&](std::size_t corner) { return welding.placeOf[corners[corner]]; };
    std::uint64_t unmatched = 0; // Opposite edges cancel, with no table of edges.
    for (std::size_t c = 0; c < corners.size(); c += 3) {
        for (std::size_t k = 0; k < 3; ++k) {
            const Index from = place(c + k);
            const Index to = place(c + (k + 1) % 3);
            unmatched += hashEdge(from, to) - hashEdge(to, from);
        }
    }
    if (unmatched != 0) {
        return false;
    }
    std::vector<Index> parent(welding.placeCount);
    std::iota(parent.begin(), parent.end(), 0);
    const auto root = [&](Index i) {
        while (parent[i] != i) {
            i = parent[i] = parent[parent[i]];
        }
        return i;
    };
    for (std::size_t c = 0; c < corners.size(); c += 3) {
        const Index a = root(place(c));
        const Index b = root(place(c + 1));
        const Index d = root(place(c + 2));
        parent[a] = parent[b] = parent[d] = std::min({a, b, d});
    }
    std::vector<double> volume(welding.placeCount);
    for (std::size_t c = 0; c < corners.size(); c += 3) {
        const auto at = [&](std::size_t k) { return glm::dvec3(positions[corners[c + k]]); };
        volume[root(place(c))] += glm::dot(at(0), glm::cross(at(1), at(2)));
    }
    return std::ranges::none_of(volume, [](double v) { return v < 0; }) &&
           std::ranges::any_of(volume, [](double v) { return v > 0; });
}

} // namespace shaderlab
