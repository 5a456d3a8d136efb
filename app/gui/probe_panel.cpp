#include "gui/panels.h"
#include "gui/widgets.h"

namespace shaderlab {
namespace {

/// Four digits fit the panel; the tooltip has them all.
std::string brief(const ProbeResult::Entry& entry) {
    if (entry.type == "bool" || entry.numbers.size() == 1) {
        return formatValue(entry);
    }
    std::string text;
    for (std::size_t i = 0; i < entry.numbers.size(); ++i) {
        text += fmt::format("{}{:.4g}",
                            i == 0                ? ""
                            : i % entry.rows == 0 ? "\n"
                                                  : " ",
                            entry.numbers[i]);
    }
    return text;
}

void drawValue(Ui& ui, const ProbeResult::Entry& entry) {
    Inspection::Question& question = ui.inspection.question;
    const bool isPictured = question.pictured == entry.name;
    const bool isExpression = isListed(entry.name, question.expressions);
    const std::string text = brief(entry);
    const glm::vec2 corner = toGlm(ImGui::GetCursorScreenPos());
    const float width = ImGui::GetContentRegionAvail().x;
    ImGui::PushID(&entry);
    if (listItem("", isPictured, ImGui::CalcTextSize(text.c_str()).y + px(4))) {
        question.pictured = isPictured ? "" : entry.name;
    }
    ImGui::PopID();
    report::mark("value", entry.name);
    report::state("probed " + entry.name, Numbers(entry.numbers.begin(), entry.numbers.end()));
    if (isExpression && ImGui::IsItemClicked(1)) {
        std::erase(question.expressions, entry.name);
    }
    tooltip(ui,
            fmt::format("{} {} = {}\nClick to see it over the whole mesh{}", entry.type, entry.name,
                        formatValue(entry), isExpression ? "; right-click to remove it" : ""));
    const bool isBad =
        std::ranges::any_of(entry.numbers, [](float x) { return !std::isfinite(x); });
    const float textWidth = ImGui::CalcTextSize(text.c_str()).x;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddText(toIm(corner + glm::vec2(px(4), px(2))),
                 isExpression ? color::second : color::muted,
                 fitted(entry.name, width - textWidth - px(16)).c_str());
    list.AddText(toIm(glm::floor(corner + glm::vec2(width - textWidth - px(4), px(2)))),
                 isBad ? color::error : color::text, text.c_str());
}

} // namespace

void drawProbePanel(Ui& ui, const Rect& rect) {
    const Panel panel("probe", rect, {10, 4});
    Inspection& inspection = ui.inspection;
    Inspection::Question& question = inspection.question;
    if (!question.pixel) {
        return wrappedText("Click a pixel in the picture, and a line of the fragment shader, to "
                           "see every value just after that line.");
    }
    const glm::ivec2 pixel = inspection.pixelIn(ui.viewport.size);
    const int times = inspection.result ? inspection.result->timesReached : 0;
    ImGui::AlignTextToFramePadding();
    heading(ui, fmt::format("Pixel {}, {}   line {}", pixel.x, pixel.y, question.line.line));
    if (times > 1 || question.iteration > 1) {
        alignRight(px(130));
        ImGui::SetNextItemWidth(px(130));
        auto iteration = static_cast<float>(question.iteration);
        slider("iteration", iteration,
               range(1, static_cast<float>(std::max(times, 2))).within(1, 1e9F),
               fmt::format("time %.0f of {}", times).c_str());
        tooltip(ui, "This line runs several times for the pixel, as in a loop");
        question.iteration = static_cast<int>(iteration);
    }
    static std::string typed;
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    if (inputText("##expression", "Any expression, such as length(n)", typed,
                  ImGuiInputTextFlags_EnterReturnsTrue) &&
        !trim(typed).empty()) {
        question.expressions.insert(question.expressions.begin(),
                                    std::string(trim(std::exchange(typed, ""))));
    }
    report::mark("field", "expression");
    if (!question.pictured.empty()) {
        int asColor = question.picturesAsColor ? 1 : 0;
        segmented(ui, {"Over its range", "As a colour"}, asColor, ImGui::GetContentRegionAvail().x,
                  {"Stretched, so that small differences show",
                   "As if the shader wrote it out, so that terms add up"});
        question.picturesAsColor = asColor == 1;
    }
    if (!inspection.error.empty()) {
        wrappedText(inspection.error, color::error);
        if (!question.expressions.empty() &&
            button("Remove " + fitted(asLabel(question.expressions.front()), px(200)))) {
            question.expressions.erase(question.expressions.begin());
        }
    }
    if (!inspection.result) {
        return;
    }
    if (!inspection.result->reached) {
        wrappedText("No values: " + inspection.result->reason() + ".", color::warning);
    }
    pushFont(ui.fonts.code);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, 0));
    for (const ProbeResult::Entry& entry : inspection.result->values) {
        drawValue(ui, entry);
    }
    ImGui::PopStyleVar();
    ImGui::PopFont();
}

} // namespace shaderlab
