// libFuzzer's way into the parsers that the project wrote. SHADERLAB_FUZZ picks one.
// Anything but a result or an Error is a finding.
#include "effect/probe_source.h"
#include "geometry/obj_chunk.h"
#include "platform/system.h"
#include "scene/course_scene.h"
#include "scene/presets.h"
#include "scene/scene_edit.h"
#include "scene/scene_json.h"
#include "scene/settings.h"
#include "world/playback.h"

#include <cstdlib>

namespace shaderlab {
namespace {

/// What was read must also save, and open again.
void checkSaves(const Scene& scene) {
    const std::string text = sceneToJson(scene, {});
    try {
        sceneFromJson(text, {});
    } catch (const Error& error) {
        fmt::print(stderr, "{}\n{}\n", text, error.what());
        std::abort();
    }
}

/// The text up to the first form feed is the shader; what follows is a file that it may include.
void loadShader(const std::string& text, const std::string& name) {
    static const fs::path shaders = fs::canonical(dataFolder() / "shaders");
    static const Dialects dialects = [] {
        Dialects all;
        std::set<fs::path> touched;
        all.addFolder(shaders / "dialects", false, {shaders / "lib"}, touched);
        return all;
    }();
    const fs::path folder = "/nowhere";
    const std::size_t end = std::min(text.find('\f'), text.size());
    const ShaderFiles files{
        shaders / "lib",
        folder,
        {{folder / name, text.substr(0, end)}, {folder / "a.glsl", text.substr(end)}}};
    const Effect effect = loadEffect((folder / name).string(), {}, files, dialects, {});
    for (const Input& input : effect.inputs) {
        if (input.isParameter()) {
            Parameter(input, {}).field().get();
        }
    }
    instrument(effect, {{"", 1 + static_cast<int>(text.size() % 24)}});
}

void applySettings(const std::string& text) {
    Scene scene = defaultScene();
    for (const std::string& line : split(text, '\n')) {
        const Names sides = split(line, '=');
        if (sides.size() == 1) {
            parseKeyTaps(line);
        } else {
            applySetting(scene, sides[0], sides[1]);
        }
    }
    validate(scene);
    checkSaves(scene);
}

const std::map<std::string, void (*)(const std::string&)> targets{
    {"course", [](const std::string& text) { checkSaves(sceneFromCourseText(text, "/nowhere")); }},
    {"scene", [](const std::string& text) { checkSaves(sceneFromJson(text, "/nowhere")); }},
    {"glsl",
     [](const std::string& text) { loadShader(text, text.size() % 4 == 0 ? "a.vert" : "a.frag"); }},
    {"brdf", [](const std::string& text) { loadShader(text, "a.brdf"); }},
    {"settings", applySettings},
    {"obj", [](const std::string& text) { parseObjChunk(text); }},
};

} // namespace
} // namespace shaderlab

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace shaderlab;
    static const auto target = targets.at(std::getenv("SHADERLAB_FUZZ"));
    try {
        target(cleanText({data, size}));
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
