// The strips above and below the viewport.
#include "core/limits.h"
#include "gui/actions.h"
#include "gui/field_widgets.h"
#include "gui/panels.h"

namespace shaderlab {
namespace {

constexpr ImGuiWindowFlags stripFlags =
    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

float buttonWidth(const std::string& label) {
    return ImGui::CalcTextSize(label.c_str()).x + 2 * ImGui::GetStyle().FramePadding.x;
}

void drawLayoutChoice(Ui& ui) {
    SecondView& view = ui.secondView;
    int layout = static_cast<int>(view.layout);
    const std::string fair =
        view.source() == SecondView::Source::Trace
            ? ". Only what the preview draws too is traced, so that a right shader matches"
            : "";
    segmented(ui, {"Alone", "Wipe", "Difference"}, layout, 0,
              {"The second picture by itself", "Drag the line between the two" + fair,
               "Where they differ by more than 2/255" + fair});
    view.layout = static_cast<SecondView::Layout>(layout);
}

} // namespace

void drawLookControls(Ui& ui) {
    SecondView::Look& look = ui.secondView.look;
    ImGui::SetNextItemWidth(px(140));
    look.shader =
        combo("other shader", look.shader, shaderChoices(ui), "same shader").value_or(look.shader);
    tooltip(ui, "The second shader");
    ImGui::SameLine();
    if (toolButton(ui, withIcon(icon::pin, look.pinned ? "Pinned" : "Pin"),
                   "Keep the second one's material and shader settings as they are now, while the "
                   "sliders change the first",
                   look.pinned.has_value())) {
        look.pinned = look.pinned ? std::nullopt : std::optional(ui.lab.scene());
    }
}

void drawToolbar(Ui& ui, const Rect& rect) {
    const Panel panel("toolbar", rect, {8, 6}, stripFlags);
    const bool isWide = rect.size().x > px(720);
    Scene& scene = ui.lab.scene();
    int projection = static_cast<int>(scene.camera.projection);
    const Names projections{"Perspective", "Orthographic"};
    if (segmented(ui, isWide ? projections : Names{"Persp", "Ortho"}, projection, 0,
                  {action(projections[0]).hint(), action(projections[1]).hint()})) {
        run(ui, action(projections[projection]));
    }
    ImGui::SameLine();
    const Fields fields = fieldsOf(scene.settings);
    const Field& view = fields.at("view");
    ImGui::SetNextItemWidth(px(100));
    if (const auto chosen =
            combo("view", toText(view.get()), Names(view.choices.begin(), view.choices.end()))) {
        view.set(*chosen);
    }
    tooltip(ui, view.help);
    ImGui::SameLine();
    for (const auto& [glyph, name] : {std::pair(icon::floor, "Checkerboard floor"),
                                      {icon::shadow, "Shadows"},
                                      {icon::wire, "Wireframe"}}) {
        actionButton(ui, glyph, name);
        ImGui::SameLine(0, 0);
    }
    const std::array<std::pair<std::string, const char*>, 6> tools{
        {{icon::code, "Editor"},
         {icon::probe, "Probe a pixel"},
         {icon::plot, "Plots"},
         {icon::compare, "Compare two looks"},
         {isWide ? withIcon(icon::trace, "Trace") : icon::trace, "Ray-trace this view"},
         {icon::camera, "Screenshot"}}};
    float width = 0;
    for (const auto& tool : tools) {
        width += buttonWidth(tool.first);
    }
    ImGui::Dummy({0, 0});
    alignRight(width);
    for (const auto& [label, name] : tools) {
        actionButton(ui, label, name);
        ImGui::SameLine(0, 0);
    }
}

void drawCompareBar(Ui& ui, const Rect& rect) {
    const Panel panel("compare bar", rect, {8, 6}, stripFlags);
    SecondView& view = ui.secondView;
    const bool isFisheye = ui.lab.scene().camera.projection == Projection::Fisheye;
    if (isFisheye) {
        actionButton(ui, ui.lab.playing ? icon::pause : icon::play, "Play");
        ImGui::SameLine();
        plainText("OpenGL cannot draw a fisheye, so it is traced.", color::muted);
    } else {
        drawLayoutChoice(ui);
    }
    ImGui::SameLine();
    if (view.source() == SecondView::Source::Look) {
        drawLookControls(ui);
        ImGui::SameLine();
    }
    ImGui::AlignTextToFramePadding();
    if (const auto fraction = view.traceProgress()) {
        plainText(fmt::format("Tracing {:.0f}%", 100 * *fraction), color::muted);
    } else if (const auto& compared = view.comparison()) {
        plainText(fmt::format("{:.2f}% match", std::floor(compared->match * 1e4) / 100),
                  compared->match >= usualMinMatch ? color::good : color::warning);
        tooltip(
            ui,
            fmt::format(
                "Within 2/255, the background aside. Worst error {}, mean {:.3f}, PSNR {:.1f} dB",
                compared->maxError, compared->meanError, compared->psnr));
    }
    report::state("match", Numbers{view.comparison() ? view.comparison()->match : -1});
    alignRight(buttonWidth(icon::close));
    if (toolButton(ui, icon::close, "Close the comparison (Esc)")) {
        view.close();
        if (isFisheye) {
            run(ui, action("Perspective"));
        }
    }
}

void drawTimeline(Ui& ui, const Rect& rect) {
    const Panel panel("timeline", rect, {8, 6}, stripFlags);
    Lab& lab = ui.lab;
    actionButton(ui, lab.playing ? icon::pause : icon::play, "Play");
    ImGui::SameLine(0, 0);
    actionButton(ui, icon::rewind, "Reset time");
    ImGui::SameLine();
    static float length = 10; // It grows ahead of the time, but not under the user's hand.
    auto time = static_cast<float>(lab.playback.time);
    const Names modes{icon::video, icon::bulb, icon::cube};
    const float rest =
        buttonWidth("Spin") + buttonWidth("Dolly zoom") + 3 * buttonWidth(icon::video) + px(18);
    ImGui::SetNextItemWidth(std::max(ImGui::GetContentRegionAvail().x - rest, px(60)));
    if (slider("time", time, range(0, length).within(0, limits::seconds), "%.2f s")) {
        lab.playing = false;
        lab.seek(time);
    }
    tooltip(ui, "Drag to scrub. Time passes only while something in the scene or a shader uses it");
    length = ImGui::IsItemActive() ? length : 10 * std::max(std::ceil(time / 10), 1.0F);
    ImGui::SameLine();
    actionButton(ui, "Spin", "Spin");
    ImGui::SameLine(0, 0);
    actionButton(ui, "Dolly zoom", "Dolly zoom");
    ImGui::SameLine();
    int mode = static_cast<int>(ui.dragMode);
    segmented(ui, modes, mode, 0,
              {"Dragging orbits the camera (Space)", "Dragging turns the selected light (Space)",
               "Dragging turns the object (Space); with Shift it moves it"});
    ui.dragMode = static_cast<DragMode>(mode);
}

void drawStatusBar(Ui& ui, const Rect& rect, const std::vector<PassTime>& times) {
    const Panel panel("status bar", rect, {14, 4}, stripFlags);
    Lab& lab = ui.lab;
    std::size_t triangles = 0;
    for (const DrawItem& item : lab.frame().items) {
        triangles += item.part.count / 3;
    }
    Names costs;
    for (const PassTime& time : times) {
        costs.push_back(fmt::format("{} {:.{}f} ms", time.name, time.milliseconds,
                                    time.milliseconds < 1 ? 2 : 1));
    }
    const std::string facts = fmt::format(
        "{} triangles      {} x {}      GPU: {}", fmt::group_digits(triangles), ui.viewport.size.x,
        ui.viewport.size.y, costs.empty() ? "idle" : join(costs, ", "));
    const float factsWidth = ImGui::CalcTextSize(facts.c_str()).x;
    const float room = rect.size().x - factsWidth - px(60);
    if (const auto& bad = ui.inspection.badValues) {
        for (const auto& [count, kind, ink] :
             {std::tuple(bad->nan, "NaN", BadValues::nanColor),
              {bad->infinite, "infinite", BadValues::infiniteColor},
              {bad->negative, "negative", BadValues::negativeColor}}) {
            plainText(withIcon(icon::dot, fmt::format("{} {}", count, kind)),
                      count > 0 ? color::of(ink) : color::faint);
            ImGui::SameLine(0, px(16));
        }
        ImGui::Dummy({0, 0});
        report::state("bad values",
                      Numbers{static_cast<double>(bad->nan), static_cast<double>(bad->infinite),
                              static_cast<double>(bad->negative)});
    } else if (hasMotion(lab.scene(), Motion::Drive) && ui.dragMode == DragMode::Camera) {
        const double steer = lab.playback.steerDegrees;
        plainText(fmt::format("Arrow keys drive: speed {:g}, {}.   Right-click for the lights",
                              lab.playback.speed,
                              steer == 0 ? "straight"
                                         : fmt::format("{:g}\u00B0 {}", std::abs(steer),
                                                       steer > 0 ? "left" : "right")),
                  color::muted);
    } else {
        const char* drag =
            std::array{"orbit", "turn the light", "turn the object"}[static_cast<int>(ui.dragMode)];
        plainText(
            fitted(
                fmt::format(
                    "{}Drag to {}, scroll to zoom, right-click for the lights.   F1 for all keys",
                    ui.isProbing ? "Click a pixel to probe it.   " : "", drag),
                room),
            color::muted);
    }
    alignRight(factsWidth);
    plainText(facts, color::muted);
    tooltip(ui, "The time that the GPU took for each pass of the last picture");
}

} // namespace shaderlab
