#include "cli/command.h"
#include "core/json.h"
#include "scene/presets.h"

namespace shaderlab {
namespace {

std::string bindingOf(const Input& input) {
    return input.isParameter() ? std::string(widgetSource) : input.source;
}

Json describeCheck(const std::string& shader, const Effect& effect,
                   const Diagnostics& diagnostics) {
    Json json{{"shader", shader},
              {"ok", !hasErrors(diagnostics)},
              {"dialect", effect.dialect},
              {"fullscreen", effect.fullscreen},
              {"files", Json::array()},
              {"inputs", Json::array()},
              {"diagnostics", Json::array()}};
    for (const fs::path& file :
         {effect.stageFiles.vertex, effect.stageFiles.geometry, effect.stageFiles.fragment}) {
        if (!file.empty()) {
            json["files"].push_back(file.string());
        }
    }
    for (const Input& input : listedInputs(effect)) {
        json["inputs"].push_back({{"name", input.name},
                                  {"type", input.type},
                                  {"bound_to", bindingOf(input)},
                                  {"left_over", input.isLeftOver}});
        if (input.isParameter()) {
            json["inputs"].back()["default"] = toJson(Parameter(input, {}).field().get());
        }
    }
    for (const Diagnostic& d : diagnostics) {
        json["diagnostics"].push_back({{"file", d.place.file},
                                       {"line", d.place.line},
                                       {"severity", d.severityName()},
                                       {"message", d.cause}});
    }
    return json;
}

class CheckCommand : public Command {
public:
    CheckCommand() {
        name = "check";
        help = "Compile and link shaders, and show what their inputs are bound to";
        options = {{"SHADER", &shaders_,
                    "Built-in names, files, folders, or pairs as a.vert,b.frag", "", true},
                   {"--dialect", &dialect_, "Where it is not recognised", "NAME|PATH"},
                   {"--json", &json_, "Print JSON"}};
    }

    ExitStatus run() override {
        Workshop workshop;
        const Names shaders = expandFolders(workshop.shaders);
        const ShaderSettings settings{.dialect = resolveDialect(dialect_, workshop.shaders)};
        HeadlessStudio gl(workshop);
        Scene scene = defaultScene();
        scene.nodes.clear();
        const Frame frame = evaluate(scene, {}, workshop.assets);
        Json results = Json::array();
        bool failed = false;
        for (const std::string& shader : shaders) {
            const SharedEffect effect = workshop.shaders.load(shader, settings);
            Diagnostics diagnostics = gl.studio->renderer().compile(frame, 0, effect);
            diagnostics.insert(diagnostics.end(), effect->diagnostics.begin(),
                               effect->diagnostics.end());
            failed |= hasErrors(diagnostics);
            print(diagnostics);
            results.push_back(describeCheck(shader, *effect, diagnostics));
            if (!json_ && !hasErrors(diagnostics)) {
                fmt::print("{}: ok, dialect {}{}\n", shader, effect->dialect,
                           effect->fullscreen ? ", fills the screen" : "");
                for (const Input& input : listedInputs(*effect)) {
                    fmt::print("  {:<36} {}{}\n", input.type + " " + input.name, bindingOf(input),
                               input.isLeftOver ? " (left over)" : "");
                }
            }
        }
        fmt::print("{}", json_ ? formatJson(results) : "");
        return failed ? Failed : Done;
    }

private:
    Names expandFolders(ShaderLibrary& library) const {
        Names all;
        for (const std::string& given : shaders_) {
            const std::string first = resolveShader(given, library);
            if (isBuiltInName(first) || !isFolder(given)) {
                all.push_back(first);
                continue;
            }
            for (const ShaderEntry& entry : scanShaders(absolutePath(given), library.files())) {
                all.push_back(entry.path.string());
            }
        }
        return all;
    }

    Names shaders_;
    std::string dialect_;
    bool json_ = false;
};

} // namespace

std::unique_ptr<Command> checkCommand() {
    return std::make_unique<CheckCommand>();
}

} // namespace shaderlab
