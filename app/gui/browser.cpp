#include "gui/browser.h"

#include "geometry/shapes.h"
#include "gui/actions.h"
#include "gui/dialogs.h"
#include "gui/operations.h"
#include "scene/presets.h"

namespace shaderlab {
namespace {

constexpr glm::vec2 thumbnailSize(46, 34);

void drawMeshChooser(Ui& ui) {
    const std::string browse = "File\u2026";
    Names meshes = builtInMeshNames();
    meshes.push_back(browse);
    const Node* node = ui.lab.subject();
    ImGui::AlignTextToFramePadding();
    heading(ui, "Mesh");
    ImGui::SameLine(0, px(12));
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    const bool isKnown = node != nullptr && !isSubjectUnclear(ui);
    const std::string present = !isKnown                         ? ""
                                : node->shape == Shape::Plane    ? "infinite plane"
                                : node->shape == Shape::Triangle ? "triangle"
                                                                 : node->meshName();
    const auto chosen =
        combo("mesh", present, meshes, node != nullptr && !isKnown ? "several" : "none");
    tooltip(ui, "The selected object's mesh (, and . step through them)");
    if (chosen == browse) {
        run(ui, action("Open mesh\u2026"));
    } else if (chosen && hasSubject(ui)) {
        ui.lab.openMesh(*chosen, false);
    }
}

} // namespace

void Browser::draw(Ui& ui, const Rect& rect) {
    Rect rest = rect;
    {
        const Panel panel("browser head", rest.takeTop(px(72)), {12, 6},
                          ImGuiWindowFlags_NoScrollbar);
        drawMeshChooser(ui);
        ImGui::SetCursorPosY(px(42));
        ImGui::AlignTextToFramePadding();
        heading(ui, "Shaders");
        alignRight(px(60));
        actionButton(ui, icon::plus, "New shader\u2026");
        ImGui::SameLine(0, 0);
        actionButton(ui, icon::folder, "Open shader\u2026");
    }
    const Panel panel("browser", rest, {6, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, px(1)));
    stale_.clear();
    const auto menu = ui.lab.workshop.shaders.menu(); // A copy, since drawing may add a folder.
    const std::string present = ui.lab.subjectShader();
    if (const std::pair shape(menu.size(), rest.size().y); std::exchange(shape_, shape) != shape) {
        scrolledTo_.clear(); // The present shader's row may have left the view.
    }
    if (std::ranges::find(menu, present, &ShaderLibrary::MenuEntry::shader) == menu.end()) {
        drawShader(ui, shaderTitle(present), present, true);
    }
    fs::path folder;
    for (const auto& entry : menu) {
        if (!entry.isBuiltIn &&
            std::exchange(folder, fs::path(entry.shader).parent_path()) !=
                fs::path(entry.shader).parent_path() &&
            folder.parent_path() != ui.lab.texts.userFolder()) {
            ImGui::SetCursorPos({px(12), ImGui::GetCursorPosY() + px(6)});
            plainText(fitted(withIcon(icon::folder, folder.filename().string()),
                             ImGui::GetContentRegionAvail().x),
                      color::muted);
            tooltip(ui, folder.string());
            ImGui::Dummy({0, px(2)});
        }
        drawShader(ui, entry.title, entry.shader, entry.shader == present);
    }
    ImGui::PopStyleVar();
}

void Browser::drawShader(Ui& ui, const std::string& title, const std::string& shader,
                         bool isPresent) {
    ImGui::PushID(shader.c_str());
    if (listItem("", isPresent, px(thumbnailSize.y + 6))) {
        ui.lab.useShader(shader);
    }
    ImGui::PopID();
    report::mark("shader", title);
    if (isPresent && std::exchange(scrolledTo_, shader) != shader &&
        !ImGui::IsRectVisible(ImGui::GetItemRectMin(), ImGui::GetItemRectMax())) {
        ImGui::SetScrollHereY();
    }
    if (!ImGui::IsItemVisible()) {
        return;
    }
    const Thumbnail& thumbnail = thumbnails_[shader];
    if (thumbnail.effect.expired() && !ui.lab.studio.held.contains(shader)) {
        stale_.push_back(shader);
    }
    const glm::vec2 corner = toGlm(ImGui::GetItemRectMin()) + px(3);
    const Rect picture{corner, corner + glm::vec2(px(thumbnailSize.x), px(thumbnailSize.y))};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(toIm(picture.min), toIm(picture.max), color::well, px(4));
    thumbnail.image.drawRounded(picture);
    const float baseline = std::floor(corner.y + (picture.size().y - ImGui::GetFontSize()) / 2);
    if (thumbnail.isBroken) {
        list.AddText({corner.x + px(15), baseline}, color::error, icon::error);
    }
    list.AddText({picture.max.x + px(10), baseline}, color::text,
                 fitted(title, ImGui::GetItemRectMax().x - picture.max.x - px(14)).c_str());
    tooltip(ui, thumbnail.description);
}

bool Browser::refreshThumbnail(Ui& ui) {
    if (stale_.empty()) {
        return false;
    }
    Lab& lab = ui.lab;
    const std::string shader = stale_.front();
    stale_.erase(stale_.begin());
    Thumbnail& thumbnail = thumbnails_[shader];
    Scene scene = defaultScene();
    scene.settings.shader = shader;
    scene.settings.background = {0.086F, 0.09F, 0.106F};
    scene.camera.fovDegrees = 22;
    scene.nodes[0].facets = 4; // Coarse enough for per-face and per-vertex lighting to show.
    scene.materials[0].shininess = 30;
    const SharedEffect effect = lab.workshop.shaders.load(shader, {});
    thumbnail = {{}, effect, effect->description};
    lab.guarded(Names{shader}, [&] {
        try { // Drawn large and halved, which spares the driver compiling for multisampling too.
            const glm::ivec2 size(2 * px(thumbnailSize.x), 2 * px(thumbnailSize.y));
            thumbnail.image.set(
                halved(lab.studio.render(evaluate(scene, {}, lab.workshop.assets), {size, 1})));
        } catch (const ShaderFailure& failure) {
            thumbnail.isBroken = true;
            thumbnail.description =
                failure.diagnostics.empty() ? "" : failure.diagnostics.front().text();
        }
    });
    return true;
}

} // namespace shaderlab
