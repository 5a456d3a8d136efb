#include "geometry/shapes.h"
#include "gui/field_widgets.h"
#include "gui/panels.h"
#include "scene/scene_edit.h"

namespace shaderlab {
namespace {

void drawMeshSettings(Ui& ui, Node& node, const Fields& fields) {
    editFields(ui, fields,
               node.normals == Normals::File && !isBuiltInName(node.mesh)
                   ? "normals crease_angle fit"
                   : "normals");
    const std::string mesh = node.meshName();
    if (const int usual = defaultFacets(mesh); usual > 0) {
        int facets = node.facets > 0 ? node.facets : usual;
        Field field = fields.at("facets");
        field.member = &facets;
        field.range = mesh == "tetrasphere"
                          ? strictRange(1, 10)
                          : logRange(1, mesh == "teapot" ? 64 : 256).within(1, 1e5F);
        node.facets = editField(ui, field) ? facets : node.facets;
        editFields(ui, fields, isOneOf(mesh, {"teapot", "cube", "tetrasphere"}) ? "" : "stacks");
    }
    editFields(ui, fields, node.shape == Shape::Triangle ? "corners shader" : "shader",
               {{"shader", shaderChoices(ui)}});
}

/// Last, since moving the node leaves no reference to it valid.
void drawRelations(Ui& ui, Node& node, const Fields& fields) {
    Scene& scene = ui.lab.scene();
    Names lights = lightNames(scene);
    lights.insert(lights.begin(), "");
    editFields(ui, fields, "visible casts_shadow glows_with motion", {{"glows_with", lights}});
    editFields(ui, fields,
               node.motion == Motion::Turn   ? "turn_speed"
               : node.motion == Motion::Roll ? "wheel_radius"
                                             : "");
    std::string parent;
    forEachNode(scene.nodes, [&](const Node& other) {
        parent =
            std::ranges::any_of(other.children, [&](const Node& child) { return &child == &node; })
                ? other.name
                : parent;
    });
    rowLabel(ui, "Parent", "It moves with its parent");
    if (const auto chosen = combo("parent", parent, objectChoices(ui))) {
        ui.lab.selected = node.name;
        reparentNode(scene, ui.lab.selected, *chosen);
    }
}

} // namespace

void drawObjectSettings(Ui& ui) {
    drawObjectTree(ui);
    Node* node = ui.lab.subject();
    if (node == nullptr) {
        return;
    }
    const Fields fields = fieldsOf(*node);
    if (section(ui, "Transform")) {
        if (const auto name = editName(ui, node->name)) {
            ui.lab.selected = renameNode(ui.lab.scene(), std::string(node->name), *name);
        }
        editFields(ui, fields,
                   node->matrix == glm::mat4(1) ? "translate rotate scale"
                                                : "translate rotate scale matrix");
    }
    if (!node->isGroup() && section(ui, "Mesh")) {
        drawMeshSettings(ui, *node, fields);
    }
    if (section(ui, "Show")) {
        const Fields settings = fieldsOf(ui.lab.scene().settings);
        editFields(ui, settings, "normal_lines wireframe axes floor");
        ui.lab.playing |=
            editFields(ui, settings, "spin spin_speed") && ui.lab.scene().settings.spin;
    }
    if (!node->isGroup() && section(ui, "Draw state", false)) {
        const Fields state = fieldsOf(node->state);
        editFields(ui, state, join(state.keys(), " "));
    }
    if (section(ui, "Relations", false)) {
        drawRelations(ui, *node, fields);
    }
}

} // namespace shaderlab
