#include "cli/command.h"
#include "lab/grading.h"

namespace shaderlab {
namespace {

/// What `grade` starts for each submission.
class GradeOneCommand : public Command {
public:
    GradeOneCommand() {
        name = "grade-one";
        options = {{"JOB", &job_, "", "", true},
                   {"SUBMISSION", &submission_, "", "", true},
                   {"INDEX", &index_, "", "", true}};
    }

    ExitStatus run() override {
        Workshop workshop;
        HeadlessStudio gl(workshop);
        fmt::print("{}", gradeSubmission(job_, submission_, index_, *gl.studio));
        return Done;
    }

private:
    std::string job_;
    std::string submission_;
    int index_ = 0;
};

} // namespace

std::unique_ptr<Command> gradeOneCommand() {
    return std::make_unique<GradeOneCommand>();
}

} // namespace shaderlab
