#include "cli/command.h"
#include "core/image_file.h"
#include "lab/figure.h"

namespace shaderlab {
namespace {

class GridCommand : public Command {
public:
    GridCommand() {
        name = "grid";
        help = "Draw a labelled figure of all shaders, or of one setting swept over a range";
        scene_.declare(options);
        std::ranges::find(options, "--size", &Option::names)->help =
            "Of one cell (default 400x300)";
        options.insert(
            options.end(),
            {
                {"-o,--output", &output_, ".png, .jpg, .tga or .hdr", "OUT", true},
                {"--with", &shaders_,
                 "A shader to show, instead of all built-in ones; may be repeated", "NAME|PATH"},
                {"--sweep", &sweep_,
                 "A setting with FROM:TO[:STEPS], or with its values between slashes",
                 "PATH=RANGE"},
                {"--log", &logarithmic_, "Space the sweep's steps by a constant factor"},
                {"--columns", &columns_, "Cells in a row (default: about square)", "N", false, 1,
                 256},
            });
    }

    ExitStatus run() override {
        checkImageExtension(output_);
        Workshop workshop;
        const Scene scene = scene_.build(workshop);
        for (std::string& shader : shaders_) {
            shader = resolveShader(shader, workshop.shaders);
        }
        if (!sweep_.empty() && !shaders_.empty()) {
            throw Error("a figure shows either several shaders (--with) or a sweep (--sweep)");
        }
        const auto cells =
            sweep_.empty()
                ? shaderCells(scene, shaders_.empty() ? workshop.shaders.builtInNames() : shaders_)
                : sweptCells(scene, workshop.shaders);
        HeadlessStudio gl(workshop);
        writeImage(output_, renderFigure(cells, scene_.playbackOf(scene),
                                         scene_.picture({400, 300}), columns_, *gl.studio));
        return Done;
    }

private:
    std::vector<FigureCell> sweptCells(const Scene& scene, ShaderLibrary& shaders) const {
        const Names sides = split(sweep_, '=');
        const auto range = parseNumbers(replaceAll(sides.back(), ":", ","));
        const bool isRange = contains(sides.back(), ":") && range && range->size() <= 3;
        if (sides.size() != 2 || (!isRange && !contains(sides.back(), "/"))) {
            throw Error("--sweep takes a setting and a range, such as material.shininess=1:256:6 "
                        "or view=diffuse/specular, not " +
                        quote(sweep_));
        }
        const int steps = isRange && range->size() == 3
                              ? static_cast<int>(std::clamp(range->back(), 0.0, 1e6))
                              : Sweep().steps;
        return settingCells(
            scene, sides[0],
            isRange ? sweepValues({sides[0], (*range)[0], (*range)[1], steps, logarithmic_})
                    : split(sides[1], '/'),
            shaders);
    }

    SceneOptions scene_;
    std::string output_;
    Names shaders_;
    std::string sweep_;
    bool logarithmic_ = false;
    int columns_ = 0;
};

} // namespace

std::unique_ptr<Command> gridCommand() {
    return std::make_unique<GridCommand>();
}

} // namespace shaderlab
