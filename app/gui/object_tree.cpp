#include "geometry/shapes.h"
#include "gui/dialogs.h"
#include "gui/panels.h"
#include "gui/widgets.h"
#include "scene/scene_edit.h"

namespace shaderlab {
namespace {

struct Row {
    const Node* node;
    int depth;
};

/// What is folded is the user's choice; what holds the selection unfolds.
class Tree {
public:
    void draw(Ui& ui) {
        const Node* subject = ui.lab.subject();
        const std::string chosen = subject != nullptr ? subject->name : "";
        const bool isNewChoice = std::exchange(revealed_, chosen) != chosen;
        if (isNewChoice) {
            reveal(ui.lab.scene().nodes, chosen);
        }
        std::vector<Row> rows;
        list(ui.lab.scene().nodes, 0, rows);
        const float height = ImGui::GetFrameHeight();
        ImGui::PushStyleColor(ImGuiCol_ChildBg, color::well);
        ImGui::BeginChild("tree",
                          {0, height * std::clamp(static_cast<float>(rows.size()), 1.0F, 7.5F)});
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, 0));
        if (isNewChoice) {
            ImGui::SetScrollY(height *
                              static_cast<float>(std::ranges::find(rows, subject, &Row::node) -
                                                 rows.begin() - 3));
        }
        ImGuiListClipper clipper;
        for (clipper.Begin(static_cast<int>(rows.size()), height); clipper.Step();) {
            for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
                drawRow(ui, rows[i], rows[i].node == subject);
            }
        }
        ImGui::PopStyleVar();
        ImGui::EndChild();
        ImGui::PopStyleColor();
    }

private:
    bool reveal(const std::vector<Node>& nodes, const std::string& name) {
        return std::ranges::any_of(nodes, [&](const Node& node) {
            const bool holdsIt = reveal(node.children, name);
            if (holdsIt) {
                unfolded_.insert(node.name);
            }
            return holdsIt || node.name == name;
        });
    }

    void list(const std::vector<Node>& nodes, int depth, std::vector<Row>& rows) const {
        for (const Node& node : nodes) {
            rows.push_back({&node, depth});
            if (!node.children.empty() && unfolded_.contains(node.name)) {
                list(node.children, depth + 1, rows);
            }
        }
    }

    void drawRow(Ui& ui, const Row& row, bool isSelected) {
        const Node& node = *row.node;
        ImGui::PushID(node.name.c_str());
        ImGui::SetCursorPosX(px(12) * static_cast<float>(std::min(row.depth, 12)));
        if (!node.children.empty()) {
            const glm::vec2 size(px(20), ImGui::GetFrameHeight());
            drawChevron(*ImGui::GetWindowDrawList(),
                        toGlm(ImGui::GetCursorScreenPos()) + size / 2.0F,
                        unfolded_.contains(node.name), color::muted);
            if (ImGui::InvisibleButton("fold", toIm(size)) && unfolded_.erase(node.name) == 0) {
                unfolded_.insert(node.name);
            }
            ImGui::SameLine();
        }
        if (listItem(node.children.empty()
                         ? withIcon(node.isGroup() ? icon::folder : icon::cube, node.name)
                         : node.name,
                     isSelected)) {
            revealed_ = ui.lab.selected = node.name;
        }
        ImGui::PopID();
    }

    std::set<std::string> unfolded_;
    std::string revealed_;
};

void drawTreeButtons(Ui& ui) {
    Lab& lab = ui.lab;
    if (button(withIcon(icon::plus, "Add"))) {
        ImGui::OpenPopup("add");
    }
    if (ImGui::BeginPopup("add")) {
        for (const std::string& mesh : builtInMeshNames()) {
            if (menuItem(mesh)) {
                lab.openMesh(mesh, true);
            }
        }
        ImGui::Separator();
        if (menuItem("File\u2026")) {
            pickFile(ui, {"Add a mesh", PickMode::Mesh},
                     [&lab](const fs::path& path) { lab.openMesh(path.string(), true); });
        }
        if (menuItem("Group")) {
            lab.selected = addNode(lab.scene(), {.name = "group"});
        }
        ImGui::EndPopup();
    }
    alignRight(px(64));
    if (toolButton(ui, icon::copy, "Duplicate") && lab.subject() != nullptr) {
        lab.selected = addNode(lab.scene(), *lab.subject());
    }
    ImGui::SameLine(0, 0);
    if (toolButton(ui, icon::trash, "Remove this object") && lab.subject() != nullptr) {
        removeNode(lab.scene(), std::string(lab.subject()->name));
    }
}

} // namespace

void drawObjectTree(Ui& ui) {
    static Tree tree;
    tree.draw(ui);
    drawTreeButtons(ui);
}

} // namespace shaderlab
