#include "cli/command.h"
#include "gui/application.h"
#include "lab/opening.h"

namespace shaderlab {
namespace {

class WindowCommand : public Command {
public:
    WindowCommand() {
        help = "A lab for learning, teaching and writing real-time shading. With no command, it "
               "opens the window";
        scene_.declare(options);
        std::ranges::find(options, "--size", &Option::names)->help = "Of the window";
    }

    ExitStatus run() override {
        Launch launch{.files = scene_.request.files,
                      .taps = parseKeyTaps(scene_.keys),
                      .time = scene_.time,
                      .samples = scene_.samples};
        launch.windowSize = scene_.size.empty() ? glm::ivec2(0) : scene_.picture().size;
        launch.source = scene_.request.scene;
        for (const std::string& file : scene_.request.files) {
            if (fileKindOf(file) == FileKind::Scene) {
                launch.source = file;
            }
        }
        launch.build = [request = scene_.request](Assets& assets, ShaderLibrary& shaders,
                                                  Progress& progress) {
            return buildScene(request, assets, shaders, progress);
        };
        runWindow(launch);
        return Done;
    }

private:
    SceneOptions scene_;
};

} // namespace

std::unique_ptr<Command> windowCommand() {
    return std::make_unique<WindowCommand>();
}

} // namespace shaderlab
