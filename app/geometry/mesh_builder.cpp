#include "geometry/mesh_builder.h"

#include "core/parallel.h"
#include "geometry/topology.h"

#include <numeric>
#include <utility>

namespace shaderlab {
namespace {

constexpr std::size_t blockSize = 8192;
/// Bounds the work where thousands of faces meet, as at the tip of a cone.
constexpr std::size_t mostNeighbours = 64;

struct Vertex {
    Index position;
    glm::vec3 normal;
    glm::vec2 texcoord;
};

/// Sorts the numbers 0 to count - 1 by their keys, and notes where each key's run starts.
struct Buckets {
    std::vector<Index> starts;
    std::vector<Index> items;

    template <typename KeyOf>
    Buckets(std::size_t count, std::size_t keys, KeyOf keyOf) : starts(keys + 2), items(count) {
        for (std::size_t i = 0; i < count; ++i) {
            ++starts[keyOf(i) + 2];
        }
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        for (std::size_t i = 0; i < count; ++i) {
            items[starts[keyOf(i) + 1]++] = static_cast<Index>(i);
        }
    }
    std::span<const Index> operator[](std::size_t key) const {
        return {items.data() + starts[key], items.data() + starts[key + 1]};
    }
};

class Builder {
public:
    Builder(const SourceMesh& source, const BuildOptions& options)
        : source_(source), options_(options), faceNormals_(source.triangleCount()),
          // The margin keeps rounding from deciding about faces at exactly the crease angle.
          cosCrease_(std::cos(glm::radians(options.creaseDegrees)) +
                     (options.creaseDegrees < 180 ? 1e-4F : -1.0F)) {
        const bool averages =
            options.creaseDegrees > 0 && (!options.keepNormals || source.cornerNormals.empty());
        angles_.resize(averages ? faceNormals_.size() : 0);
        forEachIndex(faceNormals_.size(), 2 * blockSize, [&](std::size_t t) {
            const glm::vec3 a = positionAt(3 * t);
            const glm::vec3 b = positionAt(3 * t + 1);
            const glm::vec3 c = positionAt(3 * t + 2);
            faceNormals_[t] = normalizeOr(glm::cross(b - a, c - a), glm::vec3(0));
            if (averages) {
                angles_[t] = cornerAngles(a, b, c);
            }
        });
    }

    /// Appends the vertices of one place, and notes in `indices` which of them each corner uses.
    void addPlace(std::span<const Index> corners, std::vector<Vertex>& vertices,
                  std::vector<Index>& indices) const {
        const std::size_t first = vertices.size();
        std::optional<glm::vec3> shared;
        bool triedShared = false;
        for (const Index corner : corners) {
            Vertex vertex{source_.corners[corner], givenNormal(corner), texcoordAt(corner)};
            if (vertex.normal == glm::vec3(0)) {
                shared = std::exchange(triedShared, true) ? shared : sharedNormal(corners);
                vertex.normal = shared ? *shared : creasedNormal(corner, corners);
            }
            const std::size_t from = std::max(first + 8, vertices.size()) - 8;
            const auto match =
                std::find_if(vertices.begin() + from, vertices.end(), [&](const Vertex& other) {
                    return other.normal == vertex.normal && other.texcoord == vertex.texcoord &&
                           (source_.colors.empty() ||
                            source_.colors[other.position] == source_.colors[vertex.position]);
                });
            indices[corner] = static_cast<Index>(match - vertices.begin());
            if (match == vertices.end()) {
                vertices.push_back(vertex);
            }
        }
    }

    /// Two-sided lighting tells the sides apart by winding, so it must agree with given normals.
    bool isWoundAgainstItsNormals(std::size_t triangle) const {
        const auto opposes = [&](std::size_t k) {
            return glm::dot(givenNormal(3 * triangle + k), faceNormals_[triangle]) < -0.5F;
        };
        return opposes(0) && opposes(1) && opposes(2);
    }

private:
    glm::vec3 positionAt(std::size_t corner) const {
        return source_.positions[source_.corners[corner]];
    }

    int groupAt(Index corner) const {
        return source_.smoothingGroups.empty() || !options_.keepNormals
                   ? -1
                   : source_.smoothingGroups[corner / 3];
    }

    glm::vec3 givenNormal(std::size_t corner) const {
        if (!options_.keepNormals || source_.cornerNormals.empty() ||
            source_.cornerNormals[corner] == noIndex) {
            return glm::vec3(0);
        }
        return normalizeOr(source_.normals[source_.cornerNormals[corner]], glm::vec3(0));
    }

    glm::vec2 texcoordAt(Index corner) const {
        if (!source_.cornerTexcoords.empty() && source_.cornerTexcoords[corner] != noIndex) {
            return source_.texcoords[source_.cornerTexcoords[corner]];
        }
        // Projected from the side of the bounding box that the face looks at, upright.
        const glm::vec3 n = faceNormals_[corner / 3];
        const glm::vec3 size = glm::abs(n);
        const glm::vec3 p = positionAt(corner);
        const glm::vec2 onSide = size.y > size.x && size.y > size.z
                                     ? glm::vec2(p.x, n.y > 0 ? -p.z : p.z)
                                 : size.x > size.z ? glm::vec2(n.x > 0 ? -p.z : p.z, p.y)
                                                   : glm::vec2(n.z < 0 ? -p.x : p.x, p.y);
        return onSide * 0.5F + 0.5F;
    }

    glm::vec3 weightedNormal(Index corner) const {
        const std::size_t t = corner / 3;
        const glm::vec3 angles =
            !angles_.empty()
                ? angles_[t]
                : cornerAngles(positionAt(3 * t), positionAt(3 * t + 1), positionAt(3 * t + 2));
        return faceNormals_[t] * angles[static_cast<int>(corner % 3)];
    }

    /// The usual case: all faces lie within half the crease angle of their mean.
    std::optional<glm::vec3> sharedNormal(std::span<const Index> corners) const {
        const int group = groupAt(corners[0]);
        if (group == 0 || options_.creaseDegrees == 0) {
            return std::nullopt;
        }
        glm::vec3 sum(0);
        for (const Index corner : corners) {
            sum += weightedNormal(corner);
        }
        const glm::vec3 mean = normalizeOr(sum, glm::vec3(0));
        const float cosHalf = group > 0 || cosCrease_ < -1 ? -2 : std::sqrt((1 + cosCrease_) / 2);
        const bool agree = std::ranges::all_of(corners, [&](Index corner) {
            const glm::vec3& face = faceNormals_[corner / 3];
            return groupAt(corner) == group &&
                   (glm::dot(face, mean) > cosHalf || face == glm::vec3(0));
        });
        return agree && mean != glm::vec3(0) ? std::optional(mean) : std::nullopt;
    }

    glm::vec3 creasedNormal(Index corner, std::span<const Index> corners) const {
        const glm::vec3 own = faceNormals_[corner / 3];
        const int group = groupAt(corner);
        glm::vec3 sum(0);
        if (group != 0 && options_.creaseDegrees > 0) {
            for (std::size_t i = 0; i < corners.size(); i += 1 + corners.size() / mostNeighbours) {
                const Index other = corners[i];
                if (groupAt(other) == group &&
                    (group > 0 || glm::dot(own, faceNormals_[other / 3]) > cosCrease_)) {
                    sum += weightedNormal(other);
                }
            }
        }
        return normalizeOr(sum, own == glm::vec3(0) ? glm::vec3(0, 0, 1) : own);
    }

    const SourceMesh& source_;
    BuildOptions options_;
    std::vector<glm::vec3> faceNormals_;
    std::vector<glm::vec3> angles_; // Worked out beforehand where every corner needs them.
    float cosCrease_;
};

void sortIntoParts(Mesh& mesh, const std::vector<int>& materials) {
    if (materials.empty()) {
        mesh.parts = {{0, static_cast<Index>(mesh.indices.size()), 0}};
        return;
    }
    const int count = std::ranges::max(materials) + 1;
    const Buckets triangles(materials.size(), count, [&](std::size_t t) { return materials[t]; });
    std::vector<Index> sorted;
    sorted.reserve(mesh.indices.size());
    for (int material = 0; material < count; ++material) {
        mesh.parts.push_back({static_cast<Index>(sorted.size()),
                              static_cast<Index>(3 * triangles[material].size()), material});
        for (const std::size_t t : triangles[material]) {
            sorted.insert(sorted.end(), &mesh.indices[3 * t], &mesh.indices[3 * t] + 3);
        }
    }
    mesh.indices = std::move(sorted);
}

void addVertices(Mesh& mesh, const SourceMesh& source, const BuildOptions& options,
                 const Welding& welding, const Builder& builder, Progress& progress) {
    const Buckets cornersAt(source.corners.size(), welding.placeCount, [&](std::size_t corner) {
        return welding.placeOf[source.corners[corner]];
    });

    mesh.indices.resize(source.corners.size());
    std::vector<std::vector<Vertex>> blocks((welding.placeCount + blockSize - 1) / blockSize);
    forEachBlock(welding.placeCount, blockSize, [&](std::size_t begin, std::size_t end) {
        progress.report(0.9);
        for (std::size_t place = begin; place < end; ++place) {
            builder.addPlace(cornersAt[place], blocks[begin / blockSize], mesh.indices);
        }
    });

    std::vector<Index> blockStarts{0};
    for (const auto& block : blocks) {
        blockStarts.push_back(blockStarts.back() + static_cast<Index>(block.size()));
    }
    mesh.positions.resize(blockStarts.back());
    mesh.normals.resize(blockStarts.back());
    mesh.texcoords.resize(blockStarts.back());
    mesh.colors.resize(source.colors.empty() ? 0 : blockStarts.back());
    forEachBlock(welding.placeCount, blockSize, [&](std::size_t begin, std::size_t end) {
        Index next = blockStarts[begin / blockSize];
        for (Index i = cornersAt.starts[begin]; i < cornersAt.starts[end]; ++i) {
            mesh.indices[cornersAt.items[i]] += next;
        }
        for (const Vertex& vertex : std::exchange(blocks[begin / blockSize], {})) {
            const glm::vec3 position = source.positions[vertex.position];
            mesh.positions[next] =
                options.fit ? position
                            : glm::vec3(source.origin + source.unit * glm::dvec3(position));
            mesh.normals[next] = vertex.normal;
            mesh.texcoords[next] = vertex.texcoord;
            if (!mesh.colors.empty()) {
                mesh.colors[next] = source.colors[vertex.position];
            }
            ++next;
        }
    });
    for (const glm::vec3& position : mesh.positions) {
        mesh.bounds.add(position);
        mesh.reach = std::max(mesh.reach, glm::dot(position, position));
    }
    mesh.reach = std::sqrt(mesh.reach);
}

} // namespace

Mesh buildMesh(const SourceMesh& source, const BuildOptions& options, Progress& progress) {
    std::optional<Welding> welding;
    std::optional<Builder> builder;
    const bool isLarge = source.triangleCount() > blockSize;
    runBoth(
        isLarge, [&] { welding.emplace(source.positions); },
        [&] { builder.emplace(source, options); });
    Mesh mesh;
    runBoth(
        isLarge, [&] { addVertices(mesh, source, options, *welding, *builder, progress); },
        [&] { mesh.solid = isSolid(source.positions, source.corners, *welding); });
    for (std::size_t t = 0; !source.cornerNormals.empty() && t < source.triangleCount(); ++t) {
        if (builder->isWoundAgainstItsNormals(t)) {
            std::swap(mesh.indices[3 * t], mesh.indices[3 * t + 1]);
            mesh.solid = false;
        }
    }
    sortIntoParts(mesh, source.triangleMaterials);
    return mesh;
}

} // namespace shaderlab
