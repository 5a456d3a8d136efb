#include "core/limits.h"
#include "geometry/mesh_builder.h"
#include "geometry/shapes.h"
#include "support/testing.h"

#include <numbers>
#include <rapidcheck.h>

namespace shaderlab {
namespace {

using Meshes = ProgramTest;

SourceMesh read(const std::string& path) {
    Progress progress;
    return readMesh(path, progress);
}

Mesh build(const SourceMesh& source, const BuildOptions& options = {.fit = false}) {
    Progress progress;
    return buildMesh(source, options, progress);
}

Mesh builtIn(const std::string& name, const ShapeOptions& options = {}) {
    Progress progress;
    return build(makeBuiltInMesh(name, options, dataFolder() / "assets" / "meshes", progress), {});
}

/// Signed, as seen from +z, and unsigned.
glm::dvec2 areasOf(const Mesh& mesh) {
    glm::dvec2 sum(0);
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const glm::dvec3 a = mesh.positions[mesh.indices[i]];
        const glm::dvec3 normal = glm::cross(glm::dvec3(mesh.positions[mesh.indices[i + 1]]) - a,
                                             glm::dvec3(mesh.positions[mesh.indices[i + 2]]) - a);
        sum += glm::dvec2(normal.z, glm::length(normal)) / 2.0;
    }
    return sum;
}

TEST(BuiltInMeshes, HaveUnitNormalsAndTangentsAndFitTheCube) {
    for (const std::string& name : builtInMeshNames()) {
        const Mesh mesh = builtIn(name);
        const std::vector<glm::vec4> tangents = computeTangents(mesh);
        ASSERT_EQ(mesh.texcoords.size(), mesh.positions.size());
        for (std::size_t i = 0; i < mesh.positions.size(); i += 7) {
            ASSERT_NEAR(glm::length(mesh.normals[i]), 1, 1e-5) << name;
            ASSERT_NEAR(glm::dot(mesh.normals[i], glm::vec3(tangents[i])), 0, 1e-3) << name;
        }
        EXPECT_NEAR(std::max(mesh.bounds.max.x, mesh.bounds.max.y), 1, 2e-3) << name;
        EXPECT_EQ(mesh.solid, !isOneOf(name, {"teapot", "plane"})) << name;
    }
}

TEST(BuiltInMeshes, HaveTheAreasOfTheirShapes) {
    constexpr double pi = std::numbers::pi;
    for (const auto& [name, area] : {std::pair("cube", 24.0),
                                     {"plane", 4.0},
                                     {"sphere", 4 * pi},
                                     {"tetrasphere", 4 * pi},
                                     {"cylinder", 6 * pi},
                                     {"torus", 4 * pi * pi * 0.7 * 0.3}}) {
        EXPECT_NEAR(areasOf(builtIn(name)).y / area, 1, 2e-3) << name;
    }
    EXPECT_EQ(builtIn("tetrasphere", {1}).indices.size(), 12);
    EXPECT_EQ(builtIn("sphere", {10, 5}).indices.size(), 3 * 10 * (2 * 5 - 2));
}

TEST(BuiltInMeshes, TheTeapotTurnsAboutItsBodyAndItsKnobPointsUp) {
    const Mesh teapot = builtIn("teapot");
    const auto top =
        std::ranges::max_element(teapot.positions, {}, [](const glm::vec3& p) { return p.y; });
    EXPECT_TRUE(isNear(*top * glm::vec3(1, 0, 1), glm::vec3(0), 1e-6F));
    EXPECT_TRUE(isNear(teapot.normals[top - teapot.positions.begin()], {0, 1, 0}, 1e-4F));
}

TEST(BuiltInMeshes, TooManyFacetsAreRefusedBeforeAnyAreMade) {
    for (const char* name : {"teapot", "sphere", "tetrasphere", "cube"}) {
        EXPECT_THAT(errorOf([&] { builtIn(name, {2'000'000'000}); }), HasSubstr("100 million"));
    }
}

TEST(Normals, ACubeStaysSharpUnlessItIsSmoothed) {
    const SourceMesh cube = read(everyday("meshes/cube.obj"));
    for (const glm::vec3& normal : build(cube, {}).normals) {
        EXPECT_EQ(std::abs(normal.x) + std::abs(normal.y) + std::abs(normal.z), 1);
    }
    const Mesh smooth = build(cube, {false, 180});
    for (std::size_t i = 0; i < smooth.normals.size(); ++i) {
        EXPECT_TRUE(isNear(smooth.normals[i], smooth.positions[i] / std::sqrt(3.0F), 1e-6F));
    }
}

TEST_F(Meshes, ConstantNormalsAllPointAlongZ) {
    const Image picture =
        render("--mesh sphere --shader normals --set object.normals=constant --size 64x64");
    for (const glm::ivec2 pixel : {glm::ivec2(32, 32), {18, 32}, {32, 46}}) {
        EXPECT_TRUE(isNear(picture.at(pixel.x, pixel.y), {0.5F, 0.5F, 1}, 0.005F));
    }
}

TEST_F(Meshes, SmoothingGroupsOverruleTheCreaseAngle) {
    const std::string roof = "v 0 0 0\nv 0 1 0\nv 1 0 0\nv 0 0 1\ns 1\nf 1 3 2\n{}f 1 2 4\n";
    const auto cornerNormal = [&](const char* between) {
        return build(read(folder_.write("a.obj", fmt::format(fmt::runtime(roof), between))))
            .normals[0];
    };
    EXPECT_TRUE(isNear(cornerNormal(""), glm::normalize(glm::vec3(1, 0, 1)), 1e-6F));
    EXPECT_TRUE(isNear(cornerNormal("s 2\n"), {0, 0, 1}, 1e-6F));
}

TEST(EverydayMeshes, HaveTheRightTrianglesAndBoxes) {
    const SourceMesh relative = read(everyday("meshes/relative_indices.obj"));
    EXPECT_EQ(relative.triangleCount(), 2);
    EXPECT_EQ(relative.max, glm::dvec3(3, 1, 0));
    const SourceMesh windows = read(everyday("meshes/windows_saved.obj"));
    EXPECT_EQ(windows.triangleCount(), 1);
    EXPECT_EQ(windows.max - windows.min, glm::dvec3(1, 1, 0));
    EXPECT_EQ(read(everyday("meshes/continued_line.obj")).triangleCount(), 2);
    EXPECT_NEAR(areasOf(build(read(everyday("meshes/concave_quad.obj")))).y, 9, 1e-5);
    const glm::dvec2 areas = areasOf(build(read(everyday("meshes/l_shape.obj"))));
    EXPECT_NEAR(areas.x, 3, 1e-5);
    EXPECT_NEAR(areas.y, 3, 1e-5);
    for (const glm::vec3& normal : build(read(everyday("meshes/some_normals.obj"))).normals) {
        EXPECT_TRUE(isNear(normal, {0, 0, 1}, 1e-6F));
    }
}

TEST(EverydayMeshes, MistakesAreNamed) {
    EXPECT_THAT(errorOf([] { read(everyday("meshes/index_too_large.obj")); }),
                testing::ContainsRegex("index_too_large.obj: error: .* index 9"));
    EXPECT_THAT(errorOf([] { read(everyday("meshes/decimal_comma.obj")); }),
                HasSubstr("decimal_comma.obj:1: error: '0,5' has a comma"));
}

TEST_F(Meshes, ACubeLooksTheSameAtAnySizeAndPlace) {
    const Image plain = render("", {everyday("meshes/cube.obj")});
    EXPECT_EQ(render("", {everyday("meshes/cube_surveyed.obj")}), plain);
    EXPECT_EQ(render("", {everyday("meshes/cube_tiny.obj")}), plain);
}

TEST_F(Meshes, AWallFromWindowsIsRedAboveAndBlueBelow) {
    fs::copy(everyday("meshes/wall"), folder_ / "Zoë 茶壶", fs::copy_options::recursive);
    const Image wall = render("--set view=ambient --set ambient_light=1", {"Zoë 茶壶/WALL.OBJ"});
    EXPECT_GT(wall.at(80, 42).r, 0.8F + wall.at(80, 42).b);
    EXPECT_GT(wall.at(80, 78).b, 0.8F + wall.at(80, 78).r);
}

TEST_F(Meshes, MissingFilesAreWarningsThatNameThePathTried) {
    folder_.write("a.mtl", "newmtl m\nKd 1 0 0\nmap_Kd gone.png\n");
    folder_.write("a.obj", "mtllib a.mtl\nmtllib lost.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl m\nf "
                           "1 2 3 # a comment\n");
    const ProcessResult result = lab("render a.obj -o a.png");
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(result.errors, HasSubstr("warning: texture not found: " + folder_ / "gone.png"));
    EXPECT_THAT(result.errors,
                HasSubstr("warning: material file not found: " + folder_ / "lost.mtl"));
}

TEST_F(Meshes, VertexColoursShowInObjAndPly) {
    folder_.write("a.obj", "v -1 -1 0 0 1 0\nv 1 -1 0 0 1 0\nv 0 1 0 0 1 0\nf 1 2 3\n");
    folder_.write("a.ply", "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nproperty "
                           "float y\nproperty float z\nproperty uchar red\n"
                           "property uchar green\nproperty uchar blue\nelement face 1\nproperty "
                           "list uchar int vertex_indices\nend_header\n"
                           "-1 -1 0 0 255 0\n1 -1 0 0 255 0\n0 1 0 0 255 0\n3 0 1 2\n");
    for (const char* file : {"a.obj", "a.ply"}) {
        EXPECT_TRUE(isNear(middleOf(render("--set view=ambient --set ambient_light=1", {file})),
                           {0, 1, 0}, 0.01F))
            << file;
    }
}

TEST_F(Meshes, AFileOfManyChunksKeepsRelativeIndicesMaterialsAndLineNumbers) {
    constexpr int quads = 20'000;
    std::string text = "mtllib a.mtl\r\n";
    for (int i = 0; i < quads; ++i) {
        text += fmt::format("v {0} 0 0\r\nv {1} 0 0\r\nv {1} 1 0\r\nv {0} 1 0\r\nusemtl {2}\r\nf "
                            "-4 -3 \\\r\n -2 -1\r\n",
                            i, i + 1, i % 4 == 0 ? "a" : "b");
    }
    folder_.write("a.mtl", "newmtl a\nnewmtl b\n");
    const Mesh mesh = build(read(folder_.write("a.obj", text)));
    EXPECT_NEAR(areasOf(mesh).x, quads, 0.1);
    EXPECT_EQ(mesh.parts.at(0).count, 6 * quads / 4);
    EXPECT_THAT(errorOf([&] { read(folder_.write("a.obj", text + "v 1 2")); }),
                HasSubstr(fmt::format("a.obj:{}:", 7 * quads + 2)));
}

TEST_F(Meshes, DamagedFilesGetAMessageAndNoGiantAllocation) {
    const std::string ply = "ply\nformat {} 1.0\nelement vertex {}\nproperty float x\nproperty "
                            "float y\nproperty float z\n"
                            "element face 1\nproperty list uchar int vertex_indices\nend_header\n0 "
                            "0 0\n1 0 0\n0 1 0\n3 0 1{}";
    const auto plyWith = [&](const char* format, int vertices, const char* end) {
        return fmt::format(fmt::runtime(ply), format, vertices, end);
    };
    for (const auto& [name, content] : std::vector<std::pair<std::string, std::string>>{
             {"a.ply", plyWith("binary_little_endian", 2'000'000'000, " 2")},
             {"b.ply", plyWith("ascii", 900, " 2")},
             {"c.ply", plyWith("ascii", 3, "")},
             {"d.ply", plyWith("ascii", 3, " 77")},
             {"a.stl", std::string(80, '\0') + "\xFF\xFF\xFF\x01"},
             {"b.stl", "solid a\nfacet normal 0 0 1\nouter loop\nvertex 0"},
             {"a.off", "OFF\n999999999 1 0\n0 0 0\n"},
             {"a.3ds", "MM\xFF\xFF\xFF\x7F"},
             {"a.gltf", "{"},
             {"a.glb", "glTF"},
             {"a.fbx", "Kaydara FBX Binary"},
             {"a.obj", ""},
             {"b.obj", "v 0 0 0\nf 1 1 4294967297"},
             {"c.obj", "v nan 0 0\nf 1 1 1"},
             {"d.obj", std::string("\xFF\xFEv\0 \0", 6)}}) {
        folder_.write(name, content);
        const ProcessResult result = lab("info", {name});
        EXPECT_EQ(result.status, 2) << name;
        EXPECT_THAT(result.errors, testing::StartsWith(name + ":"));
    }
}

TEST(Triangulation, CoversAnyStarShapedPolygonExactly) {
    EXPECT_TRUE(rc::check([] {
        const int count = *rc::gen::inRange(3, 40);
        std::vector<glm::dvec3> polygon;
        double area = 0;
        for (int i = 0; i < count; ++i) {
            const double angle = 2 * std::numbers::pi * i / count;
            polygon.push_back(glm::dvec3(std::cos(angle), std::sin(angle), 0) *
                              static_cast<double>(*rc::gen::inRange(1, 50)));
        }
        for (int i = 0; i < count; ++i) {
            area += glm::cross(polygon[i], polygon[(i + 1) % count]).z;
        }
        std::vector<Index> corners;
        triangulate(polygon, corners);
        RC_ASSERT(std::ssize(corners) == 3 * (count - 2));
        for (std::size_t i = 0; i < corners.size(); i += 3) {
            area -= glm::length(glm::cross(polygon[corners[i + 1]] - polygon[corners[i]],
                                           polygon[corners[i + 2]] - polygon[corners[i]]));
        }
        RC_ASSERT(std::abs(area) < 1e-8);
    }));
}

constexpr const char* assimpModels = "/usr/share/assimp/models";

TEST_F(Meshes, EmbeddedTexturesAndFbxFilesShow) {
    if (!isFolder(assimpModels)) {
        GTEST_SKIP() << "assimp's test models are not installed";
    }
    const std::string box = std::string(assimpModels) + "/glTF2/BoxTextured-glTF";
    EXPECT_EQ(render("", {box + "-Binary/BoxTextured.glb"}),
              render("", {box + "/BoxTextured.gltf"}));
    EXPECT_NE(render("", {box + "-Binary/BoxTextured.glb"}),
              render("--set material.texture=", {box + "/BoxTextured.gltf"}));
    EXPECT_EQ(read(std::string(assimpModels) + "/FBX/box.fbx").triangleCount(), 12);
}

TEST(Conformance, PublicMeshesHaveTheirKnownCountsAndBoxes) {
    if (conformanceFolder().empty()) {
        GTEST_SKIP() << "SHADERLAB_CONFORMANCE_DIR is not set";
    }
    const Names rows = split(
        trim(readText(conformanceFolder() / "meshes" / "expected.tsv", limits::sceneBytes)), '\n');
    ASSERT_GT(rows.size(), 1);
    for (const std::string& row : std::span(rows).subspan(1)) {
        const Names cells = split(row, '\t');
        const std::string path = cells[0].starts_with("assimp/")
                                     ? assimpModels + cells[0].substr(6)
                                     : (conformanceFolder() / "meshes" / cells[0]).string();
        SourceMesh mesh;
        const std::string error = errorOf([&] { mesh = read(path); });
        if (cells[1] == "0") {
            EXPECT_THAT(error, HasSubstr("no faces")) << path;
            continue;
        }
        EXPECT_EQ(std::to_string(mesh.triangleCount()), cells[1]) << path << error;
        const Numbers box = parseNumbers(join({cells.begin() + 2, cells.begin() + 8}, ",")).value();
        const double largest =
            std::abs(std::ranges::max(box, {}, [](double x) { return std::abs(x); }));
        for (int i = 0; i < 6; ++i) {
            EXPECT_NEAR((i < 3 ? mesh.min : mesh.max)[i % 3], box[i], 1e-5 * largest) << path;
        }
    }
}

} // namespace
} // namespace shaderlab
