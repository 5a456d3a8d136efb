// Makes the manual's pictures, from the real programs.
#include "core/error.h"
#include "support/window_driver.h"

namespace shaderlab {
namespace {

std::string pathOf(const std::string& name) {
    return (sourceFolder() / "docs" / "images" / name).string();
}

void check(const ProcessResult& result) {
    if (result.status != 0) {
        throw Error(result.errors);
    }
}

void command(const std::string& flags, const std::string& name) {
    const ScratchFolder folder;
    check(runIn(folder, arguments(programPath() + " " + flags, {"-o", pathOf(name)})));
}

void window(const Names& flags, const std::string& name,
            const std::function<void(WindowDriver&)>& use) {
    const ScratchFolder folder;
    const Display display;
    display.send({"mousemove", "640", "708"});
    WindowDriver lab(display, folder, flags);
    lab.settle();
    use(lab);
    display.send({"mousemove", "640", "708"});
    lab.settle();
    check(Process({"import", "-display", display.name(), "-window", "root", "-strip", pathOf(name)})
              .finish(60));
}

void makeAll() {
    makeFolder(pathOf(""));
    window({}, "window.png", [](WindowDriver&) {});
    window({(sourceFolder() / "docs" / "examples" / "dull.frag").string(), "--mesh", "sphere",
            "--set", "object.facets=8"},
           "probe.png", [](WindowDriver& lab) {
               lab.press("i");
               lab.click(lab.inViewport({0.47F, 0.42F}));
               lab.click("field:expression");
               lab.type("length(n)\n");
               lab.click("value:length(n)");
           });
    window({"--set", "material.shininess=24"}, "plots.png", [](WindowDriver& lab) {
        lab.press("g v");
        lab.click("field:other shader");
        lab.click("choice:phong");
    });
    window({"--scene", "mirrors"}, "trace.png", [](WindowDriver& lab) {
        lab.press("r");
        lab.click("tab:Scene");
    });
    command("grid --size 300x220 --columns 5 --set camera.fov=25", "shaders.png");
    const std::string drive =
        "render --scene drive --keys 0:up,1:left --time 3 --size 960x540 --set shadows=on";
    command(drive, "drive-day.jpg");
    command(drive + " --set lights.sun.enabled=off", "drive-night.jpg");
}

} // namespace
} // namespace shaderlab

int main() {
    try {
        shaderlab::makeAll();
    } catch (const std::exception& error) {
        std::fputs(error.what(), stderr);
        return 1;
    }
}
