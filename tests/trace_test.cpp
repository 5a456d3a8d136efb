#include "core/limits.h"
#include "lab/opening.h"
#include "scene/course_scene.h"
#include "scene/presets.h"
#include "support/testing.h"
#include "trace/sampling.h"

namespace shaderlab {
namespace {

using Tracer = RenderTest;
constexpr glm::ivec2 size(81, 61);

Scene course(const std::string& materials, const std::string& objects,
             const std::string& lights = "numLights 0",
             const std::string& camera =
                 "PerspectiveCamera { center 0 0 5 direction 0 0 -1 up 0 1 0 angle 40 }") {
    return sceneFromCourseText(fmt::format("{} Background {{ color 0.2 0.4 0.8 }} Lights {{ {} }} "
                                           "Materials {{ {} }} Group {{ {} }}",
                                           camera, lights, materials, objects),
                               {});
}

TEST_F(Tracer, SpheresAreExactUnderAnyTransform) {
    Scene scene = course("numMaterials 1 Material { }",
                         "numObjects 1 MaterialIndex 0 Transform { Translate 0 0 1 ZRotate 90 "
                         "Scale 1 2 0.5 Sphere { center 0 0 0 radius 1 } }",
                         "numLights 0",
                         "OrthographicCamera { center 0 0 0 direction 0 0 -1 up 0 1 0 size 8.1 }");
    scene.settings.view = ViewMode::Normals;
    // At x = 1 on the ellipsoid x^2/4 + y^2 + 4 z^2 = 1, which lies behind the camera's centre.
    EXPECT_TRUE(isNear(trace(scene, size).at(50, 30),
                       glm::normalize(glm::vec3(0.25F, 0, std::sqrt(3.0F))) * 0.5F + 0.5F, 1e-5F));
}

TEST_F(Tracer, MirrorsStopAtTheBouncesAndTheWeight) {
    Scene scene =
        course("numMaterials 1 Material { diffuseColor 0.1 0.1 0.1 reflectiveColor 0.5 0.5 0.5 }",
               "numObjects 2 MaterialIndex 0 Plane { normal 0 0 1 offset 0 } Plane { normal 0 0 -1 "
               "offset -9 }");
    scene.trace = {3, 0};
    EXPECT_NEAR(middleOf(trace(scene, size)).r, 0.1 * (1 + 0.5 + 0.25 + 0.125), 1e-6);
    scene.trace = {64, 0.5F}; // The length of (0.25, 0.25, 0.25) is less.
    EXPECT_NEAR(middleOf(trace(scene, size)).r, 0.15, 1e-6);
    EXPECT_NEAR(middleOf(trace(scene, size, true)).r, 0.1, 1e-6);
}

TEST_F(Tracer, RefractionFollowsSnellsLaw) {
    // At 45 degrees into eta = sqrt(2), a ray goes on at 30, and is tan(30) aside one unit down.
    const Scene scene = course(
        "numMaterials 2 Material { diffuseColor 0 0 0 transparentColor 1 0.5 1 indexOfRefraction "
        "1.41421356 } Material { }",
        "numObjects 2 MaterialIndex 0 Plane { normal 0 0 1 offset 0 } MaterialIndex 1 Sphere { "
        "center 0.57735 0 -1 radius 0.003 }",
        "numLights 0", "PerspectiveCamera { center -3 0 3 direction 1 0 -1 up 0 1 0 angle 40 }");
    EXPECT_TRUE(isNear(middleOf(trace(scene, size)), {1, 0.5F, 1}, 1e-6F));
}

TEST_F(Tracer, GlassTintsAShadowByItsThickness) {
    Scene scene = course("numMaterials 2 Material { } Material { transparentColor 0.5 1 0.1 }",
                         "numObjects 2 MaterialIndex 0 Plane { normal 0 0 1 offset 0 } "
                         "MaterialIndex 1 Sphere { center 3 0 3 radius 1 }",
                         "numLights 1 DirectionalLight { direction -1 0 -1 color 1 1 1 }");
    scene.settings.shadows = true;
    EXPECT_TRUE(
        isNear(middleOf(trace(scene, size)), glm::vec3(0.25F, 1, 0.01F) * std::sqrt(0.5F), 1e-4F));
    scene.trace.transparentShadows = false;
    EXPECT_EQ(middleOf(trace(scene, size)), glm::vec3(0));
}

TEST_F(Tracer, AFisheyeIsEquidistant) {
    Scene scene = course("numMaterials 1 Material { }",
                         "numObjects 1 MaterialIndex 0 Sphere { center 0 0 5 radius 3 }");
    scene.camera.projection = Projection::Fisheye;
    scene.camera.fovDegrees = 243; // Three degrees a pixel.
    scene.settings.view = ViewMode::Normals;
    EXPECT_TRUE(isNear(trace(scene, size).at(70, 30), {0, 0.5F, 0.5F}, 1e-5F));
}

TEST_F(Tracer, AntiAliasingMeasuresCoverage) {
    for (const auto layout : {Sampling::Layout::Spread, Sampling::Layout::Uniform,
                              Sampling::Layout::Jittered, Sampling::Layout::Random}) {
        const Sampling sampling{2000, layout};
        double inside = 0;
        for (int i = 0; i < sampling.count; ++i) {
            inside += glm::length(sampling.offset({3, 4}, i)) < 1 ? 1 : 0;
        }
        EXPECT_NEAR(inside / sampling.count, glm::pi<double>() / 4, 0.03);
    }
    EXPECT_FLOAT_EQ((Sampling{.filter = Sampling::Filter::Tent, .radius = 2}.weight({0.3F, 0.4F})),
                    0.75F);
    EXPECT_FLOAT_EQ((Sampling{.filter = Sampling::Filter::Gaussian, .radius = 1}.weight({1, 0})),
                    std::exp(-0.5F));
    EXPECT_GT(shareOf(traced("--transparent --samples 16"),
                      [](glm::vec4 c) { return c.a > 0.1F && c.a < 0.9F; }),
              0.005);
}

TEST_F(Tracer, MatchesThePreviewForEveryModelThatItKnows) {
    for (const char* shader : {"blinn-phong", "phong", "fresnel", "flat", "normals", "glass"}) {
        Scene scene = defaultScene();
        scene.settings.shader = shader;
        scene.nodes[0].mesh = "torus";
        scene.nodes[0].scale = {-0.6F, 0.7F, 0.9F};
        scene.nodes.push_back({.mesh = "torus",
                               .translation = {0.5F, 0, 0},
                               .rotationDegrees = {70, 0, 0},
                               .scale = glm::vec3(0.5F),
                               .materials = {"surface"}});
        EXPECT_GT(
            coveredMatch(draw(scene, {200, 200}, 0, true), trace(scene, {200, 200}, true, true), 3),
            0.98)
            << shader;
    }
}

TEST_F(Tracer, MatchesThePreviewOnPatternsPlanesAndTheEnvironmentAtAnyShape) {
    for (const char* pattern :
         {"Checkerboard { Transform { Translate 0.3 0.3 0.3 } materialIndex 0 materialIndex 1 }",
          "Noise { materialIndex 0 materialIndex 1 octaves 3 }",
          "Marble { materialIndex 0 materialIndex 1 octaves 4 frequency 5 amplitude 2 }",
          "Wood { Transform { XRotate 40 } materialIndex 1 materialIndex 0 octaves 2 frequency 9 "
          "amplitude 1 }"}) {
        Scene scene = course(fmt::format("numMaterials 4 Material {{ diffuseColor 1 0 0 }} "
                                         "Material {{ specularColor 1 1 1 exponent 30 }} {} "
                                         "Checkerboard {{ materialIndex 2 materialIndex 0 }}",
                                         pattern),
                             "numObjects 3 MaterialIndex 3 Sphere { center 0.1 0.1 0.1 radius 1 } "
                             "MaterialIndex 1 Plane { normal 0 1 0 offset -1 } "
                             "Triangle { vertex0 1 0 0 vertex1 2 0 0 vertex2 1 1 0 }",
                             "numLights 1 PointLight { position 3 4 5 color 1 1 1 }");
        scene.settings.environment = "sunset";
        for (const glm::ivec2 shape : {glm::ivec2(200, 100), {100, 200}}) {
            EXPECT_GT(compareImages(draw(scene, shape), trace(scene, shape, true), 3).match, 0.98)
                << pattern;
        }
    }
}

TEST_F(Tracer, MatchesThePreviewWhereAPatternsMaterialsReflect) {
    const std::string view = "--scene mirrors --set shadows=off --size 240x180 --samples 1 -o ";
    ASSERT_EQ(lab("render " + view + "a.png").status, 0);
    ASSERT_EQ(lab("trace --preview-only " + view + "b.png").status, 0);
    EXPECT_EQ(lab("compare a.png b.png --min-match 0.95").status, 0);
}

TEST_F(Tracer, SaysWhatItTracedInsteadOfAShaderThatItHasNoModelFor) {
    EXPECT_THAT(lab("trace --shader toon --size 8x8 -o a.png").errors,
                HasSubstr("no model for the shader 'toon', so it traced blinn-phong"));
    EXPECT_EQ(traced("--shader toon --set trace.model=phong"), traced("--shader phong"));
}

constexpr const char* smallScene =
    "PerspectiveCamera { center 0 0 5 direction 0 0 -2 up 0 1 0 angle 30 }\n"
    "Materials { numMaterials 2 Material { diffuseColor 1 0 0 } PhongMaterial { diffuseColor 0 0.5 "
    "0 } }\n"
    "Group { numObjects 2 MaterialIndex 0\n"
    "  Group { numObjects 1 MaterialIndex 1 Sphere { center 9 9 9 radius 1. } }\n"
    "  Transform { Matrix { 1 0 0 0  0 1 0 0  0 0 1 1  0 0 0 1 } Sphere { center 0 0 0 radius 1 } "
    "} }\n";

TEST(CourseFile, ReadsTheSameAsPeopleSaveIt) {
    const Scene plain = sceneFromCourseText(smallScene, {});
    EXPECT_EQ(plain.camera.target, glm::vec3(0));
    const std::string saved =
        "\xEF\xBB\xBF" +
        replaceAll(replaceAll(replaceAll(replaceAll(smallScene, " { ", "{"), " }", "}"), " ", "\t"),
                   "\n", "\r\n");
    EXPECT_TRUE(sceneFromCourseText(cleanText(saved), {}) == plain);
}

TEST(CourseFile, AMistakeNamesItsLineAndWhatWasExpected) {
    const auto errorWith = [](const char* from, const char* to) {
        return errorOf([&] { sceneFromCourseText(replaceAll(smallScene, from, to), {}); });
    };
    EXPECT_THAT(errorWith("radius 1.", "radios 1"),
                HasSubstr(":4: error: expected 'radius', but found 'radios'"));
    EXPECT_THAT(errorWith("0.5", "0,5"),
                HasSubstr(":2: error: expected a number with a decimal point"));
    EXPECT_THAT(errorWith("MaterialIndex 1", "MaterialIndex 2"),
                HasSubstr(":4: error: expected the index"));
    EXPECT_THAT(errorWith("numObjects 2", "numObjects 2000000000"),
                HasSubstr(":5: error: expected an object"));
}

class Raytracer : public ProgramTest {
protected:
    ProcessResult raytracer(const std::string& flags) const {
        return runIn(folder_, arguments(programPath("raytracer") + " " + flags));
    }
};

TEST_F(Raytracer, WritesColourDepthAndNormalsAsTheCourseDoes) {
    folder_.write("s.txt", smallScene);
    ASSERT_EQ(
        raytracer(
            "-input s.txt -size 21 11 -output c.tga -depth 2 6 d.tga -normals n.tga -grid 5 5 5")
            .status,
        0);
    EXPECT_EQ(middleOf(readImage(folder_ / "c.tga")) * 255.0F, glm::vec3(0, 127, 0))
        << "the material outlives its group, and bytes are truncated";
    EXPECT_EQ(middleOf(readImage(folder_ / "d.tga")) * 255.0F, glm::vec3(191));
    EXPECT_TRUE(isNear(middleOf(readImage(folder_ / "n.tga")), {0, 0, 1}, 0.004F));
    const ProcessResult refused = raytracer("-input s.txt -output c.tga -visualize_grid");
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.errors, HasSubstr("'-visualize_grid' is not supported"));
    ASSERT_EQ(lab("save s.txt -o s.json").status, 0);
    EXPECT_EQ(traced("s.json"), traced("s.txt"));
}

class Course : public Raytracer {
protected:
    void SetUp() override {
        if (conformanceFolder().empty()) {
            GTEST_SKIP() << "SHADERLAB_CONFORMANCE_DIR is not set";
        }
    }
    static std::string path(const std::string& name) {
        return (conformanceFolder() / "course" / name).string();
    }
    static Names sceneFiles(const std::string& prefix) {
        Names files;
        for (const fs::path& file : listFolder(path("scenes"))) {
            files.resize(files.size() + (file.filename().string().starts_with(prefix) ? 1 : 0),
                         file.string());
        }
        return files;
    }
};

TEST_F(Course, EveryCaseMatchesItsImage) {
    const Names rows = split(trim(readText(path("cases.tsv"), limits::sceneBytes)), '\n');
    ASSERT_GT(rows.size(), 1);
    for (const std::string& row : std::span(rows).subspan(1)) {
        const Names cells = split(row, '\t');
        ASSERT_EQ(raytracer(replaceAll(cells[2], "-input ", "-input " + path("scenes/"))).status, 0)
            << row;
        EXPECT_GE(
            compareImages(readImage(folder_ / cells[1]), readImage(path("reference/" + cells[0])))
                .match,
            cells[0].starts_with("output6") ? 0.995 : 0.999)
            << row;
    }
}

TEST_F(Course, ThePreviewMatchesTheTracedImagesOfAssignmentThree) {
    ASSERT_EQ(sceneFiles("scene3").size(), 12);
    for (const std::string& file : sceneFiles("scene3")) {
        const Image reference = readImage(
            path("reference/output" + fs::path(file).filename().string().substr(5, 4) + ".png"));
        const Image picture = render(fmt::format("--samples 1 --shader blinn-phong --size {}x{}",
                                                 reference.size.x, reference.size.y),
                                     {file});
        EXPECT_GE(compareImages(picture, reference, 3).match, 0.98) << file;
    }
}

TEST_F(Course, FacetedSpheresAgreeWithItsPreviews) {
    for (const auto& [facets, stacks] : {std::pair(10, 5), {20, 10}}) {
        for (const bool smooth : {false, true}) {
            const Image picture = render(
                fmt::format("--size 200x200 --samples 1 --shader gouraud --set object.facets={} "
                            "--set object.stacks={} --set object.normals={}",
                            facets, stacks, smooth ? "file" : "flat"),
                sceneFiles("scene3_08"));
            EXPECT_GE(
                compareImages(picture,
                              readImage(path(fmt::format("preview/preview3_08_{}_{}{}.png", facets,
                                                         stacks, smooth ? "_gouraud" : ""))),
                              3)
                    .match,
                0.98);
        }
    }
}

} // namespace
} // namespace shaderlab
