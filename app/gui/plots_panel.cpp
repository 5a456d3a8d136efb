#include "gui/plots_panel.h"

#include "gui/overlays.h"
#include "gui/panels.h"
#include "gui/widgets.h"
#include "scene/scene_edit.h"

#include <numbers>

namespace shaderlab {
namespace {

void label(glm::vec2 at, glm::vec2 pivot, const std::string& text, ImU32 ink = color::faint) {
    ImGui::GetWindowDrawList()->AddText(
        toIm(glm::floor(at - pivot * toGlm(ImGui::CalcTextSize(text.c_str())))), ink, text.c_str());
}

void drawCurve(const Curve& curve, ImU32 ink, const std::function<glm::vec2(glm::vec2)>& place) {
    std::vector<ImVec2> points;
    for (const glm::vec2 sample : curve) {
        const glm::vec2 point = place({sample.x, std::max(sample.y, 0.0F)});
        if (points.empty() ||
            glm::distance(point, toGlm(points.back())) > 0.5F) { // Joins need length.
            points.push_back(toIm(point));
        }
    }
    ImGui::GetWindowDrawList()->AddPolyline(points.data(), static_cast<int>(points.size()), ink, 0,
                                            px(2));
}

glm::vec2 upwards(float degrees) {
    return {std::sin(glm::radians(degrees)), -std::cos(glm::radians(degrees))};
}

} // namespace

bool PlotsPanel::measure(Ui& ui) {
    Lab& lab = ui.lab;
    const SecondView::Look& look = ui.secondView.look;
    const std::tuple wanted(lab.contentRevision(), lab.selected, lightDegrees_, specularOnly_,
                            look);
    if (std::exchange(measured_, wanted) == wanted) {
        return false;
    }
    series_.clear();
    const Node* subject = lab.subject();
    const auto add = [&](Scene scene, ImU32 ink, const char* suffix) {
        const Node* node = subject != nullptr ? findNode(scene.nodes, subject->name) : nullptr;
        const Material* material = node != nullptr && !node->materials.empty()
                                       ? findMaterial(scene, node->materials[0])
                                       : nullptr;
        const std::string shader = shaderOf(scene, node);
        const Frame bare{.shaders = {{shader, settingsOf(scene, shader)}}};
        lab.guarded(bare, [&] {
            Diagnostics ignored;
            const PlotSubject plotted{bare.shaders[0], lab.studio.lenientEffects(bare, ignored)[0],
                                      material != nullptr ? *material : Material(),
                                      scene.settings.specularFix, specularOnly_};
            const bool isUnsplit = specularOnly_ && !plotted.effect->canShowOneTerm();
            series_.push_back({shaderTitle(shader) + suffix + (isUnsplit ? " (all its light)" : ""),
                               ink, measureLobe(lab.studio, plotted, lightDegrees_),
                               measureMirrorReflectance(lab.studio, plotted)});
        });
    };
    lab.attempt([&] {
        if (look != SecondView::Look()) {
            add(look.applyTo(lab.scene()), color::second, look.pinned ? ", pinned" : "");
        }
        add(lab.scene(), color::accent, "");
    });
    return true;
}

/// A round number that holds every curve.
float PlotsPanel::peakOf(Curve Series::*curve) const {
    float peak = 1e-4F;
    for (const Series& series : series_) {
        for (const glm::vec2 sample : series.*curve) {
            peak = std::max(peak, sample.y);
        }
    }
    const float step = std::pow(10.0F, std::floor(std::log10(peak))) / 5;
    return std::ceil(peak / step - 1e-3F) * step;
}

void PlotsPanel::drawControls(Ui& ui, const Rect& rect) {
    const Panel panel("plot controls", rect, {10, 5}, ImGuiWindowFlags_NoScrollbar);
    ImGui::SetNextItemWidth(px(170));
    slider("light angle", lightDegrees_, strictRange(0, 89), "light at %.0f\u00B0");
    tooltip(ui, "The light's angle from the normal, in the polar plot");
    ImGui::SameLine();
    int terms = specularOnly_ ? 0 : 1;
    segmented(ui, {"Specular", "All light"}, terms, 0,
              {"With a black diffuse colour", "Diffuse and specular together"});
    specularOnly_ = terms == 0;
    ImGui::SameLine(0, px(18));
    ImGui::AlignTextToFramePadding();
    plainText("Lay over:", color::muted);
    ImGui::SameLine();
    drawLookControls(ui);
    alignRight(px(30));
    ui.dock = toolButton(ui, icon::close, "Close the plots (G)") ? Dock::Closed : ui.dock;
}

void PlotsPanel::drawLobe(Ui& ui, const Rect& rect) const {
    const Panel panel("lobe", rect, {14, 6}, ImGuiWindowFlags_NoScrollbar);
    heading(ui, "Where the light goes");
    const float radius =
        std::max(std::min(rect.size().x / 2 - px(36), rect.size().y - px(72)), 1.0F);
    const glm::vec2 centre((rect.min.x + rect.max.x) / 2, rect.max.y - px(26));
    const float peak = peakOf(&Series::lobe);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const float share : {0.5F, 1.0F}) {
        list.PathArcTo(toIm(centre), radius * share, -std::numbers::pi_v<float>, 0, 64);
        list.PathStroke(color::control, 0, px(1));
        label(centre + glm::vec2(radius * share, px(4)), {0.5F, 0},
              fmt::format("{:.3g}", peak * share));
    }
    for (int degrees = -90; degrees <= 90; degrees += 30) {
        const glm::vec2 direction = upwards(static_cast<float>(degrees));
        list.AddLine(toIm(centre), toIm(centre + direction * radius),
                     std::abs(degrees) == 90 ? color::faint : color::control, px(1));
        label(centre + direction * (radius + px(14)), {0.5F, 0.5F},
              degrees == 0              ? "N"
              : std::abs(degrees) == 90 ? ""
                                        : fmt::format("{}\u00B0", std::abs(degrees)));
    }
    drawArrow(centre + upwards(-lightDegrees_) * radius, centre + upwards(-lightDegrees_) * px(6),
              color::warning, px(1) * 1.6F);
    for (const Series& series : series_) {
        drawCurve(series.lobe, series.ink, [&](glm::vec2 sample) {
            return centre + upwards(sample.x) * (radius * sample.y / peak);
        });
    }
}

void PlotsPanel::drawMirror(Ui& ui, const Rect& rect) const {
    const Panel panel("mirror", rect, {14, 6}, ImGuiWindowFlags_NoScrollbar);
    heading(ui, "In the mirror direction");
    for (auto series = series_.rbegin(); series != series_.rend(); ++series) {
        ImGui::SameLine(0, px(14));
        plainText(series->name, series->ink);
    }
    const Rect area{rect.min + glm::vec2(px(54), px(40)), rect.max - glm::vec2(px(24), px(26))};
    const float peak = peakOf(&Series::mirror);
    const auto place = [&](glm::vec2 sample) {
        return glm::vec2(area.min.x, area.max.y) + sample / glm::vec2(90, -peak) * area.size();
    };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (int step = 0; step <= 6; ++step) {
        const auto degrees = static_cast<float>(15 * step);
        list.AddLine(toIm(place({degrees, 0})), toIm(place({degrees, peak})),
                     step == 0 ? color::faint : color::control, px(1));
        label(place({degrees, 0}) + glm::vec2(0, px(4)), {0.5F, 0},
              fmt::format("{}\u00B0", degrees));
    }
    for (const float value : {0.0F, peak / 2, peak}) {
        list.AddLine(toIm(place({0, value})), toIm(place({90, value})),
                     value == 0 ? color::faint : color::control, px(1));
        label(place({0, value}) - glm::vec2(px(6), 0), {1, 0.5F}, fmt::format("{:.3g}", value));
    }
    for (const Series& series : series_) {
        drawCurve(series.mirror, series.ink, place);
    }
    report::state("plotted", Numbers{static_cast<double>(series_.size()), peak});
}

void PlotsPanel::draw(Ui& ui, Rect rect) {
    drawControls(ui, rect.takeTop(px(34)));
    drawLobe(ui, rect.takeLeft(std::floor(rect.size().x / 2)));
    drawMirror(ui, rect);
}

} // namespace shaderlab
