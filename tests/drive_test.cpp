#include "lab/opening.h"
#include "scene/presets.h"
#include "scene/scene_edit.h"
#include "support/testing.h"

namespace shaderlab {
namespace {

class Drive : public RenderTest {
protected:
    static Scene drive() {
        Progress progress;
        return openScene("drive", studio().workshop().assets, progress);
    }
    static Frame frameAt(const Scene& scene, double time, const char* keys) {
        return evaluate(scene, playbackAt(scene, time, parseKeyTaps(keys)),
                        studio().workshop().assets);
    }
    static Image pictureAt(const Scene& scene, double time = 3, const char* keys = "0:up,1:left") {
        return studio().render(frameAt(scene, time, keys), {{320, 180}, 1});
    }
    /// Straight down on a point of the ground, with ten units to each side.
    static Scene lookingDownAt(Scene scene, const glm::vec3& point) {
        scene.camera = {.projection = Projection::Orthographic,
                        .position = point + glm::vec3(0, 10, 0),
                        .target = point,
                        .up = {0, 0, -1},
                        .fovDegrees = 90};
        return scene;
    }
};

TEST_F(Drive, TheVehicleFollowsTheBicycleModelAtAnyFrameRate) {
    const Scene scene = drive();
    const std::vector<KeyTap> taps = parseKeyTaps("0:up,1:left");
    const Playback direct = playbackAt(scene, 3, taps);
    const double radius =
        5 / std::tan(glm::radians(8.0)); // Six units straight, then twelve on this circle.
    EXPECT_NEAR(direct.travel.x, 6 + radius * std::sin(12 / radius), 1e-9);
    EXPECT_NEAR(direct.travel.y, -radius * (1 - std::cos(12 / radius)), 1e-9);
    for (const double fps : {7.0, 144.0}) {
        Playback stepped = playbackAt(scene, 0, taps);
        for (int frame = 1; frame <= 3 * fps; ++frame) {
            stepped = replayed(stepped, scene, frame / fps, taps);
        }
        EXPECT_TRUE(stepped == direct) << fps;
    }
    const Frame frame = frameAt(scene, 3, "0:up,1:left");
    const glm::mat4 vehicle = frame.findNode("vehicle")->worldFromObject;
    const auto axisInVehicle = [&](const char* node) {
        return glm::vec3((glm::inverse(vehicle) * frame.findNode(node)->worldFromObject)[0]);
    };
    EXPECT_TRUE(isNear(axisInVehicle("rear-left"), {std::cos(18.0), -std::sin(18.0), 0}, 1e-4F))
        << "18 units on a wheel of radius 1";
    EXPECT_TRUE(isNear(axisInVehicle("front-left-pivot"),
                       {std::cos(glm::radians(8.0)), 0, -std::sin(glm::radians(8.0))}, 1e-5F));
    EXPECT_TRUE(isNear(frame.lights.at(3).position,
                       vehicle * glm::vec4(scene.lights[3].position, 1), 1e-5F))
        << "never a frame behind";
    EXPECT_TRUE(isNear(frame.camera.target - scene.camera.target, vehicle[3], 1e-4F));
}

TEST_F(Drive, TheVehicleStaysInsideTheWalls) {
    for (const double time : {5.0, 11.0, 23.0, 60.0}) {
        const Bounds body =
            frameAt(drive(), time, "0:up,0:up,0:up,0:up,0:up,6:left,14:right,20:right")
                .findNode("body")
                ->bounds;
        EXPECT_LT(std::max({body.max.x, body.max.z, -body.min.x, -body.min.z}), 100);
    }
}

TEST_F(Drive, EachLightIsPlainToSeeByDayAndByNight) {
    for (const bool day : {true, false}) {
        Scene scene = drive();
        switchLights(scene, "sun", day);
        const Image all = pictureAt(scene);
        EXPECT_EQ(pictureAt(scene), all);
        for (const char* light : {"lamp", "street", "headlights", "beacon"}) {
            Scene without = scene;
            switchLights(without, light, false);
            EXPECT_LT(compareImages(all, pictureAt(without), 24).match, 0.99) << light;
        }
    }
}

TEST_F(Drive, ASpotLightsPoolAndItsGlowAreWhereTheyShouldBe) {
    Scene scene = drive();
    scene.settings.ambientLight = glm::vec3(0);
    for (Light& light : scene.lights) {
        light.enabled = light.name == "headlights";
    }
    const glm::vec3 vehicle = findNode(scene.nodes, "vehicle")->translation;
    const auto brightness = [&](const glm::vec3& offset) {
        return middleOf(draw(lookingDownAt(scene, vehicle + offset), {9, 9})).g;
    };
    EXPECT_GT(brightness({18, 0, 0}), 0.2);
    EXPECT_EQ(brightness({18, 0, 9}), 0);
    EXPECT_EQ(brightness({-9, 0, 0}), 0);
    const glm::vec3 globe =
        findNode(scene.nodes, "lamppost")->translation + glm::vec3(0.6F, 0, 0) - vehicle;
    EXPECT_EQ(brightness(globe), 0);
    switchLights(scene, "lamp", true);
    EXPECT_GT(brightness(globe), 0.8);
}

TEST_F(Drive, TheShadowIsAStippledDecalThatStaysOnTheGroundUnderAnyShader) {
    for (const char* shader : {"blinn-phong", "toon", "gouraud"}) {
        Scene scene = lookingDownAt(drive(), {0, 0, 100}); // Half over the ground's edge.
        scene.settings.shader = shader;
        findNode(scene.nodes, "vehicle")->translation = {-2.5F, 0, 100};
        std::erase_if(findNode(scene.nodes, "vehicle")->children, [](const Node& node) {
            return !isOneOf(node.name, {"drop-shadow", "beacon"});
        });
        const Image with = draw(scene, {100, 100});
        findNode(scene.nodes, "drop-shadow")->visible = false;
        const Image without = draw(scene, {100, 100});
        const auto kept = [&](int x, int y) { return with.at(x, y).b / without.at(x, y).b; };
        EXPECT_NEAR(std::min(kept(35, 44), kept(36, 44)), 0.2, 1e-3) << shader;
        EXPECT_EQ(std::max(kept(35, 44), kept(36, 44)), 1) << shader;
        EXPECT_EQ(kept(35, 55) * kept(36, 55), 1) << shader;
    }
}

TEST_F(Drive, MarkingsShowOnlyOnTheRoadAndWallsAreLinesFromBehind) {
    Scene scene = drive();
    const glm::vec3 dash = findNode(scene.nodes, "dash-3")->translation;
    EXPECT_GT(middleOf(draw(lookingDownAt(scene, dash), {9, 9})).r, 0.5);
    findNode(scene.nodes, "road")->translation.z += 30;
    EXPECT_LT(middleOf(draw(lookingDownAt(scene, dash), {9, 9})).r, 0.5);
    scene.camera = {.position = {0, 50, -130}, .target = {0, 55, 0}};
    const double drawn =
        shareOf(draw(scene, {200, 200}, 0, true), [](glm::vec4 c) { return c.a > 0; });
    EXPECT_GT(drawn, 0.03);
    EXPECT_LT(drawn, 0.4);
}

Scene shadowScene(LightKind kind) {
    Scene scene = defaultScene();
    scene.settings.shadows = scene.settings.floor = true;
    scene.camera.position = {1, 4, 4};
    scene.lights = {{.kind = kind,
                     .position = {-2, 2.2F, 1},
                     .direction = {2, -2.2F, -1},
                     .innerDegrees = 40,
                     .outerDegrees = 50}};
    return scene;
}

TEST_F(Drive, ShadowMapsAgreeWithShadowRays) {
    for (const LightKind kind : {LightKind::Directional, LightKind::Point, LightKind::Spot}) {
        for (const char* mesh : {"teapot", "cube"}) {
            Scene scene = shadowScene(kind);
            scene.nodes[0].mesh = mesh;
            const Image rays = trace(scene, {240, 180});
            EXPECT_GT(compareImages(draw(scene, {240, 180}), rays, 6).match, 0.988)
                << mesh << static_cast<int>(kind);
            scene.settings.shadows = false;
            EXPECT_LT(compareImages(draw(scene, {240, 180}), rays, 6).match, 0.98)
                << "there is a shadow to compare";
        }
    }
}

TEST_F(Drive, AShaderThatMovesVerticesCastsItsOwnShape) {
    Scene scene = shadowScene(LightKind::Directional);
    scene.settings.shader = "flatten";
    const Image flattened = draw(scene, {240, 180});
    scene.settings.shader = "flat";
    scene.nodes[0].scale.z = 1e-4F;
    EXPECT_GT(compareImages(flattened, draw(scene, {240, 180}), 6).match, 0.99);
}

TEST_F(Drive, ShadowMapsAreDrawnAgainOnlyWhenSomethingMoved) {
    Scene scene = shadowScene(LightKind::Point);
    draw(scene, {16, 16});
    const int before = studio().renderer().shadowTilesDrawn();
    scene.camera = orbited(scene.camera, 1, 0);
    scene.materials[0].shininess = 3;
    draw(scene, {16, 16}, 5);
    EXPECT_EQ(studio().renderer().shadowTilesDrawn(), before);
    scene.nodes[0].rotationDegrees.y = 10;
    draw(scene, {16, 16});
    EXPECT_GT(studio().renderer().shadowTilesDrawn(), before);
}

} // namespace
} // namespace shaderlab
