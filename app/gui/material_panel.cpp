#include "gui/field_widgets.h"
#include "gui/panels.h"
#include "scene/presets.h"
#include "scene/scene_edit.h"

namespace shaderlab {
namespace {

/// Little lit balls, in a row.
void drawPresets(Ui& ui, Material& material) {
    const auto& presets = materialPresets();
    const float pitch =
        std::floor(ImGui::GetContentRegionAvail().x / static_cast<float>(presets.size()));
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const Material& preset : presets) {
        const float radius = std::min(pitch / 2 - px(3), px(11));
        const glm::vec2 centre = toGlm(ImGui::GetCursorScreenPos()) + glm::vec2(pitch / 2, px(14));
        if (ImGui::InvisibleButton(preset.name.c_str(), {std::max(pitch, 1.0F), px(28)})) {
            applyPreset(material, preset);
        }
        report::mark("preset", preset.name);
        tooltip(ui, labelOf(preset.name));
        for (int layer = 0; layer < 6; ++layer) {
            const float t = static_cast<float>(layer) / 6;
            list.AddCircleFilled(toIm(centre - t * radius * 0.4F), radius * (1 - 0.7F * t),
                                 color::of(preset.diffuse * (0.55F + 0.6F * t)));
        }
        list.AddCircleFilled(toIm(centre - radius * 0.38F), radius * 0.2F,
                             color::of(preset.diffuse + preset.specular));
        if (const bool isWorn =
                material.diffuse == preset.diffuse && material.specular == preset.specular;
            isWorn || ImGui::IsItemHovered()) {
            list.AddCircle(toIm(centre), radius + px(2), isWorn ? color::accent : color::muted, 0,
                           px(1) * 1.5F);
        }
        ImGui::SameLine(0, 0);
    }
    ImGui::NewLine();
}

/// Returns the material to edit. A mesh with several has a list of its parts.
Material* chooseMaterial(Ui& ui, Node& node) {
    static std::size_t part = 0;
    Scene& scene = ui.lab.scene();
    if (node.materials.empty()) {
        if (button("Give it a material")) {
            node.materials = {addMaterial(scene, defaultMaterial())};
        }
        return nullptr;
    }
    part = part < node.materials.size() ? part : 0;
    if (node.materials.size() > 1) {
        rowLabel(ui, "Part", "This mesh has several materials");
        if (const auto chosen = combo("part", node.materials[part], node.materials)) {
            part = std::ranges::find(node.materials, *chosen) - node.materials.begin();
        }
    }
    if (scene.materials.size() > 1 || scene.nodes.size() > 1) {
        const std::string copy = "A copy of its own";
        Names names{copy};
        for (const Material& material : scene.materials) {
            names.push_back(material.name);
        }
        rowLabel(ui, "Uses", "Objects that use one material change together");
        if (const auto chosen = combo("material", node.materials[part], names)) {
            node.materials[part] =
                chosen == copy ? addMaterial(scene, *findMaterial(scene, node.materials[part]))
                               : *chosen;
        }
    }
    return findMaterial(scene, node.materials[part]);
}

bool usesRoughness(const Effect& effect) {
    return effect.readsMaterial(Quantity::Roughness, "roughness") ||
           effect.readsMaterial(Quantity::Metallic, "metallic");
}

void drawMaps(Ui& ui, const Fields& fields, const std::string& material) {
    for (const auto& [key, use] : {std::pair("texture", ImageUse::Texture),
                                   {"normal_map", ImageUse::NormalMap},
                                   {"height_map", ImageUse::HeightMap}}) {
        editField(ui, fields.at(key),
                  [&lab = ui.lab, material, how = use](const std::string& file) {
                      lab.load("Opening " + fs::path(file).filename().string(),
                               [&lab, material, how, file](Scene& scene, Progress&) {
                                   lab.workshop.assets.requireImage(file);
                                   if (Material* found = findMaterial(scene, material)) {
                                       useImage(*found, file, how);
                                   }
                               });
                  });
    }
    editFields(ui, fields, "texture_scale");
}

} // namespace

void drawMaterialSettings(Ui& ui) {
    Node* node = ui.lab.subject();
    if (node == nullptr || node->isGroup() || !section(ui, "Material")) {
        return;
    }
    if (ui.lab.hasSeveralObjects()) {
        rowLabel(ui, "Object", "Whose material this is. A click in the picture selects one too");
        Names objects;
        forEachNode(ui.lab.scene().nodes, [&](const Node& other) {
            if (!other.isGroup()) {
                objects.push_back(other.name);
            }
        });
        ui.lab.selected = combo("object", node->name, objects).value_or(ui.lab.selected);
    }
    Material* material = chooseMaterial(ui, *node);
    if (material == nullptr) {
        return;
    }
    const Fields fields = fieldsOf(*material);
    if (material->pattern == Pattern::None) {
        drawPresets(ui, *material);
        editFields(ui, fields, "diffuse specular shininess eta");
        const SharedEffect effect = ui.lab.studio.lastGood(ui.lab.subjectShader());
        editFields(ui, fields, effect && usesRoughness(*effect) ? "metallic roughness" : "");
    } else {
        wrappedText(
            fmt::format("A pattern of {} and {}. Choose one of them above to edit its colours.",
                        material->first, material->second));
    }
    if (section(ui, "Textures")) {
        drawMaps(ui, fields, material->name);
    }
    if (section(ui, "More", false)) {
        editFields(ui, fields, "ambient emission opacity reflective transparent");
    }
    Names others;
    for (const Material& other : ui.lab.scene().materials) {
        if (&other != material) {
            others.push_back(other.name);
        }
    }
    if (!others.empty() && section(ui, "Pattern", material->pattern != Pattern::None)) {
        if (editFields(ui, fields, "pattern") && material->first.empty()) {
            material->first = others.front();
            material->second = others.back();
        }
        editFields(ui, fields,
                   material->pattern == Pattern::None
                       ? ""
                       : "first second octaves frequency amplitude pattern_matrix",
                   {{"first", others}, {"second", others}});
    }
}

} // namespace shaderlab
