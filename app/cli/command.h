// What the commands share. Only command_line.cpp knows the library that parses their flags.
#pragma once

#include "lab/scene_request.h"
#include "lab/studio.h"
#include "platform/headless_context.h"

#include <future>

namespace shaderlab {

enum ExitStatus { Done = 0, Failed = 1, BadInput = 2 };

struct Option {
    std::string names; // "-o,--output", or a bare word for a positional argument.
    std::variant<bool*, int*, double*, std::string*, Names*> value;
    std::string help;
    std::string placeholder;
    bool required = false;
    double least = 0; // For numbers.
    double most = 1e9;
};

class Command {
public:
    Command() = default;
    Command(const Command&) = delete;
    Command& operator=(const Command&) = delete;
    virtual ~Command() = default;

    virtual ExitStatus run() = 0;

    std::string name; // Empty for the window.
    std::string help; // Empty for one that is not listed.
    std::vector<Option> options;
};

/// The options of every command that takes a scene.
struct SceneOptions {
    SceneRequest request;
    double time = 0;
    std::string keys;
    std::string size;
    int samples = 4;

    void declare(std::vector<Option>& options);
    /// Prints the warnings that loading gave.
    Scene build(Workshop& workshop) const;
    Playback playbackOf(const Scene& scene) const {
        return playbackAt(scene, time, parseKeyTaps(keys));
    }
    PictureSpec picture(glm::ivec2 usualSize = PictureSpec().size) const;
};

/// OpenGL without a display.
struct HeadlessStudio {
    explicit HeadlessStudio(Workshop& workshop);

    HeadlessContext context;
    std::optional<Studio> studio;
};

/// Two whole numbers with `separator` between them.
glm::ivec2 parsePair(const std::string& text, char separator, const std::string& expected);
void print(const Diagnostics& diagnostics);

/// Reports progress on standard error once the work has taken a second, and turns Ctrl+C into a
/// Cancelled, so that nothing half-written stays behind.
class ProgressReport {
public:
    explicit ProgressReport(const std::string& what);
    ProgressReport(const ProgressReport&) = delete;
    ProgressReport& operator=(const ProgressReport&) = delete;
    ~ProgressReport();

    Progress progress;

private:
    std::promise<void> finished_;
    std::future<void> reporter_;
};

/// Prints whatever `work` throws, and gives the exit status for it.
int exitStatusOf(const std::function<int()>& work);
int runCommandLine(int count, char** arguments);

std::unique_ptr<Command> windowCommand();
std::unique_ptr<Command> renderCommand(bool traces);
std::unique_ptr<Command> saveCommand();
std::unique_ptr<Command> infoCommand();
std::unique_ptr<Command> checkCommand();
std::unique_ptr<Command> probeCommand();
std::unique_ptr<Command> gridCommand();
std::unique_ptr<Command> compareCommand();
std::unique_ptr<Command> gradeCommand();
std::unique_ptr<Command> gradeOneCommand();
std::unique_ptr<Command> listCommand();

} // namespace shaderlab
