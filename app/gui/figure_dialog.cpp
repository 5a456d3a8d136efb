#include "core/image_file.h"
#include "gui/dialogs.h"
#include "gui/field_widgets.h"
#include "gui/shown_image.h"
#include "lab/figure.h"

namespace shaderlab {
namespace {

/// The numbers that the present material and shader have, with their sliders' ranges.
std::vector<Sweep> sweepsFor(Lab& lab) {
    std::vector<Sweep> sweeps;
    const auto add = [&](const std::string& prefix, const Field& field) {
        const Range& span = field.range;
        if (span.low < span.high &&
            (field.kind == FieldKind::Number || field.kind == FieldKind::Integer)) {
            const int steps = field.kind == FieldKind::Integer
                                  ? std::min(static_cast<int>(span.high - span.low) + 1, 9)
                                  : 6;
            sweeps.push_back({prefix + std::string(field.key), span.low,
                              field.kind == FieldKind::Integer
                                  ? span.low + static_cast<float>(steps) - 1
                                  : span.high,
                              steps, span.logarithmic});
        }
    };
    Material material;
    const Fields fields = fieldsOf(material);
    for (const char* key : {"shininess", "eta", "roughness", "metallic", "opacity"}) {
        add("material.", fields.at(key));
    }
    const SharedEffect effect = lab.studio.lastGood(lab.subjectShader());
    for (const Input& input : effect ? effect->inputs : std::vector<Input>()) {
        if (input.isParameter()) {
            add("shader.", Parameter(input, {}).field());
        }
    }
    return sweeps;
}

class FigureDialog {
public:
    explicit FigureDialog(Ui& ui) : ui_(ui), sweeps_(sweepsFor(ui.lab)) {}

    bool operator()() {
        Names choices{""};
        for (const Sweep& sweep : sweeps_) {
            choices.push_back(sweep.setting);
        }
        rowLabel(ui_, "Shows", "Every built-in shader, or one number swept over a range");
        if (const auto chosen = combo("figure", sweep_.setting, choices, "all shaders")) {
            sweep_ =
                chosen->empty() ? Sweep() : *std::ranges::find(sweeps_, *chosen, &Sweep::setting);
            isStale_ = true;
        }
        if (!sweep_.setting.empty()) {
            glm::vec2 ends(sweep_.from, sweep_.to);
            Fields fields;
            fields.vector("from_and_to", ends, "The first and the last value");
            fields.integer("steps", sweep_.steps, strictRange(2, 16), "Pictures in the figure");
            fields.flag("logarithmic", sweep_.logarithmic, "Space the steps by a constant factor");
            isStale_ |= editFields(ui_, fields, "from_and_to steps logarithmic");
            sweep_.from = ends.x;
            sweep_.to = ends.y;
        }
        if (isStale_ && !ImGui::IsAnyItemActive()) {
            isStale_ = false;
            ui_.lab.attempt([&] {
                preview_->set(render({static_cast<int>(px(200)), static_cast<int>(px(150))}));
            });
        }
        const glm::vec2 room(ImGui::GetContentRegionAvail().x,
                             std::min(px(400), ImGui::GetIO().DisplaySize.y - px(290)));
        const glm::vec2 size = preview_->size() * std::min({room.x / preview_->size().x,
                                                            room.y / preview_->size().y, 1.0F});
        const glm::vec2 corner =
            glm::floor(toGlm(ImGui::GetCursorScreenPos()) + (room - size) / 2.0F);
        preview_->draw({corner, corner + size});
        ImGui::Dummy(toIm(room));
        const int pressed = dialogButtons(ui_, {"Export\u2026", "Close"});
        if (pressed == 0) {
            pickFile(ui_, {"Export the figure", PickMode::Save, "figure.png"},
                     [self = *this](const fs::path& path) {
                         writeImage(path, self.render({640, 480}));
                         self.ui_.lab.notify("Saved " + path.string());
                     });
        }
        return pressed == 1;
    }

private:
    Image render(glm::ivec2 cell) const {
        Lab& lab = ui_.lab;
        ShaderLibrary& shaders = lab.workshop.shaders;
        const auto cells = sweep_.setting.empty() ? shaderCells(lab.scene(), shaders.builtInNames())
                                                  : settingCells(lab.scene(), sweep_.setting,
                                                                 sweepValues(sweep_), shaders);
        Image figure;
        lab.guarded(lab.frame(), [&] {
            figure =
                renderFigure(cells, lab.playback, {cell}, cells.size() > 9 ? 5 : 0, lab.studio);
        });
        return figure;
    }

    Ui& ui_;
    std::vector<Sweep> sweeps_;
    Sweep sweep_;
    bool isStale_ = true;
    std::shared_ptr<ShownImage> preview_ = std::make_shared<ShownImage>();
};

} // namespace

void showFigureDialog(Ui& ui) {
    ui.showDialog({"Grid figure", 860, FigureDialog(ui)});
}

} // namespace shaderlab
