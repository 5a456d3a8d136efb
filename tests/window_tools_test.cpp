#include "support/testing.h"
#include "support/window_test.h"

namespace shaderlab {
namespace {

using Tools = WindowTest;

TEST_F(Tools, TypingInTheEditorChangesThePictureAndSurvivesACrash) {
    const std::string original = replaceAll(shaderOf("1, 0, 0"), "\n", "\r\n");
    folder_.write("a.frag", original);
    WindowDriver& window = open("a.frag --mesh sphere");
    window.press("e");
    window.click("editor:text");
    window.press("ctrl+f");
    window.type("1, 0, 0");
    window.press("Escape");
    window.type("0, oops");
    waitForError("a.frag:4");
    window.press("ctrl+BackSpace");
    window.type("1, 0");
    waitForColor({0, 1, 0});
    EXPECT_EQ(folder_.read("a.frag"), original)
        << "the letters went to the text, and nothing is saved unasked";
    open("a.frag --mesh sphere").click("button:Recover");
    waitForColor({0, 1, 0});
    window.press("ctrl+s");
    EXPECT_EQ(folder_.read("a.frag"), replaceAll(original, "1, 0, 0", "0, 1, 0"));
}

TEST_F(Tools, SavingInTheEditorLeavesOtherFilesAlone) {
    const std::string original = shaderOf("1, 0, 0");
    folder_.write("mine/a.frag", original);
    folder_.write("mine/b.frag", original);
    WindowDriver& window = open("mine");
    window.press("e");
    window.click("editor:text");
    window.press("ctrl+End");
    window.type("// a");
    window.press("Escape Next");
    window.click("editor:text");
    window.press("ctrl+End");
    window.type("// b");
    window.press("ctrl+s");
    EXPECT_EQ(folder_.read("mine/a.frag"), original);
    EXPECT_EQ(folder_.read("mine/b.frag"), original + "// b");
}

TEST_F(Tools, EditingABuiltInShaderMakesACopy) {
    WindowDriver& window = open("--shader toon");
    const Image before = picture();
    window.press("e");
    window.click("editor:text");
    window.press("ctrl+End");
    window.type("// mine");
    EXPECT_THAT(window.text("shader"),
                testing::EndsWith(".config/shaderlab/shaders/my-toon/my-toon.frag"));
    window.press("ctrl+s Escape e");
    EXPECT_THAT(folder_.read(window.text("shader")), testing::EndsWith("// mine"));
    EXPECT_EQ(picture(), before);
}

TEST_F(Tools, TheProbeFindsANormalThatWasNotNormalised) {
    WindowDriver& window = open((sourceFolder() / "docs" / "examples" / "dull.frag").string() +
                                " --mesh sphere --set object.facets=8");
    window.press("i");
    window.click(window.inViewport({0.47F, 0.42F}));
    window.click("field:expression");
    window.type("length(n)\n");
    const double length = window.waitUntil("the value", [](const Json& state) {
        return state.contains("probed length(n)");
    })["probed length(n)"];
    EXPECT_GT(length, 0.8);
    EXPECT_LT(length, 0.97);
    const Image before = picture();
    window.click("value:length(n)");
    window.settle();
    EXPECT_NE(picture(), before);
}

TEST_F(Tools, TheTracedViewMatchesThePreviewUntilSomethingChanges) {
    WindowDriver& window = open();
    window.press("r");
    window.click("button:Difference");
    window.settle();
    EXPECT_GT(window.number("match"), 0.995);
    window.press("Next");
    window.settle();
    EXPECT_FALSE(window.report().contains("button:Difference"));
}

TEST_F(Tools, AFisheyeShowsWholePicturesWhileTimePlaysAndIsRefinedAtRest) {
    const std::string flags = "--set camera.projection=fisheye --set camera.fov=60";
    WindowDriver& window = open(flags);
    window.press("s");
    window.waitUntil("frames", [](const Json& state) { return state["fisheye pictures"] > 5; });
    window.press("t Home");
    window.settle();
    const Image shot = picture();
    EXPECT_EQ(shot, renderLike(shot, flags));
}

TEST_F(Tools, TwoLooksAndAReferenceImageCanBeCompared) {
    WindowDriver& window = open();
    lab("render --size 200x150 -o reference.png");
    window.press("v");
    window.click("shader:bump");
    window.click("button:Difference");
    window.settle();
    EXPECT_LT(window.number("match"), 0.97);
    window.press("g");
    window.waitUntil("two curves", [](const Json& state) {
        return state.contains("plotted") && state["plotted"][0] == 2;
    });
    window.press("Prior ctrl+o");
    window.type("reference.png\n");
    window.click("button:Compare with it");
    window.settle();
    EXPECT_EQ(window.number("match"), 1);
}

TEST_F(Tools, TheVehicleDrivesAndTheMenuSwitchesItsLights) {
    WindowDriver& window = open("--scene drive");
    window.press("Up Left");
    window.waitUntil("a second of driving", [](const Json& state) { return state["time"] > 1; });
    window.press("t");
    const Image day = picture();
    EXPECT_LT(compareImages(day, renderLike(day, "--scene drive")).match, 0.6);
    window.click(window.inViewport({0.3F, 0.3F}), 3);
    window.click("menu:Turn off sun");
    EXPECT_GT(compareImages(day, picture()).meanError, 30);
    window.click(window.inViewport({0.3F, 0.3F}), 3);
    window.click("menu:Turn on sun");
    EXPECT_EQ(picture(), day);
}

TEST_F(Tools, AnAnimationAndALargeScreenshotExportFromTheirDialogs) {
    WindowDriver& window = open("--mesh plane --samples 1");
    window.press("shift+F12");
    window.click("button:1080p");
    window.click("button:Save");
    EXPECT_EQ(readImage(folder_ / "shaderlab-0001.png").size, glm::ivec2(1920, 1080));
    window.click("menu:File");
    window.click("menu:Export animation\u2026");
    window.drag(window.pointOf("field:seconds"), {-200, 0});
    window.drag(window.pointOf("field:frame_rate"), {-200, 0});
    window.click("button:PNGs");
    window.press("Return");
    window.press("Return");
    window.waitUntil("the export", [](const Json& state) {
        return contains(state.value("notice", ""), "frame%04d");
    });
    EXPECT_TRUE(isFile(folder_ / "frame0004.png"));
    EXPECT_FALSE(isFile(folder_ / "frame0005.png"));
}

TEST_F(Tools, TheCoursesGuiWritesItsOutputOnR) {
    folder_.write("s.txt",
                  "OrthographicCamera { center 0 0 5 direction 0 0 -1 up 0 1 0 size 4 } Materials "
                  "{ numMaterials 1 Material { diffuseColor 0 1 0 } }\n"
                  "Group { numObjects 1 MaterialIndex 0 Sphere { center 0 0 0 radius 1 } }");
    WindowDriver& window =
        open("-input s.txt -size 40 40 -output a.tga -gui -tessellation 4 2", "raytracer");
    const auto isGreen = [](glm::vec4 c) { return c.r < 0.25F; };
    const Image preview = picture();
    EXPECT_EQ(preview.size.x, preview.size.y) << "the shape of -size";
    EXPECT_NEAR(shareOf(preview, isGreen), 2.0 / 16, 0.002) << "an octahedron";
    window.press("r");
    window.waitUntil("the image", [](const Json& state) {
        return contains(state.value("notice", ""), "Wrote a.tga");
    });
    EXPECT_NEAR(shareOf(readImage(folder_ / "a.tga"), isGreen), glm::pi<double>() / 16, 0.005);
    window.click("shader:normals");
    window.press("r");
    window.waitUntil("the picked shader's model", [&](const Json&) {
        return static_cast<bool>(isNear(middleOf(readImage(folder_ / "a.tga")), {0, 0, 1}, 0.06F));
    });
}

} // namespace
} // namespace shaderlab
