#pragma once

#include "core/files.h"

#include <imgui_api.h>

namespace shaderlab {

namespace color {

constexpr ImU32 rgb(unsigned hex, unsigned alpha = 255) {
    return IM_COL32(hex >> 16, (hex >> 8) & 255, hex & 255, alpha);
}

constexpr ImU32 panel = rgb(0x23252B);
constexpr ImU32 bar = rgb(0x191A1F);
constexpr ImU32 well = rgb(0x16171B);
constexpr ImU32 line = rgb(0x0F1013);
constexpr ImU32 control = rgb(0x33363F);
constexpr ImU32 hovered = rgb(0x41454F);
constexpr ImU32 text = rgb(0xE3E5EA);
constexpr ImU32 muted = rgb(0x9CA2B0);
constexpr ImU32 faint = rgb(0x666C7A);
constexpr ImU32 accent = rgb(0x6CA6FF);
constexpr ImU32 selected = rgb(0x35568F);
constexpr ImU32 error = rgb(0xFF7B72);
constexpr ImU32 warning = rgb(0xF0BE62);
constexpr ImU32 good = rgb(0x7BD49A);
constexpr ImU32 second = rgb(0xFFA45C); // Whatever is being compared with.

inline ImU32 of(const glm::vec3& value, float alpha = 1) {
    return ImGui::ColorConvertFloat4ToU32({value.r, value.g, value.b, alpha});
}

} // namespace color

struct Fonts {
    ImFont* text = nullptr;
    ImFont* heading = nullptr;
    ImFont* code = nullptr;
};

/// Loads the fonts and sets the style, for a screen of this scale.
Fonts applyTheme(const fs::path& fontFolder, float scale);

/// A length of the design, in this screen's pixels.
float px(float length);

} // namespace shaderlab
