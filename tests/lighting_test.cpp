#include "geometry/shapes.h"
#include "scene/presets.h"
#include "support/testing.h"

#include <numbers>

namespace shaderlab {
namespace {

using Lighting = RenderTest;
constexpr glm::ivec2 size(45, 35);

struct Model {
    std::string shader;
    std::map<std::string, Value> values;
};

/// From Snell's law and the angles themselves, unlike either renderer.
double fresnelByAngles(double cosine, double eta) {
    const double in = std::max(std::acos(std::min(cosine, 1.0)), 1e-6);
    if (std::sin(in) >= eta) {
        return 1;
    }
    const double out = std::asin(std::sin(in) / eta);
    return (std::pow(std::sin(in - out) / std::sin(in + out), 2) +
            std::pow(std::tan(in - out) / std::tan(in + out), 2)) /
           2;
}

double highlight(const Model& model, const Material& material, const glm::dvec3& n,
                 const glm::dvec3& l, const glm::dvec3& v) {
    const glm::dvec3 h = glm::normalize(l + v);
    const bool isPhong = model.shader == "phong" || model.values.contains("lobe");
    const double s =
        std::pow(std::max(isPhong ? glm::dot(2 * glm::dot(n, l) * n - l, v) : glm::dot(n, h), 0.0),
                 material.shininess);
    const double headOn = std::pow((material.eta - 1.0) / (material.eta + 1.0), 2);
    return model.shader != "fresnel"
               ? s
               : s * (model.values.contains("formula")
                          ? headOn + (1 - headOn) * std::pow(1 - glm::dot(h, v), 5)
                          : fresnelByAngles(glm::dot(h, v), material.eta));
}

/// The formula of docs/shading.md, for the scene's first material.
glm::vec3 expectedColor(const Scene& scene, const Model& model, const glm::dvec3& p,
                        const glm::dvec3& n = {0, 0, 1}) {
    const Material& material = scene.materials[0];
    const glm::dvec3 v = scene.camera.projection == Projection::Orthographic
                             ? glm::dvec3(0, 0, 1)
                             : glm::normalize(glm::dvec3(scene.camera.position) - p);
    glm::dvec3 color =
        material.emission + material.ambient * scene.settings.ambientLight * material.diffuse;
    for (const Light& light : scene.lights) {
        const glm::dvec3 axis = glm::normalize(glm::dvec3(light.direction));
        const double d = glm::distance(glm::dvec3(light.position), p);
        const glm::dvec3 l =
            light.kind == LightKind::Directional ? -axis : (glm::dvec3(light.position) - p) / d;
        double strength =
            light.kind == LightKind::Directional
                ? 1
                : 1 / (light.attenuation.x + light.attenuation.y * d + light.attenuation.z * d * d);
        if (light.kind == LightKind::Spot) {
            const double outer = std::cos(glm::radians<double>(light.outerDegrees));
            const double t =
                std::clamp((-glm::dot(l, axis) - outer) /
                               (std::cos(glm::radians<double>(light.innerDegrees)) - outer),
                           0.0, 1.0);
            strength *= t * t * (3 - 2 * t);
        }
        if (const double nDotL = glm::dot(n, l); nDotL > 0 && light.enabled) {
            const double s =
                highlight(model, material, n, l, v) * (scene.settings.specularFix ? nDotL : 1);
            color += glm::dvec3(light.color * light.intensity) * strength *
                     (glm::dvec3(material.diffuse) * nDotL + glm::dvec3(material.specular) * s);
        }
    }
    return color;
}

testing::AssertionResult follows(const Image& image,
                                 const std::function<glm::vec3(glm::dvec3)>& formula,
                                 float tolerance = 5e-4F) {
    for (int i = 0; i < size.x * size.y; i += 3) {
        const glm::ivec2 pixel(i % size.x, i / size.x);
        if (auto result =
                isNear(image.at(pixel.x, pixel.y), formula(wallPoint(pixel, size)), tolerance);
            !result) {
            return result << " at " << pixel.x << "," << pixel.y;
        }
    }
    return testing::AssertionSuccess();
}

Light lightOf(LightKind kind) {
    return {.kind = kind,
            .color = {1, 0.9F, 0.7F},
            .intensity = 1.2F,
            .position = {0.7F, 0.5F, 2},
            .direction = {-0.3F, -0.2F, -1},
            .attenuation = {0.5F, 0.2F, 0.1F},
            .innerDegrees = 15,
            .outerDegrees = 35};
}

TEST_F(Lighting, BothRenderersFollowTheFormulaForEveryModelAndKindOfLight) {
    for (const Model& model : std::vector<Model>{{"blinn-phong"},
                                                 {"phong"},
                                                 {"flat"},
                                                 {"fresnel"},
                                                 {"fresnel", {{"formula", "schlick"}}},
                                                 {"fresnel", {{"lobe", "phong"}}}}) {
        for (const LightKind kind : {LightKind::Directional, LightKind::Point, LightKind::Spot}) {
            for (const bool other : {false, true}) {
                Scene scene = wallScene(model.shader);
                scene.shaders[model.shader].values = model.values;
                scene.lights = {lightOf(kind),
                                {.direction = {0, 0, 1}},
                                {.enabled = false, .direction = {0, 0, -1}}};
                scene.settings.ambientLight = {0.1F, 0.2F, 0.3F};
                scene.materials[0].emission = {0.05F, 0, 0.02F};
                scene.materials[0].ambient = glm::vec3(0.5F);
                scene.materials[0].eta = other ? 2.4F : 1.5F;
                scene.settings.specularFix = other;
                scene.camera.projection =
                    other ? Projection::Orthographic : Projection::Perspective;
                const auto formula = [&](const glm::dvec3& p) {
                    return expectedColor(scene, model, p);
                };
                EXPECT_TRUE(follows(draw(scene, size), formula))
                    << model.shader << " " << static_cast<int>(kind) << other;
                EXPECT_TRUE(follows(trace(scene, size), formula))
                    << model.shader << " " << static_cast<int>(kind) << other;
            }
        }
    }
}

TEST_F(Lighting, SixtyFourLightsAllCount) {
    Scene scene = wallScene();
    for (int i = 0; i < 64; ++i) {
        Light& light = scene.lights.emplace_back(lightOf(static_cast<LightKind>(i % 3)));
        light.position.x = static_cast<float>(i - 32) / 16;
        light.intensity = 0.03F;
    }
    EXPECT_TRUE(follows(draw(scene, size),
                        [&](const glm::dvec3& p) { return expectedColor(scene, {}, p); }));
}

TEST_F(Lighting, GouraudBlendsTheColoursOfTheVertices) {
    for (const LightKind kind : {LightKind::Directional, LightKind::Point, LightKind::Spot}) {
        Scene scene = wallScene("gouraud");
        scene.lights = {lightOf(kind)};
        scene.nodes[0].facets = 2;
        // Along the middle row, between the vertices at x = 0 and x = 4.
        const glm::vec3 blended =
            glm::mix(expectedColor(scene, {}, {0, 0, 0}), expectedColor(scene, {}, {4, 0, 0}),
                     static_cast<float>(wallPoint({40, 17}, size).x / 4));
        EXPECT_TRUE(isNear(draw(scene, size).at(40, 17), blended, 5e-4F));
    }
}

TEST_F(Lighting, FresnelIsFourPercentHeadOnAndWholePastTheCriticalAngle) {
    Scene scene = wallScene("fresnel");
    scene.materials[0] = {.name = "wall", .diffuse = glm::vec3(0), .specular = glm::vec3(1)};
    scene.lights = {{.direction = {0, 0, -1}}};
    for (const char* formula : {"exact", "schlick"}) {
        scene.shaders["fresnel"].values["formula"] = formula;
        EXPECT_NEAR(middleOf(draw(scene, size)).r, 0.04, 1e-4);
    }
    scene.shaders.clear();
    scene.materials[0].eta = 0.5F; // Critical at 30 degrees.
    scene.camera.position = {3, 0, 3};
    scene.lights[0].direction = {1, 0, -1};
    EXPECT_NEAR(middleOf(draw(scene, size)).r, 1, 1e-3);
    EXPECT_NEAR(middleOf(trace(scene, size)).r, 1, 1e-3);
}

TEST_F(Lighting, TheThreeTermsAddUpToThePicture) {
    Scene scene = defaultScene();
    const Image whole = draw(scene, size);
    glm::vec3 sum(0);
    for (const ViewMode view : {ViewMode::Ambient, ViewMode::Diffuse, ViewMode::Specular}) {
        scene.settings.view = view;
        sum += middleOf(draw(scene, size));
    }
    EXPECT_TRUE(isNear(sum, middleOf(whole), 1e-5F));
    scene.settings.view = ViewMode::Ambient;
    EXPECT_TRUE(isNear(middleOf(draw(scene, size)),
                       scene.settings.ambientLight * scene.materials[0].diffuse, 1e-6F));
}

TEST_F(Lighting, BackFacesAreLitUnlessTheSceneSaysOtherwise) {
    Scene scene = wallScene();
    scene.lights = {lightOf(LightKind::Point)};
    const Image front = draw(scene, size);
    scene.nodes[0].rotationDegrees.y = 180;
    EXPECT_EQ(compareImages(draw(scene, size), front, 0.1).match, 1);
    scene.nodes[0].scale.x *= -1; // A mirror does not turn a surface inside out.
    scene.settings.twoSided = false;
    EXPECT_EQ(middleOf(draw(scene, size)), glm::vec3(0));
    EXPECT_EQ(middleOf(trace(scene, size)), glm::vec3(0));
}

TEST_F(Lighting, FlattenAndWaveHaveTheNormalsOfTheirSurfaces) {
    Scene scene = wallScene("wave");
    scene.camera.projection = Projection::Orthographic;
    scene.lights = {lightOf(LightKind::Directional)};
    scene.shaders["wave"].values["speed"] = Numbers{2};
    EXPECT_TRUE(follows(
        draw(scene, size, 0.5),
        [&](const glm::dvec3& p) {
            return expectedColor(
                scene, {}, p,
                glm::normalize(glm::dvec3(-0.25 * 5 * std::cos(5 * p.x / 4 + 1), 0, 1)));
        },
        2e-3F));
    scene.settings.shader = "flatten";
    scene.nodes[0].mesh = "sphere";
    scene.camera.projection = Projection::Perspective;
    scene.lights = {lightOf(LightKind::Spot)};
    EXPECT_TRUE(follows(
        draw(scene, size), [&](const glm::dvec3& p) { return expectedColor(scene, {}, p); },
        2e-3F));
}

TEST_F(Lighting, CoincidingLayersDoNotSpeckle) {
    for (const char* shader : {"flatten", "wave"}) {
        Scene scene = defaultScene();
        scene.settings.shader = shader;
        scene.nodes[0].mesh = "sphere";
        scene.materials[0].texture = "pattern"; // Red grows with u, which is below 0.5 in front.
        scene.materials[0].diffuse = glm::vec3(1);
        const Image unshadowed = draw(scene, {200, 200}, 0, true);
        scene.settings.shadows = true;
        scene.lights.resize(1);
        scene.lights[0].direction = {0, -0.3F, -1};
        const Image shadowed = draw(scene, {200, 200}, 0, true);
        scene.settings.shadows = false;
        EXPECT_GT(coveredMatch(shadowed, draw(scene, {200, 200}, 0, true)), 0.999) << shader;
        scene.settings.view = ViewMode::Ambient;
        scene.settings.ambientLight = glm::vec3(1);
        EXPECT_LT(shareOf(draw(scene, {200, 200}, 0, true),
                          [](glm::vec4 c) {
                              return c.a > 0 && c.r / c.b > 0.7F / 0.75F &&
                                     c.r / c.b < 0.95F / 0.75F;
                          }),
                  1e-3)
            << shader;
    }
}

TEST_F(Lighting, BumpTiltsTheNormalWithGreenAlongV) {
    Image map({1, 1}, 3);
    map.data = {128, 204, 230};
    writeImage(folder_ / "tilt.png", map);
    Scene scene = wallScene("bump");
    scene.materials[0].normalMap = folder_ / "tilt.png";
    scene.lights = {lightOf(LightKind::Point)};
    const auto formula = [&](const glm::dvec3& p) {
        return expectedColor(scene, {}, p, glm::normalize(glm::dvec3(128, 204, 230) / 127.5 - 1.0));
    };
    EXPECT_TRUE(follows(draw(scene, size), formula));
    EXPECT_TRUE(follows(trace(scene, size), formula));
}

TEST_F(Lighting, NormalsAndDepthViewsShowTheGeometry) {
    Scene scene = wallScene("normals");
    scene.nodes[0].rotationDegrees.y = 30;
    EXPECT_TRUE(
        isNear(middleOf(draw(scene, size)), {0.75F, 0.5F, 0.5F + std::sqrt(3.0F) / 4}, 1e-5F));
    scene = wallScene("toon");
    scene.settings.view = ViewMode::Depth;
    scene.settings.depthRange = {3, 7};
    const auto grey = [](const glm::dvec3& p) {
        return glm::vec3(static_cast<float>(7 - glm::distance(p, glm::dvec3(0, 0, 4))) / 4);
    };
    EXPECT_TRUE(follows(draw(scene, size), grey));
    EXPECT_TRUE(follows(trace(scene, size), grey));
}

TEST_F(Lighting, ToonHasStepsAndAnUnbrokenOutline) {
    Scene scene = wallScene("toon");
    scene.settings.background = {0, 0, 1};
    scene.settings.ambientLight = glm::vec3(0.2F);
    scene.materials[0] = {.name = "wall", .diffuse = {1, 0, 0}, .specular = glm::vec3(0)};
    scene.nodes[0] = {.mesh = "cube",
                      .rotationDegrees = {30, 40, 0},
                      .scale = glm::vec3(0.6F),
                      .materials = {"wall"}};
    scene.lights = {{.kind = LightKind::Point, .position = {1, 1, 1.5F}}};
    const Image picture = draw(scene, {400, 400});
    std::set<long> levels;
    for (int i = 400; i < 400 * 400; ++i) {
        const glm::vec4 here = picture.at(i % 400, i / 400);
        levels.insert(std::lround(here.r * 1000));
        for (const glm::vec4& beside :
             {picture.at((i - 1) % 400, (i - 1) / 400), picture.at(i % 400, i / 400 - 1)}) {
            ASSERT_FALSE((here.r > 0 && beside.b == 1) || (here.b == 1 && beside.r > 0))
                << "the surface meets the background at " << i;
        }
    }
    EXPECT_THAT(levels, testing::IsSubsetOf({0, 200, 533, 867, 1200}));
    EXPECT_GE(levels.size(), 4);
}

TEST_F(Lighting, OrenNayarAndGoochFollowTheirPapers) {
    Scene scene = wallScene("oren-nayar");
    scene.camera.position = {2, 0, 2 * std::sqrt(3.0F)}; // 30 degrees from the normal,
    scene.lights = {
        {.direction = {-std::sqrt(3.0F), 0, -1}}}; // and the light 60, on the same side.
    const double a = 1 - 0.5 * 0.25 / (0.25 + 0.33);
    const double b = 0.45 * 0.25 / (0.25 + 0.09);
    EXPECT_NEAR(middleOf(draw(scene, size)).r,
                0.6 * 0.5 *
                    (a + b * std::sin(std::numbers::pi / 3) * std::tan(std::numbers::pi / 6)),
                1e-4);
    scene.settings.shader = "gooch";
    const glm::vec3 base = scene.materials[0].diffuse;
    EXPECT_TRUE(isNear(middleOf(draw(scene, size)),
                       0.75F * (glm::vec3(0.3F, 0.3F, 0) + 0.5F * base) +
                           0.25F * (glm::vec3(0, 0, 0.55F) + 0.25F * base),
                       1e-4F));
}

TEST_F(Lighting, PbrAndGlassVanishInAWhiteFurnace) {
    Image white({8, 4}, 3, ChannelType::Float);
    for (int i = 0; i < 32; ++i) {
        white.set(i % 8, i / 8, glm::vec4(1));
    }
    writeImage(folder_ / "white.hdr", white);
    Scene scene = wallScene("pbr");
    scene.settings.environment = folder_ / "white.hdr";
    scene.nodes[0] = {.mesh = "sphere", .materials = {"wall"}};
    const auto isBackground = [](glm::vec4 color) {
        return std::abs(color.g - std::pow(1 - std::exp(-1.0), 1 / 2.2)) < 1.0 / 255;
    };
    for (const float roughness : {0.0F, 0.3F, 0.7F, 1.0F}) {
        for (const float metallic : {0.0F, 1.0F}) {
            scene.materials[0] = {.name = "wall",
                                  .diffuse = glm::vec3(1),
                                  .metallic = metallic,
                                  .roughness = roughness};
            EXPECT_EQ(shareOf(draw(scene, size), isBackground), 1) << roughness << " " << metallic;
        }
    }
    scene.settings.shader = "glass";
    EXPECT_EQ(shareOf(draw(scene, size), isBackground), 1);
}

TEST_F(Lighting, EveryShaderDrawsEveryMeshWithFiniteColours) {
    for (const std::string& shader : studio().workshop().shaders.builtInNames()) {
        for (const std::string& mesh : builtInMeshNames()) {
            Scene scene = defaultScene();
            scene.settings.shader = shader;
            scene.nodes[0].mesh = mesh;
            const Image picture = draw(scene, {48, 48}, 0, true);
            EXPECT_GT(
                shareOf(picture, [](glm::vec4 c) { return c.a > 0 && c.r + c.g + c.b > 0.1F; }),
                0.08)
                << shader << " " << mesh;
            EXPECT_EQ(shareOf(picture, [](glm::vec4 c) { return !std::isfinite(c.r + c.g + c.b); }),
                      0)
                << shader << " " << mesh;
        }
    }
}

TEST_F(Lighting, NormalLinesShowWhatTheVertexShaderMadeOfTheNormals) {
    // Flattened normals all point at this camera, so their lines have no length in the picture.
    const std::string view =
        "--mesh sphere --set camera.projection=orthographic --set camera.position=0,0,5 ";
    EXPECT_EQ(render(view + "--shader flatten --set normal_lines=on"),
              render(view + "--shader flatten"));
    EXPECT_NE(render(view + "--set normal_lines=on"), render(view));
}

} // namespace
} // namespace shaderlab
