#include "gui/overlays.h"

#include "gui/widgets.h"

namespace shaderlab {
namespace {

/// The whole viewport for what has no box, or reaches behind the camera.
Rect boxAround(const Bounds& bounds, const View& view, const Rect& viewport) {
    Rect box{glm::vec2(largestNumber), glm::vec2(-largestNumber)};
    for (int i = 0; i < 8; ++i) {
        const auto place = bounds.empty() ? std::nullopt : view.project(bounds.corner(i));
        if (!place) {
            return viewport;
        }
        const glm::vec2 point = toScreen(viewport, *place);
        box = {glm::min(box.min, point), glm::max(box.max, point)};
    }
    return box;
}

/// Beside the tip, where it is farthest from all that is there already.
glm::vec2 placeLabel(glm::vec2 tip, glm::vec2 outwards, const std::vector<glm::vec2>& taken) {
    glm::vec2 best(0);
    float bestRoom = -1;
    for (const float degrees : {0.0F, 50.0F, -50.0F, 100.0F, -100.0F}) {
        const float angle = std::atan2(outwards.y, outwards.x) + glm::radians(degrees);
        const glm::vec2 place = tip + px(20) * glm::vec2(std::cos(angle), std::sin(angle));
        float room = px(26);
        for (const glm::vec2 other : taken) {
            room = other == tip ? room : std::min(room, glm::distance(place, other));
        }
        if (room > bestRoom) {
            bestRoom = room;
            best = place;
        }
    }
    return best;
}

void drawVectors(const ShadingVectors& vectors, const View& view, const Rect& viewport,
                 glm::vec2 centre) {
    const float length =
        0.55F * view.halfSpan.y *
        (view.isOrthographic() ? view.distance : glm::distance(view.position, vectors.position));
    std::vector<std::tuple<const char*, glm::vec2, ImU32>> tips;
    std::vector<glm::vec2> taken;
    const auto show = [&](const char* name, const glm::vec3& direction, ImU32 ink) {
        if (const auto tip = view.project(vectors.position + direction * length)) {
            const glm::vec2 end = toScreen(viewport, *tip);
            drawArrow(centre, end, color::rgb(0x000000, 140), px(3) * 1.1F);
            drawArrow(centre, end, ink, px(2));
            tips.emplace_back(name, end, ink);
            taken.push_back(end);
        }
    };
    show("V", vectors.toEye, color::good);
    show("N", vectors.normal, color::accent);
    if (vectors.toLight) {
        show("L", *vectors.toLight, color::warning);
        show("H", normalizeOr(*vectors.toLight + vectors.toEye, vectors.normal),
             color::rgb(0xE59BFF));
    }
    for (const auto& [name, tip, ink] : tips) {
        // V points straight at the user, so its label goes away from the other arrows.
        const glm::vec2 outwards =
            glm::distance(tip, centre) > px(2) ? tip - centre : centre - taken.back();
        taken.push_back(placeLabel(tip, outwards, taken));
        drawBadge(taken.back(), {0.5F, 0.5F}, name, ink);
    }
}

void drawScale(const Rect& viewport, const std::string& name, const VariablePicture& picture) {
    const glm::vec2 corner(viewport.min.x + px(10), viewport.max.y - px(10));
    const std::string range = fmt::format("{:.4g} to {:.4g}", picture.range.x, picture.range.y);
    if (picture.components != 1) {
        return drawBadge(
            corner, {0, 1},
            picture.components == 0
                ? name + ": no pixel reaches this line"
                : fmt::format("{}: x, y and z as red, green and blue, from {}", name, range));
    }
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (int i = 0; i < 4; ++i) {
        const ImU32 left = color::of(heatColor(static_cast<float>(i) / 4));
        const ImU32 right = color::of(heatColor(static_cast<float>(i + 1) / 4));
        const float x = corner.x + px(50) * static_cast<float>(i);
        list.AddRectFilledMultiColor({x, corner.y - px(10)}, {x + px(50), corner.y}, left, right,
                                     right, left);
    }
    drawBadge(corner - glm::vec2(0, px(14)), {0, 1}, name + ": " + range);
}

} // namespace

glm::vec2 toScreen(const Rect& viewport, glm::vec2 place) {
    return viewport.min + (place * glm::vec2(0.5F, -0.5F) + 0.5F) * viewport.size();
}

void drawBadge(glm::vec2 at, glm::vec2 pivot, const std::string& text, ImU32 ink) {
    const glm::vec2 padding(px(8), px(4));
    const glm::vec2 size = toGlm(ImGui::CalcTextSize(text.c_str())) + 2.0F * padding;
    const glm::vec2 corner = glm::floor(at - pivot * size);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(toIm(corner), toIm(corner + size), color::rgb(0x0F1013, 205), px(4));
    list.AddText(toIm(corner + padding), ink, text.c_str());
}

void drawArrow(glm::vec2 from, glm::vec2 to, ImU32 ink, float thickness) {
    const glm::vec2 along = glm::vec2(normalizeOr({to - from, 0}, glm::vec3(0))) *
                            std::min(4.5F * thickness, glm::distance(from, to));
    const glm::vec2 across = glm::vec2(-along.y, along.x) * 0.45F;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddLine(toIm(from - 0.5F), toIm(to - along - 0.5F), ink, thickness);
    list.AddTriangleFilled(toIm(to), toIm(to - along + across), toIm(to - along - across), ink);
}

void drawNormalLinesNote(Ui& ui, const Rect& viewport) {
    const auto isUnfollowed = [](const SharedEffect& effect) {
        return !effect->usesLibrary && effect->passes.back().movesVertices;
    };
    if (ui.lab.scene().settings.normalLines &&
        std::ranges::any_of(ui.lab.effects(), isUnfollowed)) {
        drawBadge({std::floor((viewport.min.x + viewport.max.x) / 2), viewport.min.y + px(10)},
                  {0.5F, 0},
                  "The lines are the mesh's own normals. To see your shader's, probe them (I)",
                  color::muted);
    }
}

void drawSelection(Ui& ui, const Rect& viewport) {
    const Frame& frame = ui.lab.frame();
    const FrameNode* node = frame.findNode(ui.lab.selected);
    if (node == nullptr || !ui.lab.hasSeveralObjects()) {
        return;
    }
    const Rect inside{viewport.min + px(4), viewport.max - px(4)};
    const Rect box = boxAround(node->bounds, View(frame.camera, viewport.size()), viewport);
    const glm::vec2 min = glm::floor(glm::max(box.min, inside.min));
    const glm::vec2 max = glm::floor(glm::min(box.max, inside.max));
    if (min.x >= max.x || min.y >= max.y) {
        return;
    }
    const glm::vec2 arm = glm::min((max - min) / 3.0F, px(14));
    for (const glm::vec2 side : {glm::vec2(0, 0), {1, 0}, {0, 1}, {1, 1}}) {
        const glm::vec2 corner = glm::mix(min, max, side);
        const glm::vec2 inwards = (1.0F - 2.0F * side) * arm;
        const std::array points{toIm(corner + glm::vec2(inwards.x, 0)), toIm(corner),
                                toIm(corner + glm::vec2(0, inwards.y))};
        ImGui::GetWindowDrawList()->AddPolyline(points.data(), points.size(), color::accent, 0,
                                                px(2));
    }
    drawBadge({(min.x + max.x) / 2, std::min(max.y + px(4), inside.max.y - px(28))}, {0.5F, 0},
              fitted(node->name, px(240)), color::accent);
}

void drawProbeOverlay(Ui& ui, const Rect& viewport) {
    const Inspection& inspection = ui.inspection;
    if (inspection.picture && inspection.question.picturesAsColor) {
        drawBadge({viewport.min.x + px(10), viewport.max.y - px(10)}, {0, 1},
                  inspection.question.pictured);
    } else if (inspection.picture) {
        drawScale(viewport, inspection.question.pictured, *inspection.picture);
    }
    if (!inspection.question.pixel) {
        return;
    }
    const glm::vec2 centre = viewport.min + glm::vec2(inspection.pixelIn(ui.viewport.size)) + 0.5F;
    if (inspection.vectors) {
        drawVectors(*inspection.vectors, View(ui.lab.frame().camera, viewport.size()), viewport,
                    centre);
    }
    ImGui::GetWindowDrawList()->AddCircle(toIm(centre), px(5), IM_COL32_BLACK, 0, px(3));
    ImGui::GetWindowDrawList()->AddCircle(toIm(centre), px(5), IM_COL32_WHITE, 0, px(1) * 1.5F);
}

} // namespace shaderlab
