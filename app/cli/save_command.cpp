#include "cli/command.h"
#include "lab/saving.h"

namespace shaderlab {
namespace {

class SaveCommand : public Command {
public:
    SaveCommand() {
        name = "save";
        help = "Write the scene as JSON";
        scene_.declare(options);
        options.push_back(
            {"-o,--output", &output_, "Paths in it are relative to it", "SCENE.json", true});
        options.push_back({"--with-files", &withFiles_,
                           "Copy all that it needs into its folder, which can then be moved"});
    }

    ExitStatus run() override {
        Workshop workshop;
        const Scene scene = scene_.build(workshop);
        if (withFiles_) {
            saveSceneWithFiles(scene, output_, workshop);
        } else {
            saveScene(scene, output_);
        }
        return Done;
    }

private:
    SceneOptions scene_;
    std::string output_;
    bool withFiles_ = false;
};

} // namespace

std::unique_ptr<Command> saveCommand() {
    return std::make_unique<SaveCommand>();
}

} // namespace shaderlab
