#include "gui/dialogs.h"
#include "gui/field_widgets.h"
#include "gui/panels.h"
#include "scene/scene_edit.h"
#include "trace/lighting.h"

namespace shaderlab {
namespace {

constexpr int mostWidgets = 200;

void drawParameters(Ui& ui, const std::string& shader, const Effect& effect,
                    ShaderSettings& settings) {
    int shown = 0;
    for (const Input& input : effect.inputs) {
        if (!input.isParameter() || (input.place.line == 0 && !input.isUsed) ||
            ++shown > mostWidgets) {
            continue;
        }
        const Parameter parameter(input, settings);
        const auto onFile = [&ui, shader, name = input.name](const std::string& file) {
            ui.lab.useImageAsUniform(file, shader, name);
        };
        if (editField(ui, parameter.field(), onFile)) {
            settings.values[input.name] = parameter.field().get();
        }
    }
    if (!settings.values.empty() && toolButton(ui, withIcon(icon::reset, "Reset these"),
                                               "Back to the values in the shader's text")) {
        settings.values.clear();
    }
}

/// Lets the user pair a stage with any other of its folder.
void drawStages(Ui& ui, const Effect& effect, std::string& chosenShader) {
    const StageFiles& files = effect.stageFiles;
    for (const Stage stage : {Stage::Vertex, Stage::Fragment}) {
        const bool isVertex = stage == Stage::Vertex;
        const fs::path& present = isVertex ? files.vertex : files.fragment;
        const fs::path& other = isVertex ? files.fragment : files.vertex;
        rowLabel(ui, isVertex ? "Vertex" : "Fragment",
                 "Any vertex file can be paired with any fragment file");
        Names candidates;
        for (const fs::path& path :
             listStage((present.empty() ? other : present).parent_path(), stage)) {
            candidates.push_back(path.string());
        }
        if (const auto chosen = combo(isVertex ? "vertex" : "fragment", present.string(),
                                      candidates, "the lab's own")) {
            chosenShader = other.empty() ? *chosen
                           : isVertex    ? *chosen + "," + other.string()
                                         : other.string() + "," + *chosen;
        }
    }
}

void drawBindings(Ui& ui, const Effect& effect, ShaderSettings& settings) {
    int shown = 0;
    for (const Input& input : listedInputs(effect)) {
        if (++shown > mostWidgets) {
            break;
        }
        Names sources{""};
        if (input.kind == InputKind::Uniform || input.kind == InputKind::Sampler) {
            sources.emplace_back(widgetSource);
        }
        for (const SupplyInfo& supply : supplies(input.kind)) {
            sources.emplace_back(supply.name);
        }
        ImGui::PushID(shown);
        rowLabel(ui, input.isLeftOver ? withIcon(icon::warning, input.name) : input.name,
                 input.isLeftOver
                     ? input.type + ". The lab knows no such input: choose what it should get"
                     : input.type);
        if (const auto chosen =
                combo(input.name, input.isParameter() ? std::string(widgetSource) : input.source,
                      sources, "as the dialect says")) {
            if (chosen->empty()) {
                settings.bindings.erase(input.name);
            } else {
                settings.bindings[input.name] = *chosen;
            }
        }
        ImGui::PopID();
    }
}

void drawWiring(Ui& ui, const Effect& effect, ShaderSettings& settings, std::string& chosenShader) {
    Names dialects = ui.lab.workshop.shaders.dialects().names();
    dialects.insert(dialects.begin(), "");
    rowLabel(ui, "Dialect", "The names that the shader gives its inputs");
    settings.dialect =
        combo("dialect", settings.dialect, dialects,
              settings.dialect.empty() ? effect.dialect + " (recognised)" : "recognise it")
            .value_or(settings.dialect);
    Names models = traceModelNames();
    models.insert(models.begin(), "");
    rowLabel(ui, "Traced as", "The tracer cannot run GLSL, so it uses this model instead");
    settings.model = combo("model", settings.model, models,
                           effect.model.empty() ? "no model stated" : effect.model + " (stated)")
                         .value_or(settings.model);
    drawStages(ui, effect, chosenShader);
    drawBindings(ui, effect, settings);
}

} // namespace

void drawShaderSettings(Ui& ui) {
    Lab& lab = ui.lab;
    Scene& scene = lab.scene();
    const std::string shader = lab.subjectShader();
    ShaderSettings settings = settingsOf(scene, shader);
    const SharedEffect good = lab.studio.lastGood(shader);
    const SharedEffect effect = good ? good : lab.workshop.shaders.load(shader, settings);
    heading(ui, shaderTitle(shader));
    if (!effect->description.empty()) {
        wrappedText(effect->description);
    }
    const auto leftOver = std::ranges::count_if(effect->inputs, [&](const Input& input) {
        return input.isLeftOver && input.isUsed && !settings.values.contains(input.name);
    });
    if (leftOver > 0) {
        wrappedText(
            withIcon(icon::warning, fmt::format("The lab does not know {} of this shader's inputs. "
                                                "Set them here, or bind them under Inputs.",
                                                leftOver)),
            color::warning);
    }
    const ViewMode view = scene.settings.view;
    const bool showsOneTerm =
        view == ViewMode::Ambient || view == ViewMode::Diffuse || view == ViewMode::Specular;
    const bool isTermHidden = showsOneTerm && !effect->canShowOneTerm();
    report::state("term is hidden", isTermHidden);
    if (isTermHidden) {
        wrappedText(withIcon(icon::warning,
                             "This view turns the material's other colours black, but this shader "
                             "does not read them all. To see one term, probe (I), click its "
                             "variable, and choose \"As a colour\"."),
                    color::warning);
    }
    std::string chosenShader;
    ImGui::PushID(shader.c_str());
    drawParameters(ui, shader, *effect, settings);
    if (section(ui, "Inputs", !effect->usesLibrary && leftOver > 0)) {
        drawWiring(ui, *effect, settings, chosenShader);
    }
    ImGui::PopID();
    if (settings == ShaderSettings()) {
        scene.shaders.erase(shader);
    } else {
        scene.shaders[shader] = settings;
    }
    if (Node* node = lab.subject(); !chosenShader.empty()) {
        (node != nullptr && !node->shader.empty() ? node->shader : scene.settings.shader) =
            chosenShader;
    }
}

} // namespace shaderlab
