#include "cli/command.h"
#include "lab/grading.h"

namespace shaderlab {
namespace {

class GradeCommand : public Command {
public:
    GradeCommand() {
        name = "grade";
        help = "Compare a whole class's shaders with a reference";
        options = {{"SUBMISSIONS", &submissions_, "A folder with one folder for each submission",
                    "", true},
                   {"--reference", &spec_.reference, "The right answer", "SHADER", true},
                   {"-o,--output", &output_, "Gets index.html, results.csv and the pictures",
                    "FOLDER", true},
                   {"--scene", &spec_.scenes,
                    "A view to grade in, instead of the built-in ones; may be repeated", "SCENE"},
                   {"--pattern", &spec_.pattern,
                    "Which file to grade, such as 'phong*', or a pair as '*.vs,lit*.fs'", "GLOB"},
                   {"--dialect", &spec_.dialect, "Of the submissions, where it is not recognised",
                    "NAME|PATH"},
                   {"--timeout", &spec_.timeoutSeconds, "For each submission (default 10)",
                    "SECONDS", false, 0.01, 86400},
                   {"--size", &picture_.size, "Of each view (default 256x256)", "WxH"},
                   {"--tolerance", &spec_.tolerance,
                    "How far a channel may be off, out of 255 (default 2)", "N", false, 0, 255},
                   {"--min-match", &spec_.minMatch,
                    "The share of covered pixels that a pass needs (default 0.99)", "SHARE", false,
                    0, 1}};
    }

    ExitStatus run() override {
        Workshop workshop;
        spec_.submissions = submissions_;
        spec_.output = output_;
        spec_.size = picture_.picture(spec_.size).size;
        spec_.reference = resolveShader(spec_.reference, workshop.shaders);
        spec_.dialect = resolveDialect(spec_.dialect, workshop.shaders);
        HeadlessStudio gl(workshop);
        ProgressReport report("grading");
        const std::vector<Grade> grades = gradeClass(spec_, *gl.studio, report.progress);
        const auto count = [&](const char* status) {
            return std::ranges::count(grades, status, &Grade::status);
        };
        fmt::print("{} submissions: {} pass, {} fail, {} error, {} timeout\n{}\n", grades.size(),
                   count("pass"), count("fail"), count("error"), count("timeout"),
                   (spec_.output / "index.html").string());
        return Done;
    }

private:
    GradeSpec spec_;
    SceneOptions picture_;
    std::string submissions_;
    std::string output_;
};

} // namespace

std::unique_ptr<Command> gradeCommand() {
    return std::make_unique<GradeCommand>();
}

} // namespace shaderlab
