#include "gui/widgets.h"

#include "core/utf8.h"

namespace shaderlab {
namespace {

constexpr double tooltipDelay = 0.45;

/// The label without its icon, as a report names it.
std::string_view wordsOf(std::string_view label) {
    return label.starts_with('\xEF') && label.size() > 3 ? trim(label.substr(3)) : label;
}

bool coloredButton(const std::string& label, ImU32 fill, ImU32 hoverFill, ImU32 ink, float width) {
    ImGui::PushStyleColor(ImGuiCol_Button, fill);
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, hoverFill);
    ImGui::PushStyleColor(ImGuiCol_Text, ink);
    const bool pressed = ImGui::Button(label.c_str(), {width, 0});
    ImGui::PopStyleColor(3);
    return pressed;
}

constexpr ImU32 selectedHovered = color::rgb(0x4068AB);

} // namespace

void drawChevron(ImDrawList& list, glm::vec2 centre, bool pointsDown, ImU32 ink) {
    const glm::vec2 along = pointsDown ? glm::vec2(0, px(2)) : glm::vec2(px(2), 0);
    const glm::vec2 across = 2.0F * glm::vec2(along.y, along.x);
    const std::array points{toIm(centre - along - across), toIm(centre + along),
                            toIm(centre - along + across)};
    list.AddPolyline(points.data(), points.size(), ink, 0, px(1) * 1.5F);
}

bool checkbox(const std::string& id, bool& value) {
    const float height = ImGui::GetFrameHeight();
    const glm::vec2 corner =
        toGlm(ImGui::GetCursorScreenPos()) + glm::vec2(0, std::floor((height - px(16)) / 2));
    const bool pressed = ImGui::InvisibleButton(id.c_str(), {px(20), height});
    value ^= pressed;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(toIm(corner), toIm(corner + px(16)), value ? selectedHovered : color::well,
                       px(3));
    list.AddRect(toIm(corner), toIm(corner + px(16)),
                 ImGui::IsItemHovered() ? color::muted
                 : value                ? selectedHovered
                                        : color::hovered,
                 px(3), 0, px(1));
    if (value) {
        const std::array tick{toIm(corner + glm::vec2(px(4), px(8))),
                              toIm(corner + glm::vec2(px(7), px(11))),
                              toIm(corner + glm::vec2(px(12), px(5)))};
        list.AddPolyline(tick.data(), tick.size(), IM_COL32_WHITE, 0, px(1) * 1.8F);
    }
    report::mark("field", id);
    return pressed;
}

Panel::Panel(const char* name, const Rect& rect, glm::vec2 padding, ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos(toIm(rect.min));
    ImGui::SetNextWindowSize(toIm(glm::max(rect.size(), 1.0F)));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(px(padding.x), px(padding.y)));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    ImGui::Begin(name, nullptr,
                 flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                     ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBackground |
                     ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PopStyleVar(3);
}

void tooltip(Ui& ui, std::string_view text) {
    static glm::vec2 restingAt;
    static double restingSince = 0;
    if (text.empty() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) {
        return;
    }
    if (std::exchange(restingAt, toGlm(ImGui::GetMousePos())) != toGlm(ImGui::GetMousePos()) ||
        ImGui::IsAnyMouseDown()) {
        restingSince = secondsNow();
    }
    if (const double left = restingSince + tooltipDelay - secondsNow(); left > 0) {
        return ui.wakeIn(left);
    }
    ImGui::BeginTooltip();
    pushFont(ui.fonts.text);
    ImGui::PushTextWrapPos(px(320));
    plainText(text);
    ImGui::PopTextWrapPos();
    ImGui::PopFont();
    ImGui::EndTooltip();
}

void plainText(std::string_view text, ImU32 ink) {
    ImGui::PushStyleColor(ImGuiCol_Text, ink);
    ImGui::TextUnformatted(std::string(text).c_str());
    ImGui::PopStyleColor();
}

void wrappedText(std::string_view text, ImU32 ink) {
    ImGui::PushTextWrapPos(0);
    plainText(text, ink);
    ImGui::PopTextWrapPos();
}

std::string fitted(std::string text, float width) {
    const auto fits = [&](const std::string& candidate) {
        return ImGui::CalcTextSize(candidate.c_str()).x <= width;
    };
    if (fits(text)) {
        return text;
    }
    text.resize(std::min<std::size_t>(text.size(), 300));
    while (!text.empty() && !fits(text + "\u2026")) {
        while (text.size() > 1 && continuesCharacter(text.back())) {
            text.pop_back();
        }
        text.pop_back();
    }
    return text + "\u2026";
}

void heading(Ui& ui, std::string_view text) {
    pushFont(ui.fonts.heading);
    plainText(text);
    ImGui::PopFont();
}

bool section(Ui& ui, const char* title, bool startsOpen) {
    ImGui::Dummy({0, px(2)});
    const glm::vec2 start = toGlm(ImGui::GetCursorScreenPos());
    const float width = ImGui::GetContentRegionAvail().x;
    bool& isOpen = *ImGui::GetStateStorage()->GetBoolRef(ImGui::GetID(title), startsOpen);
    isOpen ^= ImGui::InvisibleButton(title, {std::max(width, 1.0F), px(28)});
    report::mark("section", title);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(toIm(start), toIm(start + glm::vec2(width, px(1))), color::control);
    pushFont(ui.fonts.heading);
    list.AddText(toIm(start + glm::vec2(0, px(9))), color::text, title);
    ImGui::PopFont();
    drawChevron(list, start + glm::vec2(width - px(12), px(17)), isOpen,
                ImGui::IsItemHovered() ? color::text : color::faint);
    return isOpen;
}

bool button(const std::string& label, bool isPrimary, float width) {
    const bool pressed =
        coloredButton(label, isPrimary ? color::selected : color::control,
                      isPrimary ? selectedHovered : color::hovered, color::text, width);
    report::mark("button", wordsOf(label));
    return pressed;
}

bool toolButton(Ui& ui, const std::string& label, std::string_view help, bool isOn, float width) {
    const bool pressed =
        coloredButton(label, isOn ? color::selected : 0, isOn ? selectedHovered : color::control,
                      isOn ? color::text : color::rgb(0xC2C6D0), width);
    const bool isIconOnly = label.size() == 3 && label.starts_with('\xEF');
    report::mark("button",
                 isIconOnly ? trim(help.substr(0, help.find_first_of(":("))) : wordsOf(label));
    tooltip(ui, help);
    return pressed;
}

bool segmented(Ui& ui, const Names& labels, int& chosen, float width, const Names& helps) {
    const float each = std::floor(width / static_cast<float>(labels.size()));
    float total = width;
    for (const std::string& label : width > 0 ? Names() : labels) {
        total += ImGui::CalcTextSize(label.c_str()).x + 2 * ImGui::GetStyle().FramePadding.x;
    }
    const glm::vec2 start = toGlm(ImGui::GetCursorScreenPos());
    ImGui::GetWindowDrawList()->AddRectFilled(
        toIm(start), toIm(start + glm::vec2(total, ImGui::GetFrameHeight())), color::well, px(4));
    const int before = chosen;
    for (int i = 0; i < static_cast<int>(labels.size()); ++i) {
        if (i > 0) {
            ImGui::SameLine(0, 0);
        }
        chosen = toolButton(ui, labels[i], helps.empty() ? "" : helps[i], i == before, each)
                     ? i
                     : chosen;
    }
    return chosen != before;
}

bool listItem(const std::string& label, bool isSelected, float height) {
    const glm::vec2 start = toGlm(ImGui::GetCursorScreenPos());
    const glm::vec2 size(std::max(ImGui::GetContentRegionAvail().x, 1.0F),
                         height > 0 ? height : ImGui::GetFrameHeight());
    const bool pressed =
        ImGui::InvisibleButton(("#" + replaceAll(label, "#", "_")).c_str(), toIm(size));
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (isSelected || ImGui::IsItemHovered()) {
        list.AddRectFilled(toIm(start), toIm(start + size),
                           isSelected ? color::selected : color::control, px(5));
    }
    if (ImGui::IsItemVisible()) {
        list.AddText(
            toIm(start + glm::vec2(px(8), std::floor((size.y - ImGui::GetFontSize()) / 2))),
            color::text, fitted(label, size.x - px(12)).c_str());
    }
    report::mark("item", wordsOf(label));
    return pressed;
}

bool menuItem(const std::string& label, const std::string& shortcut, bool isChecked,
              bool isEnabled) {
    const bool pressed =
        ImGui::MenuItem(asLabel(label).c_str(), shortcut.c_str(), isChecked, isEnabled);
    report::mark("menu", label);
    return pressed;
}

bool beginMenu(const char* label) {
    const bool isOpen = ImGui::BeginMenu(label);
    if (!isOpen) {
        report::mark("menu", label);
    }
    return isOpen;
}

std::optional<std::string> combo(const std::string& id, const std::string& present,
                                 const Names& choices, const std::string& none) {
    const auto shown = [&](const std::string& name) {
        return name.empty()
                   ? none
                   : asLabel(contains(name, "/") ? fs::path(name).filename().string() : name);
    };
    std::optional<std::string> chosen;
    const float width = ImGui::CalcItemWidth();
    const glm::vec2 arrow =
        toGlm(ImGui::GetCursorScreenPos()) + glm::vec2(width - px(12), ImGui::GetFrameHeight() / 2);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const bool isOpen =
        ImGui::BeginCombo(("##" + id).c_str(), fitted(shown(present), width - px(30)).c_str(),
                          ImGuiComboFlags_HeightLarge | ImGuiComboFlags_NoArrowButton);
    drawChevron(list, arrow, true, color::muted);
    if (!isOpen) {
        report::mark("field", id);
        return chosen;
    }
    for (const std::string& choice : choices) {
        ImGui::PushID(&choice - choices.data());
        if (ImGui::Selectable(shown(choice).c_str(), choice == present)) {
            chosen = choice;
        }
        report::mark("choice", shown(choice));
        ImGui::PopID();
    }
    ImGui::EndCombo();
    return chosen;
}

bool slider(const std::string& id, float& value, const Range& range, const char* format) {
    const bool isLog = range.logarithmic && range.low > 0;
    const float share =
        isLog ? std::log(std::max(value, range.low) / range.low) / std::log(range.high / range.low)
              : (value - range.low) / (range.high - range.low);
    const glm::vec2 start = toGlm(ImGui::GetCursorScreenPos());
    const glm::vec2 size(ImGui::CalcItemWidth(), ImGui::GetFrameHeight());
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(toIm(start), toIm(start + size), color::well, px(4));
    list.PushClipRect(toIm(start),
                      toIm(start + size * glm::vec2(share > 0 ? std::min(share, 1.0F) : 0, 1)),
                      true);
    list.AddRectFilled(toIm(start), toIm(start + size), color::rgb(0x31496F), px(4));
    list.PopClipRect();
    ImGui::PushStyleColor(ImGuiCol_FrameBg, 0U);
    ImGui::PushStyleColor(ImGuiCol_FrameBgHovered, color::rgb(0xFFFFFF, 10));
    ImGui::PushStyleColor(ImGuiCol_FrameBgActive, color::rgb(0xFFFFFF, 18));
    const bool changed = ImGui::SliderFloat(("##" + id).c_str(), &value, range.low, range.high,
                                            format, isLog ? ImGuiSliderFlags_Logarithmic : 0);
    ImGui::PopStyleColor(3);
    report::mark("field", id);
    value = changed ? glm::clamp(std::isnan(value) ? range.low : value, range.least, range.most)
                    : value;
    return changed;
}

void rowLabel(Ui& ui, std::string_view label, std::string_view help) {
    const float left = ImGui::GetCursorPosX();
    const float width = ImGui::GetContentRegionAvail().x;
    const float needed = ImGui::CalcTextSize(label.data(), label.data() + label.size()).x + px(8);
    const float column = std::floor(
        std::clamp(needed, std::min(width * 0.38F, px(150)), std::max(width, 0.0F) * 0.55F));
    const std::string shown = fitted(std::string(label), column - px(4));
    ImGui::AlignTextToFramePadding();
    plainText(shown, color::muted);
    tooltip(ui, shown == label ? std::string(help) : fmt::format("{}\n{}", label, help));
    ImGui::SameLine(0, 0);
    ImGui::SetCursorPosX(left + column);
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
}

void alignRight(float width) {
    ImGui::SameLine();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() +
                         std::max(ImGui::GetContentRegionAvail().x - width, 0.0F));
}

std::string asLabel(std::string_view text) {
    return replaceAll(text, "##", "# #");
}

std::string withIcon(const char* glyph, std::string_view label) {
    return fmt::format("{}  {}", glyph, label);
}

ImU32 inkOf(Severity severity) {
    return severity == Severity::Error     ? color::error
           : severity == Severity::Warning ? color::warning
                                           : color::accent;
}

const char* iconOf(Severity severity) {
    return severity == Severity::Error     ? icon::error
           : severity == Severity::Warning ? icon::warning
                                           : icon::note;
}

} // namespace shaderlab
