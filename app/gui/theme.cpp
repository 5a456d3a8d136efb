#include "gui/theme.h"

#include "core/limits.h"
#include "core/utf8.h"
#include "gui/icons.h"

namespace shaderlab {
namespace {

float screenScale = 1;

ImFont* addFont(const fs::path& file, float size, const ImWchar* ranges, bool merge = false) {
    openFile(file, limits::imageBytes); // The library would only assert.
    ImFontConfig config;
    config.MergeMode = merge;
    if (!merge) {
        leaveRoomForIcons(config);
    }
    config.OversampleH = merge || screenScale >= 2 ? 1 : 2;
    config.PixelSnapH = merge;
    config.GlyphMinAdvanceX = merge ? px(size + 2) : 0;
    config.RasterizerMultiply = 1.15F; // Light text on dark needs a little more ink.
    return ImGui::GetIO().Fonts->AddFontFromFileTTF(file.string().c_str(), px(size), &config,
                                                    ranges);
}

Fonts loadFonts(const fs::path& folder) {
    // Latin, Greek, Cyrillic and punctuation, for names and comments. The atlas keeps the pointers.
    static constexpr std::array<ImWchar, 9> letters{0x20,  0x17F,  0x391,  0x3C9, 0x401,
                                                    0x45F, 0x2010, 0x2027, 0};
    static const std::vector<ImWchar> icons = [] {
        std::vector<ImWchar> ranges;
        for (std::string_view glyph : icon::all) {
            ranges.insert(ranges.end(), 2, static_cast<ImWchar>(takeCharacter(glyph)));
        }
        ranges.push_back(0);
        return ranges;
    }();
    ImGui::GetIO().Fonts->Clear();
    Fonts fonts;
    fonts.text = addFont(folder / "text.ttf", 16, letters.data());
    addFont(folder / "icons.ttf", 14, icons.data(), true);
    fonts.heading = addFont(folder / "heading.ttf", 16, letters.data());
    fonts.code = addFont(folder / "code.ttf", 17, letters.data());
    return fonts;
}

void setColors(ImGuiStyle& style) {
    const auto set = [&](std::initializer_list<ImGuiCol> roles, ImU32 value) {
        for (const ImGuiCol role : roles) {
            style.Colors[role] = ImGui::ColorConvertU32ToFloat4(value);
        }
    };
    using namespace color;
    set({ImGuiCol_Text}, text);
    set({ImGuiCol_TextDisabled}, muted);
    set({ImGuiCol_WindowBg}, panel);
    set({ImGuiCol_PopupBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive}, rgb(0x2A2C34));
    set({ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_BorderShadow, ImGuiCol_MenuBarBg,
         ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive},
        0);
    set({ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_TableBorderLight,
         ImGuiCol_TableBorderStrong},
        rgb(0x3B3E48));
    set({ImGuiCol_FrameBg}, well);
    set({ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive}, rgb(0x1B1D23));
    set({ImGuiCol_Button, ImGuiCol_HeaderHovered}, control);
    set({ImGuiCol_ButtonHovered, ImGuiCol_ScrollbarGrab, ImGuiCol_HeaderActive}, hovered);
    set({ImGuiCol_ButtonActive, ImGuiCol_Header, ImGuiCol_TextSelectedBg, ImGuiCol_PlotHistogram},
        selected);
    set({ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive}, faint);
    set({ImGuiCol_CheckMark, ImGuiCol_DragDropTarget}, accent);
    set({ImGuiCol_ModalWindowDimBg}, rgb(0x08090B, 150));
}

} // namespace

float px(float length) {
    return std::round(length * screenScale);
}

Fonts applyTheme(const fs::path& fontFolder, float scale) {
    screenScale = scale;
    ImGuiStyle& style = ImGui::GetStyle();
    style = ImGuiStyle();
    style.WindowPadding = {12, 10};
    style.FramePadding = {8, 4};
    style.ItemSpacing = {6, 5};
    style.ItemInnerSpacing = {4, 4};
    style.WindowMinSize = {1, 1};
    style.IndentSpacing = 14;
    style.ScrollbarSize = 10;
    style.GrabMinSize = 1;
    style.WindowRounding = style.PopupRounding = 6;
    style.FrameRounding = style.ChildRounding = 4;
    style.WindowBorderSize = 1;
    style.ScaleAllSizes(scale);
    setColors(style);
    return loadFonts(fontFolder);
}

} // namespace shaderlab
