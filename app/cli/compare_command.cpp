#include "cli/command.h"
#include "core/image_file.h"
#include "core/json.h"
#include "lab/comparison.h"

namespace shaderlab {
namespace {

class CompareCommand : public Command {
public:
    CompareCommand() {
        name = "compare";
        help = "Measure how well two pictures match";
        options = {{"A", &first_, "A picture", "", true},
                   {"B", &second_, "Another of the same size", "", true},
                   {"--diff", &heatMap_, "Write a heat map of where they differ", "OUT"},
                   {"--tolerance", &tolerance_,
                    "How far a channel may be off, out of 255 (default 2)", "N", false, 0, 255},
                   {"--min-match", &minMatch_, "The share of pixels that must match (default 0.99)",
                    "SHARE", false, 0, 1},
                   {"--json", &json_, "Print JSON"}};
    }

    ExitStatus run() override {
        const Comparison result = compareImages(readImage(first_), readImage(second_), tolerance_);
        if (!heatMap_.empty()) {
            writeImage(heatMap_, result.heatMap);
        }
        if (json_) { // The PSNR of equal pictures is infinite, which JSON writes as null.
            fmt::print("{}", formatJson({{"match", result.match},
                                         {"max_error", result.maxError},
                                         {"mean_error", result.meanError},
                                         {"psnr", result.psnr}}));
        } else {
            fmt::print("match       {:.3f}% of pixels within {}/255\nworst error {:.4g}\nmean "
                       "error  {:.4g}\nPSNR        {:.2f} dB\n",
                       100 * result.match, tolerance_, result.maxError, result.meanError,
                       result.psnr);
        }
        return result.match >= minMatch_ ? Done : Failed;
    }

private:
    std::string first_;
    std::string second_;
    std::string heatMap_;
    double tolerance_ = usualTolerance;
    double minMatch_ = usualMinMatch;
    bool json_ = false;
};

} // namespace

std::unique_ptr<Command> compareCommand() {
    return std::make_unique<CompareCommand>();
}

} // namespace shaderlab
