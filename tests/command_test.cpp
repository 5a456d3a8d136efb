#include "lab/opening.h"
#include "support/testing.h"

namespace shaderlab {
namespace {

using Commands = ProgramTest;

TEST_F(Commands, BadUsageGetsOneClearMessageAndStatusTwo) {
    for (const auto& [flags, message] : std::vector<std::pair<std::string, std::string>>{
             {"render -o a.png --set material.shinyness=3", "did you mean 'material.shininess'?"},
             {"render -o a.png --set shininess=3", "did you mean 'material.shininess'?"},
             {"render -o a.png --set material.eta=0", "material.eta takes a number of at least"},
             {"render -o a.png --set view=sideways", "one of shaded, ambient"},
             {"render -o a.png --shader toon --set shader.band=2", "did you mean 'shader.bands'?"},
             {"render -o a.png --set material.texture=gone.png", "gone.png: error: cannot read"},
             {"render -o a.png --shader fong", "did you mean 'phong'?"},
             {"render -o a.png --mesh teapott", "did you mean 'teapot'?"},
             {"render -o a.png --sise 3x3", "did you mean '--size'?"},
             {"render -o a.png --size 20000x10", "16384"},
             {"render -o a.png --keys 1:jump", "unknown key 'jump'"},
             {"render -o a.png --time nan", "--time takes a number"},
             {"render -o a.png gone.obj", "gone.obj: error: cannot read"},
             {"render -o a.png gone.frag", "gone.frag: error: cannot read"},
             {"trace -o a.png --set trace.bounces=65", "from 0 to 64"},
             {"render -o a.xyz", "unknown image format"},
             {"render -o nowhere/a.png", "there is no folder"},
             {"render", "--output is required"},
             {"rendr", "did you mean 'render'?"},
             {"", "there is no display"}}) {
        const ProcessResult result = lab(flags);
        EXPECT_EQ(result.status, 2) << flags;
        EXPECT_THAT(result.errors, HasSubstr(message));
        EXPECT_EQ(std::ranges::count(result.errors, '\n'), 1) << result.errors;
    }
    EXPECT_FALSE(fs::exists(folder_ / "a.png"));
}

TEST_F(Commands, TooOldAnOpenGlIsNamedAndTheTracerNeedsNone) {
    const Names old{"MESA_GL_VERSION_OVERRIDE=2.1",
                    "__EGL_VENDOR_LIBRARY_FILENAMES=/usr/share/glvnd/egl_vendor.d/50_mesa.json"};
    EXPECT_THAT(runIn(folder_, {programPath(), "render", "-o", "a.png"}, old).errors,
                HasSubstr("needs OpenGL 3.3"));
    EXPECT_EQ(runIn(folder_, {programPath(), "trace", "--size", "8x8", "-o", "a.png"}, old).status,
              0);
}

TEST_F(Commands, EverythingWorksOnOpenGlThreeThree) {
    const ProcessResult result =
        runIn(folder_, arguments(programPath() + " grid --size 32x32 --set shadows=on -o a.png"),
              {"MESA_GL_VERSION_OVERRIDE=3.3", "MESA_GLSL_VERSION_OVERRIDE=330"});
    EXPECT_EQ(result.status, 0) << result.errors;
}

TEST_F(Commands, ListAndHelpNameEverything) {
    const std::string all = lab("list").output;
    for (const std::string& name : words("flat gouraud phong blinn-phong fresnel flatten wave toon "
                                         "bump normals pbr glass oren-nayar gooch teapot bunny "
                                         "tetrasphere drive camera.dolly_zoom lights.NAME.enabled "
                                         "material.normal_map shader.NAME")) {
        EXPECT_THAT(all, HasSubstr(name));
    }
    EXPECT_THAT(all, Not(HasSubstr("h_outline")));
    EXPECT_THAT(lab("--help").output, HasSubstr("grade"));
    EXPECT_THAT(lab("render --help").output, HasSubstr("--first-frame"));
    EXPECT_THAT(lab("--version").output, testing::StartsWith("shaderlab 0."));
}

TEST_F(Commands, InfoGivesTheFilesOwnCoordinates) {
    const Json info = json("info", {everyday("meshes/cube_surveyed.obj")});
    EXPECT_EQ(info["triangles"], 12);
    EXPECT_EQ(info["vertices"], 8);
    EXPECT_EQ(info["max"][0], 45000001.25);
}

constexpr const char* ramp = "uniform vec2 u_resolution;\nvoid main() { gl_FragColor = "
                             "vec4(gl_FragCoord.xy / u_resolution, 0.0, 1.0); }";

TEST_F(Commands, ExportsHaveExactlyTheirSizeAndStandUpright) {
    folder_.write("ramp.frag", ramp);
    for (const glm::ivec2 size : {glm::ivec2(641, 479), {1, 1}, {9001, 3}, {3, 16384}}) {
        const Image picture = render(fmt::format("ramp.frag --size {}x{}", size.x, size.y));
        ASSERT_EQ(picture.size, size);
        for (const glm::ivec2 at : {glm::ivec2(0), size / 3, size - 1}) {
            const glm::vec2 share = (glm::vec2(at) + 0.5F) / glm::vec2(size);
            EXPECT_TRUE(isNear(picture.at(at.x, at.y), {share.x, 1 - share.y, 0}, 1 / 255.0F));
        }
    }
}

TEST_F(RenderTest, TilesMakeTheSamePictureAsOneTarget) {
    Progress progress;
    const Frame frame = evaluate(openScene("drive", studio().workshop().assets, progress), {},
                                 studio().workshop().assets);
    EXPECT_GT(compareImages(studio().render(frame, {.size = {301, 203}, .tileSide = 128}),
                            studio().render(frame, {.size = {301, 203}}))
                  .match,
              0.999);
}

TEST_F(Commands, OnlyTransparentKeepsTheBackgroundsAlpha) {
    const std::string faint = everyday("shaders/low_alpha.frag");
    EXPECT_EQ(render("", {faint}).channels, 3);
    const Image picture = render("--transparent", {faint});
    EXPECT_EQ(picture.at(0, 0).a, 0);
    EXPECT_EQ(picture.at(80, 60), glm::vec4(0, 1, 0, 1));
    EXPECT_EQ(shareOf(picture, [](glm::vec4 c) { return c.a > 0 && c.g < 0.98F; }), 0)
        << "edges keep their colour";
}

TEST_F(Commands, HdrKeepsValuesAboveOne) {
    lab("render --size 8x8 --mesh cube --set material.emission=4 --set view=ambient --set "
        "ambient_light=0 -o a.hdr");
    EXPECT_EQ(middleOf(readImage(folder_ / "a.hdr")), glm::vec3(4));
}

TEST_F(Commands, ALocaleWithDecimalCommasChangesNothing) {
    const Names save =
        arguments(programPath() + " save --set material.eta=1.25 --time 0.5 -o a.json");
    runIn(folder_, save, {"LC_ALL=C"});
    const std::string plain = folder_.read("a.json");
    EXPECT_THAT(plain, HasSubstr("\"eta\": 1.25"));
    runIn(folder_, save, {"LC_ALL=de_DE.UTF-8"});
    EXPECT_EQ(folder_.read("a.json"), plain);
}

TEST_F(Commands, CompareExitsWithOneBelowTheThreshold) {
    lab("render --size 64x64 -o a.png");
    lab("render --size 64x64 --shader normals -o b.png");
    lab("render --size 32x64 -o c.png");
    EXPECT_EQ(json("compare a.png a.png")["match"], 1);
    EXPECT_EQ(lab("compare a.png b.png --diff d.png").status, 1);
    EXPECT_EQ(readImage(folder_ / "d.png").size, glm::ivec2(64));
    EXPECT_EQ(lab("compare a.png b.png --min-match 0.5").status, 0);
    EXPECT_EQ(lab("compare a.png c.png").status, 2);
}

TEST_F(Commands, AGridHoldsEachSettingsPictureAndALabel) {
    ASSERT_EQ(
        lab("grid --size 160x120 --sweep material.shininess=1:100:3 --log -o grid.png").status, 0);
    const Image grid = readImage(folder_ / "grid.png");
    const Image second = render("--set material.shininess=10");
    constexpr int gap = 3;
    ASSERT_EQ(grid.size.x, 3 * (160 + gap) + gap);
    bool hasInk = false;
    for (int x = 0; x < 160; ++x) {
        ASSERT_EQ(grid.at(160 + 2 * gap + x, gap + 55), second.at(x, 55));
        hasInk |= grid.at(x + gap, 120 + gap + 10).r < 0.5F;
    }
    EXPECT_TRUE(hasInk);
}

TEST_F(Commands, ATurntableLoopsAndCanBeSplit) {
    ASSERT_EQ(lab("render --size 64x48 --turntable --frames 8 -o all%02d.png").status, 0);
    ASSERT_EQ(
        lab("render --size 64x48 --loop-frames 8 --first-frame 5 --frames 4 -o part%d.png").status,
        0);
    EXPECT_EQ(folder_.read("part6.png"), folder_.read("all06.png"));
    EXPECT_EQ(folder_.read("part8.png"), folder_.read("all00.png"));
    EXPECT_GT(compareImages(readImage(folder_ / "all02.png"),
                            render("--size 64x48 --set object.rotate=0,90,0"))
                  .match,
              0.999);
}

TEST_F(Commands, AFrameOfADriveIsThePictureAtItsTime) {
    ASSERT_EQ(lab("render --scene drive --keys 0:up,0.45:left --size 160x120 --fps 10 "
                  "--first-frame 7 --frames 4 -o f%d.png")
                  .status,
              0);
    EXPECT_EQ(readImage(folder_ / "f10.png"),
              render("--scene drive --keys 0:up,0.45:left --time 1"));
}

TEST_F(Commands, VideosHaveEveryFrameAtTheirSize) {
    for (const char* name : {"./-a b;.mp4", "./a.gif"}) {
        ASSERT_EQ(lab("trace --size 65x49 --samples 1 --turntable --frames 6 -o", {name}).status,
                  0);
        const Names count = arguments("ffprobe -v error -count_frames -show_entries "
                                      "stream=width,height,nb_read_frames -of csv=p=0",
                                      {name});
        EXPECT_EQ(runIn(folder_, count).output, "65,49,6\n");
    }
}

TEST_F(Commands, AVideoThatFailsOrIsInterruptedLeavesNothing) {
    const ProcessResult missing =
        runIn(folder_, arguments(programPath() + " trace --size 16x16 --frames 2 -o a.mp4"),
              {"PATH=/nowhere"});
    EXPECT_THAT(missing.errors, HasSubstr("apt install ffmpeg"));
    const ProcessResult stopped =
        runIn(folder_,
              arguments("timeout --foreground 1.5",
                        arguments(programPath() + " trace --size 64x64 --frames 900000 -o a.mp4")));
    EXPECT_THAT(stopped.errors, HasSubstr("cancelled"));
    EXPECT_TRUE(fs::is_empty(folder_.path()));
}

} // namespace
} // namespace shaderlab
