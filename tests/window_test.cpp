#include "support/window_test.h"
#include "support/testing.h"

#include <thread>

namespace shaderlab {
namespace {

using Window = WindowTest;

/// A red triangle that takes a good part of a second to load.
void writeBigMesh(const ScratchFolder& folder) {
    std::string text = "v -1 -1 0 1 0 0\nv 1 -1 0 1 0 0\nv 0 1 0 1 0 0\nf 1 2 3\n";
    for (int i = 0; i < 6'000'000; ++i) {
        text += "vt 0 0\n";
    }
    folder.write("big.obj", text);
}

TEST_F(Window, PickAShaderMoveTheSlidersSwitchTheProjectionAndSaveAScreenshot) {
    WindowDriver& window = open();
    std::vector<Image> pictures{picture()};
    EXPECT_EQ(pictures[0], renderLike(pictures[0], ""));
    window.click("menu:Shaders");
    window.click("menu:fresnel");
    pictures.push_back(picture());
    EXPECT_EQ(pictures[1], renderLike(pictures[1], "--shader fresnel"));
    window.drag(window.pointOf("field:shininess"), {-40, 0});
    pictures.push_back(picture());
    window.drag(window.pointOf("field:eta"), {70, 0});
    pictures.push_back(picture());
    window.click("button:Orthographic");
    pictures.push_back(picture());
    for (std::size_t i = 1; i < pictures.size(); ++i) {
        EXPECT_LT(compareImages(pictures[i - 1], pictures[i]).match, 0.999) << i;
        EXPECT_TRUE(isFile(folder_ / fmt::format("shaderlab-{:04}.png", i + 1)));
    }
    window.press("ctrl+s");
    window.type("mine\n");
    const Json saved = Json::parse(folder_.read("mine.json"));
    EXPECT_LT(saved["materials"][0]["shininess"], 15);
    EXPECT_GT(saved["materials"][0]["eta"], 4);
    EXPECT_EQ(saved["camera"]["projection"], "orthographic");
    EXPECT_EQ(pictures.back(), renderLike(pictures.back(), "mine.json"));
    for (std::size_t i = pictures.size() - 1; i-- > 0;) { // One step for each gesture.
        window.press("ctrl+z");
        EXPECT_EQ(picture(), pictures[i]) << i;
    }
}

TEST_F(Window, AStillSceneSleepsAndHoveringDoesNotDrawItAgain) {
    WindowDriver& window = open();
    window.settle();
    std::this_thread::sleep_for(std::chrono::milliseconds(300));
    const Json before = window.report();
    std::this_thread::sleep_for(std::chrono::seconds(2));
    EXPECT_EQ(window.number("wakes"), before["wakes"]);
    window.click("tab:Lights");
    window.click("tab:Camera");
    window.settle();
    EXPECT_GT(window.number("presented"), before["presented"]);
    EXPECT_EQ(window.number("pictures"), before["pictures"]);
}

TEST_F(Window, KeysDoWhatTheHelpSays) {
    WindowDriver& window = open();
    window.press("period period bracketleft Next o c w");
    const Image shot = picture();
    EXPECT_GT(
        compareImages(
            shot,
            renderLike(shot, "--mesh cube --set object.facets=32 --shader bump --set "
                             "camera.projection=orthographic --set floor=on --set wireframe=on"))
            .match,
        0.999);
    window.press("F1");
    EXPECT_EQ(window.text("dialog"), "Keys and mouse");
    window.press("Escape s");
    window.waitUntil("time to pass", [](const Json& state) { return state["time"] > 0.2; });
}

TEST_F(Window, LightsAndObjectsCanBeDraggedAndPicked) {
    WindowDriver& window = open("--scene uoit");
    window.click(window.inViewport({0.68F, 0.68F}));
    EXPECT_EQ(window.text("selected"), "bump");
    open();
    const glm::ivec2 handle = window.pointOf("light:key");
    const Image before = picture();
    window.drag(handle, {60, 30});
    EXPECT_LT(glm::length(glm::vec2(window.pointOf("light:key") - handle - glm::ivec2(60, 30))), 8);
    EXPECT_NE(picture(), before);
}

TEST_F(Window, EverySaveReloadsAndABrokenShaderKeepsItsPictureAndItsSliders) {
    const std::string head = "#include \"outer.glsl\"\nuniform float red = 0.0; // @range(0, 1)";
    folder_.write("outer.glsl", "#include \"inner.glsl\"");
    folder_.write("inner.glsl", "#define G 0");
    folder_.write("a.frag", shaderOf("red, G, 0", head));
    WindowDriver& window = open("a.frag --mesh sphere");
    window.drag(window.pointOf("field:red"), {150, 0});
    for (const float blue : {0.2F, 0.6F, 1.0F}) { // Written beside it and renamed, as editors do.
        folder_.write("a.frag", shaderOf(fmt::format("red, G, {}", blue), head));
        waitForColor({1, 0, blue});
    }
    folder_.write("inner.glsl", "\n\nwrong");
    waitForError("error");
    EXPECT_EQ(middleOf(picture()), glm::vec3(1, 0, 1));
    window.pointOf("field:red");
    std::ofstream(folder_ / "inner.glsl") << "#define G 0.4";
    std::ofstream(folder_ / "inner.glsl") << "#define G 0.8";
    waitForColor({1, 0.8F, 1});
    EXPECT_EQ(window.text("shader error"), "");
    folder_.write("new.frag", shaderOf("0, 1, 0"));
    window.click("shader:a");
    window.press("Next");
    waitForColor({0, 1, 0});
}

TEST_F(Window, FilesOpenThroughThePickerReloadAndFailWithoutHarm) {
    WindowDriver& window = open("--set view=ambient --set ambient_light=1");
    const Image teapot = picture();
    window.press("ctrl+o");
    window.type(everyday("meshes/index_too_large.obj") + "\n");
    window.waitUntil("the error", [](const Json& state) {
        return contains(state.value("notice", ""), "index 9");
    });
    EXPECT_EQ(picture(), teapot);
    const std::string triangle = "v -1 -1 0 {0}\nv 1 -1 0 {0}\nv 0 1 0 {0}\nf 1 2 3\n";
    folder_.write("a.obj", fmt::format(fmt::runtime(triangle), "0 1 0"));
    window.press("ctrl+o");
    window.type("a.obj\n");
    waitForColor({0, 1, 0});
    folder_.write("a.obj", fmt::format(fmt::runtime(triangle), "0 0 1"));
    waitForColor({0, 0, 1});
    window.click("menu:File");
    window.click("menu:Recent");
    window.pointOf("menu:a.obj");
}

TEST_F(Window, AnImageCanGoToTheShadersOwnSampler) {
    folder_.write("a.frag", shaderOf("texture(marks, vec2(0.5)).rgb", "uniform sampler2D marks;"));
    lab("render --size 4x4 --set background=0,1,0 --set object.visible=off -o green.png");
    WindowDriver& window = open("a.frag");
    window.press("ctrl+o");
    window.type("green.png\n");
    window.click("button:marks");
    waitForColor({0, 1, 0});
}

TEST_F(Window, ABigLoadCanBeCancelled) {
    WindowDriver& window = open("--mesh sphere");
    const Image before = picture();
    writeBigMesh(folder_);
    window.press("ctrl+o");
    window.type("big.obj");
    window.press("Return Escape");
    window.settle();
    EXPECT_EQ(picture(), before);
}

TEST_F(Window, WhatIsAskedDuringALoadIsDoneAfterIt) {
    WindowDriver& window = open("--mesh sphere");
    writeBigMesh(folder_);
    window.press("ctrl+o");
    window.type("big.obj");
    window.press("Return period period period bracketleft ctrl+s"); // Teapot, bunny, cube.
    window.settle();
    window.type("mine\n");
    const Json object = Json::parse(folder_.read("mine.json"))["objects"][0];
    EXPECT_EQ(object["mesh"], "cube");
    EXPECT_EQ(object["facets"], 32);
    EXPECT_EQ(window.text("title"), "mine.json");
}

TEST_F(Window, AmongSeveralObjectsOnlyTheSelectedOneChanges) {
    WindowDriver& window = open("--scene uoit");
    EXPECT_EQ(window.text("title"), "uoit");
    window.press("period");
    EXPECT_THAT(window.text("notice"), testing::HasSubstr("several objects"));
    window.click(window.inViewport({0.68F, 0.68F}));
    window.click("shader:flat");
    window.press("ctrl+s");
    window.type("mine\n");
    Json expected = Json::parse(std::ifstream(sourceFolder() / "assets/scenes/uoit.json"));
    const Json saved = Json::parse(folder_.read("mine.json"));
    ASSERT_EQ(saved["objects"].size(), expected["objects"].size());
    for (std::size_t i = 0; i < saved["objects"].size(); ++i) {
        const Json& before = expected["objects"][i];
        EXPECT_EQ(saved["objects"][i]["mesh"], before["mesh"]);
        EXPECT_EQ(saved["objects"][i].value("shader", ""),
                  before["name"] == "bump" ? "flat" : before.value("shader", ""));
    }
}

TEST_F(Window, AShadersOwnChoicesKeepTheirNames) {
    folder_.write("a.frag", shaderOf("way, 0, 0", "uniform int way = 0; // @enum(vertical, flat)"));
    EXPECT_TRUE(open("a.frag").report().contains("button:Vertical"));
}

TEST_F(Window, SaysWhereAShaderCannotShowOneTerm) {
    folder_.write("a.frag", shaderOf("0, 1, 0"));
    folder_.write("b.frag", shaderOf("Ks", "uniform vec3 Ks;"));
    EXPECT_EQ(open("a.frag --set view=specular").report()["term is hidden"], true);
    EXPECT_EQ(open("b.frag --set view=specular").report()["term is hidden"], false);
    EXPECT_EQ(open("--shader gouraud --set view=specular").report()["term is hidden"], false);
}

TEST_F(Window, QuittingAsksFirstAndLeavesNothingInTheWorkingFolder) {
    WindowDriver& window = open();
    window.press("Next q");
    EXPECT_EQ(window.text("dialog"), "Save your changes?");
    const glm::ivec2 discard = window.pointOf("button:Don't save");
    display_.send(words(fmt::format("mousemove {} {} click 1", discard.x, discard.y)));
    const ProcessResult result = window.process().finish(60);
    EXPECT_EQ(result.status + result.signal, 0) << result.errors;
    EXPECT_TRUE(listFolder(folder_.path()).empty());
    EXPECT_EQ(open().text("dialog"), "");
}

TEST_F(Window, AKilledLabOffersItsSceneBackButNotToAWindowBesideIt) {
    open().press("Next Next period");
    window_->settle();
    const Image before = picture();
    {
        const Display other;
        const WindowDriver second(other, folder_);
        EXPECT_EQ(second.text("dialog"), "");
    }
    WindowDriver& window = open();
    EXPECT_EQ(window.text("dialog"), "Recover unsaved work?");
    window.click("button:Recover");
    window.settle();
    EXPECT_EQ(picture(), before);
}

TEST_F(Window, AShaderThatHungTheDriverIsNotRunAgainUnasked) {
    folder_.write("a.frag", shaderOf("0, 1, 0"));
    open("a.frag").settle();
    std::string doubling = "#define M0 c.r++;\n";
    for (int i = 1; i <= 32; ++i) {
        doubling += fmt::format("#define M{0} M{1} M{1}\n", i, i - 1);
    }
    folder_.write("a.frag", shaderOf("0, 1, 0", doubling) + "void f() { M32 }");
    window_->waitUntil("the driver to be given it", [&](const Json&) {
        return std::ranges::any_of(listFolder(folder_ / ".config/shaderlab/recovery"),
                                   [&](const fs::path& file) {
                                       return file.extension() == ".running" &&
                                              !folder_.read(file.string()).starts_with('\n');
                                   });
    });
    WindowDriver& window = open("a.frag");
    window.pointOf("button:Run it anyway");
    folder_.write("a.frag", shaderOf("0, 0, 1"));
    window.click("button:Run it anyway");
    waitForColor({0, 0, 1});
}

TEST_F(Window, SurvivesHavingNoRoom) {
    WindowDriver& window = open();
    const Image before = picture();
    const std::string id(trim(display_.send({"search", "--class", "shaderlab"})));
    for (const char* size : {"1280 1", "1 1", "300 200", "1280 720"}) {
        const double wakes = window.number("wakes");
        display_.send(arguments(fmt::format("windowsize --sync {} {}", id, size)));
        window.waitUntil("a frame", [&](const Json& state) { return state["wakes"] > wakes; });
    }
    window.settle();
    EXPECT_EQ(picture(), before);
}

} // namespace
} // namespace shaderlab
