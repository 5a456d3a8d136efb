#include "lab/figure.h"

#include "core/label.h"
#include "core/limits.h"
#include "lab/scene_request.h"
#include "scene/scene_edit.h"

namespace shaderlab {
namespace {

constexpr int mostCells = 256;

} // namespace

std::vector<FigureCell> shaderCells(const Scene& scene, const Names& shaders) {
    std::vector<FigureCell> cells;
    for (const std::string& shader : shaders) {
        useShaderEverywhere(cells.emplace_back(FigureCell{shaderTitle(shader), scene}).scene,
                            shader);
    }
    return cells;
}

Names sweepValues(const Sweep& sweep) {
    if (sweep.steps < 2 || sweep.steps > mostCells) {
        throw Error(fmt::format("a sweep takes 2 to {} steps", mostCells));
    }
    if (sweep.logarithmic && (sweep.from <= 0 || sweep.to <= 0)) {
        throw Error("a logarithmic sweep needs both ends above 0");
    }
    Names values;
    for (int i = 0; i < sweep.steps; ++i) { // Rounded first, so that a label is the exact value.
        const double t = static_cast<double>(i) / (sweep.steps - 1);
        values.push_back(fmt::format("{:.4g}", sweep.logarithmic
                                                   ? sweep.from * std::pow(sweep.to / sweep.from, t)
                                                   : std::lerp(sweep.from, sweep.to, t)));
    }
    return values;
}

std::vector<FigureCell> settingCells(const Scene& scene, const std::string& setting,
                                     const Names& values, ShaderLibrary& shaders) {
    std::vector<FigureCell> cells;
    for (const std::string& value : values) {
        FigureCell cell{fmt::format("{} = {}", setting.substr(setting.rfind('.') + 1), value),
                        scene};
        applyNamedSetting(cell.scene, setting, value, shaders);
        validate(cell.scene);
        cells.push_back(std::move(cell));
    }
    return cells;
}

Image renderFigure(const std::vector<FigureCell>& cells, const Playback& playback,
                   const PictureSpec& spec, int columns, Studio& studio) {
    const int count = static_cast<int>(cells.size());
    columns = std::min(columns > 0  ? columns
                       : count <= 4 ? count
                                    : static_cast<int>(std::ceil(std::sqrt(count))),
                       count);
    const int gap = std::max(spec.size.y / 40, 2);
    const int labelHeight = std::max(spec.size.y / 8, 18);
    const glm::ivec2 pitch = spec.size + glm::ivec2(gap, labelHeight + gap);
    Image figure(pitch * glm::ivec2(columns, (count + columns - 1) / columns) + gap, 3);
    std::ranges::fill(figure.data, 255); // White, like the page that it goes on.
    const std::string font =
        readBytes(studio.workshop().dataPath / "fonts" / "text.ttf", limits::imageBytes);
    for (int i = 0; i < count; ++i) {
        const glm::ivec2 corner = pitch * glm::ivec2(i % columns, i / columns) + gap;
        paste(figure,
              studio.render(evaluate(cells[i].scene, playback, studio.workshop().assets),
                            {spec.size, spec.samples}),
              corner);
        drawLabel(figure, font, cells[i].label,
                  corner + glm::ivec2(spec.size.x / 2, spec.size.y + labelHeight / 2 + 1),
                  0.66F * static_cast<float>(labelHeight), spec.size.x, glm::vec3(0.1F));
    }
    return figure;
}

} // namespace shaderlab
