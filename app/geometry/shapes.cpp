#include "geometry/shapes.h"

#include "core/limits.h"

#include <glm/gtc/constants.hpp>

#include <functional>
#include <sstream>

namespace shaderlab {
namespace {

constexpr double pi = glm::pi<double>();

struct SurfacePoint {
    glm::dvec3 position;
    glm::dvec3 normal;
    glm::dvec2 texcoord;
};

class ShapeBuilder {
public:
    explicit ShapeBuilder(bool alternate = false) : alternate_(alternate) {}

    Index addPoint(const SurfacePoint& point) {
        // Snapping lets the two sides of a seam, which differ in their last bits, weld.
        constexpr double grid = 1 << 24;
        mesh_.positions.push_back(glm::vec3(glm::round(point.position * grid) / grid) + 0.0F);
        mesh_.normals.emplace_back(point.normal);
        mesh_.texcoords.emplace_back(point.texcoord);
        return static_cast<Index>(mesh_.positions.size() - 1);
    }

    void addTriangle(Index a, Index b, Index c, int material = 0) {
        const auto& at = mesh_.positions;
        if (at[a] != at[b] && at[b] != at[c] && at[c] != at[a]) { // Quads collapse at a pole.
            mesh_.corners.insert(mesh_.corners.end(), {a, b, c});
            if (alternate_) {
                mesh_.triangleMaterials.push_back(material);
            }
        }
    }

    /// The front is where u runs to the right and v upwards.
    void addGrid(int columns, int rows, const std::function<SurfacePoint(double, double)>& surface,
                 bool stripes = false) {
        const auto first = static_cast<Index>(mesh_.positions.size());
        for (int row = 0; row <= rows; ++row) {
            for (int column = 0; column <= columns; ++column) {
                addPoint(surface(static_cast<double>(column) / columns,
                                 static_cast<double>(row) / rows));
            }
        }
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                const Index low = first + row * (columns + 1) + column;
                const Index high = low + columns + 1;
                const int material = (column + (stripes ? 0 : row)) % 2;
                addTriangle(low, low + 1, high, material);
                addTriangle(low + 1, high + 1, high, material);
            }
        }
    }

    SourceMesh finish() {
        Bounds bounds;
        for (const glm::vec3& position : mesh_.positions) {
            bounds.add(position);
        }
        mesh_.min = bounds.min;
        mesh_.max = bounds.max;
        mesh_.cornerNormals = mesh_.cornerTexcoords = mesh_.corners;
        return std::move(mesh_);
    }

private:
    SourceMesh mesh_;
    bool alternate_;
};

/// Around the y axis, starting on -x, as MIT 6.837's previews have a vertex there.
glm::dvec3 around(double u) {
    return {-std::cos(2 * pi * u), 0, std::sin(2 * pi * u)};
}

constexpr glm::dvec3 up(0, 1, 0);

void addSquare(ShapeBuilder& shape, int columns, int rows, glm::dvec3 centre, glm::dvec3 right,
               glm::dvec3 top) {
    shape.addGrid(columns, rows, [&](double u, double v) -> SurfacePoint {
        return {centre + right * (2 * u - 1) + top * (2 * v - 1), glm::cross(right, top), {u, v}};
    });
}

void addCube(ShapeBuilder& shape, int facets) {
    for (const glm::dvec3 normal :
         {glm::dvec3(1, 0, 0), {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}, up, -up}) {
        const glm::dvec3 top = normal.y == 0 ? up : glm::dvec3(0, 0, -normal.y);
        addSquare(shape, facets, facets, normal, glm::cross(top, normal), top);
    }
}

void addSphere(ShapeBuilder& shape, int facets, int stacks) {
    shape.addGrid(facets, stacks, [](double u, double v) -> SurfacePoint {
        const glm::dvec3 point = around(u) * std::sin(pi * v) - up * std::cos(pi * v);
        return {point, point, {u, v}};
    });
}

void addCylinder(ShapeBuilder& shape, int facets, int stacks) {
    shape.addGrid(
        facets, stacks,
        [](double u, double v) -> SurfacePoint {
            return {around(u) + up * (2 * v - 1), around(u), {3 * u, v}};
        },
        true);
    for (const double side : {-1.0, 1.0}) {
        shape.addGrid(
            facets, (stacks + 1) / 2,
            [&](double u, double v) -> SurfacePoint {
                const glm::dvec3 point = around(u) * (side > 0 ? 1 - v : v) + up * side;
                return {point, up * side, glm::dvec2(point.x, -side * point.z) * 0.5 + 0.5};
            },
            true);
    }
}

/// Its hole faces +z, so that it is still a ring when flattened.
void addTorus(ShapeBuilder& shape, int facets, int stacks) {
    shape.addGrid(facets, stacks, [](double u, double v) -> SurfacePoint {
        const glm::dvec3 outwards(std::cos(2 * pi * u), std::sin(2 * pi * u), 0);
        const glm::dvec3 normal =
            -outwards * std::cos(2 * pi * v) - glm::dvec3(0, 0, std::sin(2 * pi * v));
        return {outwards * 0.7 + normal * 0.3, normal, {2 * u, v}};
    });
}

void addSubdivided(ShapeBuilder& shape, const std::array<glm::dvec3, 3>& corners, int levels) {
    const auto& [a, b, c] = corners;
    if (levels > 0) {
        const glm::dvec3 ab = glm::normalize(a + b);
        const glm::dvec3 bc = glm::normalize(b + c);
        const glm::dvec3 ca = glm::normalize(c + a);
        for (const auto& part : {std::array{a, ab, ca}, {ab, b, bc}, {ca, bc, c}, {ab, bc, ca}}) {
            addSubdivided(shape, part, levels - 1);
        }
        return;
    }
    const auto longitude = [](const glm::dvec3& p) {
        return std::atan2(-p.z, p.x) / (2 * pi) + 0.5;
    };
    const double middle = longitude(a + b + c);
    std::array<Index, 3> added{};
    for (int k = 0; k < 3; ++k) { // Each corner stays on its own triangle's side of the seam.
        const glm::dvec3& p = corners[k];
        const double u =
            std::abs(p.y) > 1 - 1e-12 ? middle : longitude(p) - std::round(longitude(p) - middle);
        added[k] = shape.addPoint({p, p, {u, std::acos(glm::clamp(-p.y, -1.0, 1.0)) / pi}});
    }
    shape.addTriangle(added[0], added[1], added[2]);
}

void addTetrasphere(ShapeBuilder& shape, int levels) {
    const double k = 1 / std::sqrt(3.0);
    const std::array<glm::dvec3, 4> v{{{k, k, k}, {k, -k, -k}, {-k, k, -k}, {-k, -k, k}}};
    for (const auto& face : {std::array{v[0], v[1], v[2]},
                             {v[0], v[2], v[3]},
                             {v[0], v[3], v[1]},
                             {v[1], v[3], v[2]}}) {
        addSubdivided(shape, face, levels);
    }
}

/// It needs at least three facets.
bool isRound(const std::string& name) {
    return isOneOf(name, {"sphere", "cylinder", "torus"});
}

using Patch = std::array<glm::dvec3, 16>;

/// The Bernstein polynomials weigh the control points; their derivatives give the tangents.
SurfacePoint evaluatePatch(const Patch& patch, double u, double v) {
    const auto weights = [](double t, double s) {
        return glm::dvec4(s * s * s, 3 * t * s * s, 3 * t * t * s, t * t * t);
    };
    const auto slopes = [](double t, double s) {
        return 3.0 * glm::dvec4(-s * s, s * s - 2 * t * s, 2 * t * s - t * t, t * t);
    };
    const auto blend = [&](const glm::dvec4& column, const glm::dvec4& row) {
        glm::dvec3 sum(0);
        for (int i = 0; i < 16; ++i) {
            sum += patch[i] * column[i % 4] * row[i / 4];
        }
        return sum;
    };
    // Where a row is a single point the tangent vanishes, so take the limit from just inside.
    const double inside = std::max(v, 1e-7);
    const glm::dvec3 normal = glm::cross(blend(slopes(u, 1 - u), weights(inside, 1 - inside)),
                                         blend(weights(u, 1 - u), slopes(inside, 1 - inside)));
    return {blend(weights(u, 1 - u), weights(v, 1 - v)), glm::normalize(normal), {-u, -v / 2}};
}

void addTeapot(ShapeBuilder& shape, int facets, const fs::path& file) {
    std::istringstream stream(readText(file, limits::meshBytes));
    constexpr double height = 3.15;
    constexpr double spoutReach = 3.4341; // From the body's axis, which stays at the centre.
    int patches = 0;
    for (stream >> patches; patches > 0; --patches) {
        Patch patch;
        int degree = 0;
        stream >> degree >> degree;
        for (glm::dvec3& point : patch) {
            stream >> point.x >> point.z >> point.y; // The file has z up.
            point = glm::dvec3(point.x, point.y - height / 2, -point.z) / spoutReach;
        }
        if (!stream) {
            throw Error({file.string()}, "the teapot's patches are damaged");
        }
        shape.addGrid(facets, facets, [&](double u, double v) {
            SurfacePoint point = evaluatePatch(patch, u, v);
            point.texcoord += 1.0;
            return point;
        });
    }
}

} // namespace

const Names& builtInMeshNames() {
    static const Names names{"teapot",      "bunny",    "cube",  "sphere",
                             "tetrasphere", "cylinder", "torus", "plane"};
    return names;
}

int defaultFacets(const std::string& name) {
    static const std::map<std::string, int> defaults{
        {"teapot", 16},   {"cube", 40},   {"sphere", 128}, {"tetrasphere", 7},
        {"cylinder", 96}, {"torus", 128}, {"plane", 64}};
    return defaults.contains(name) ? defaults.at(name) : 0;
}

int stepFacets(const std::string& name, int facets, int direction) {
    const int present = facets > 0 ? facets : defaultFacets(name);
    if (name == "tetrasphere") {
        return std::clamp(present + direction, 1, 10);
    }
    static constexpr std::array steps{1,  2,  3,  4,  6,  8,  10,  12,  16,
                                      24, 32, 40, 48, 64, 96, 128, 192, 256};
    const auto next = direction > 0 ? std::ranges::upper_bound(steps, present) - steps.begin()
                                    : std::ranges::lower_bound(steps, present) - steps.begin() - 1;
    return steps[std::clamp<std::ptrdiff_t>(next, isRound(name) ? 2 : 0, steps.size() - 1)];
}

SourceMesh makeBuiltInMesh(const std::string& name, const ShapeOptions& options,
                           const fs::path& meshFolder, Progress& progress) {
    if (!isListed(name, builtInMeshNames())) {
        throw Error(unknownName("mesh", name, builtInMeshNames()));
    }
    if (name == "bunny") {
        return readMesh(meshFolder / "bunny.obj", progress);
    }
    const int facets =
        std::max(options.facets > 0 ? options.facets : defaultFacets(name), isRound(name) ? 3 : 1);
    const auto stacksOr = [&](int usual, int least) {
        return std::max(options.stacks > 0 ? options.stacks : usual, least);
    };
    const auto checkQuads = [&](double rows) { checkTriangleCount(2 * rows * facets); };
    ShapeBuilder shape(options.alternate);
    if (name == "teapot") {
        checkQuads(32.0 * facets);
        addTeapot(shape, facets, meshFolder / "teapot.bpt");
    } else if (name == "cube") {
        checkQuads(6.0 * facets);
        addCube(shape, facets);
    } else if (name == "sphere") {
        checkQuads(stacksOr(facets / 2, 2));
        addSphere(shape, facets, stacksOr(facets / 2, 2));
    } else if (name == "tetrasphere") { // One facet is the tetrahedron itself.
        checkTriangleCount(std::pow(4.0, std::min(facets, 32)));
        addTetrasphere(shape, facets - 1);
    } else if (name == "cylinder") {
        checkQuads(2.0 * stacksOr(facets / 3, 1));
        addCylinder(shape, facets, stacksOr(facets / 3, 1));
    } else if (name == "torus") {
        checkQuads(stacksOr(facets / 2, 3));
        addTorus(shape, facets, stacksOr(facets / 2, 3));
    } else {
        checkQuads(stacksOr(facets, 1));
        addSquare(shape, facets, stacksOr(facets, 1), {0, 0, 0}, {1, 0, 0}, up);
    }
    return shape.finish();
}

SourceMesh makeTriangle(const std::array<glm::vec3, 3>& corners) {
    SourceMesh mesh;
    mesh.positions.assign(corners.begin(), corners.end());
    mesh.texcoords = {{0, 0}, {1, 0}, {0, 1}};
    mesh.corners = mesh.cornerTexcoords = {0, 1, 2};
    return mesh;
}

SourceMesh makeHorizonDisc() {
    ShapeBuilder shape;
    constexpr double radius = 1e5;
    constexpr double growth = 13; // The innermost rings are about 0.1 apart.
    shape.addGrid(32, 64, [](double u, double v) -> SurfacePoint {
        const glm::dvec3 point =
            around(u) * (radius * std::sinh(growth * (1 - v)) / std::sinh(growth));
        return {point, up, glm::dvec2(point.x, -point.z) * 0.5};
    });
    return shape.finish();
}

} // namespace shaderlab
