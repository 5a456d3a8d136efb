#include "scene/presets.h"
#include "support/testing.h"

namespace shaderlab {
namespace {

using Cameras = RenderTest;

glm::vec2 toNdc(const Camera& camera, const glm::vec3& point) {
    const View view(camera, {4, 3});
    const glm::vec4 clip = view.clipFromEye(0.1F, 1000) * view.eyeFromWorld() * glm::vec4(point, 1);
    return glm::vec2(clip) / clip.w;
}

TEST(DollyZoom, KeepsTheSubjectPlaneTheSameWidth) {
    const Camera start{.position = {0, 0, 4.5F}, .fovDegrees = 45};
    for (const float fovDegrees : {1.0F, 10.0F, 60.0F, 120.0F}) {
        EXPECT_NEAR(toNdc(dollyZoomed(start, fovDegrees), {0, 1, 0}).y,
                    1 / (4.5 * std::tan(glm::radians(22.5))), 1e-5);
    }
}

TEST(Projections, AgreeAtTheTargetAndDifferElsewhere) {
    const Camera perspective{.position = {0, 0, 4}, .fovDegrees = 90};
    Camera orthographic = perspective;
    orthographic.projection = Projection::Orthographic;
    EXPECT_FLOAT_EQ(toNdc(perspective, {0, 2, 0}).y, 0.5F);
    EXPECT_FLOAT_EQ(toNdc(orthographic, {0, 2, 0}).y, 0.5F);
    EXPECT_FLOAT_EQ(toNdc(perspective, {0, 2, -4}).y, 0.25F);
    EXPECT_FLOAT_EQ(toNdc(orthographic, {0, 2, -4}).y, 0.5F);
}

TEST(Orbit, StopsAtThePolesAndKeepsItsDistance) {
    for (const float direction : {1.0F, -1.0F}) {
        Camera camera;
        for (int i = 0; i < 100; ++i) {
            camera = orbited(camera, 0, direction * 0.1F);
            ASSERT_TRUE(isNear(View(camera, {1, 1}).right, {1, 0, 0}, 1e-3F));
        }
        EXPECT_NEAR(camera.position.y, direction * 4.5, 1e-3);
    }
    EXPECT_TRUE(isNear(orbited(Camera(), glm::radians(90.0F), 0).position, {-4.5F, 0, 0}, 1e-5F));
}

TEST_F(Cameras, ASquareCoversTheSamePixelsInEveryProjection) {
    Scene scene = wallScene();
    scene.nodes[0].scale = glm::vec3(4 * std::tan(glm::radians(20.0F)) / 2); // Half the height.
    scene.camera.dollyZoom = true;
    const auto covered = [&](double time) {
        return shareOf(draw(scene, {80, 80}, time, true), [](glm::vec4 c) { return c.a > 0; });
    };
    EXPECT_EQ(covered(0), 0.25);
    EXPECT_EQ(covered(1.3), 0.25);
    scene.camera = dollyZoomed(scene.camera, 1);
    EXPECT_EQ(covered(0), 0.25);
    scene.camera.projection = Projection::Orthographic;
    EXPECT_EQ(covered(0), 0.25);
}

TEST_F(Cameras, ADollyZoomToOneDegreeLooksOrthographic) {
    EXPECT_GT(
        coveredMatch(
            render("--transparent --samples 1 --set camera.fov=1 --set camera.dolly_zoom=true"),
            render("--transparent --samples 1 --set camera.projection=orthographic"), 8),
        0.9);
}

TEST(Spin, StartsAndStopsAsIfByATorqueAndResumesAtItsAngle) {
    Scene scene = defaultScene();
    scene.settings.spin = true; // 45 degrees a second, reached in one second.
    EXPECT_NEAR(playbackAt(scene, 0.5).spinDegrees, 45 * 0.25 / 2, 1e-9);
    Playback playback = playbackAt(scene, 3);
    EXPECT_NEAR(playback.spinDegrees, 22.5 + 90, 1e-9);
    scene.settings.spin = false;
    playback = advancedTo(playback, scene, 10);
    EXPECT_NEAR(playback.spinDegrees, 135, 1e-9);
    EXPECT_FALSE(isMoving(scene, playback));
    scene.settings.spin = true;
    EXPECT_NEAR(advancedTo(playback, scene, 11).spinDegrees, 157.5, 1e-9);
}

TEST(DollyZoom, PausesAndResumesAtItsStage) {
    Scene scene = defaultScene();
    scene.camera.dollyZoom = true;
    Playback playback = playbackAt(scene, 1.5);
    scene.camera.dollyZoom = false;
    playback = advancedTo(playback, scene, 9);
    EXPECT_NEAR(playback.dollyPhase, 0.25, 1e-9);
    scene.camera.dollyZoom = true;
    EXPECT_NEAR(advancedTo(playback, scene, 10.5).dollyPhase, 0.5, 1e-9);
}

} // namespace
} // namespace shaderlab
