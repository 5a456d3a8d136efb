#include "gui/ui_report.h"

#include "core/files.h"
#include "core/json.h"

#include <imgui_api.h>

#include <fmt/format.h>

#include <cstdlib>

namespace shaderlab::report {
namespace {

const char* const destination = std::getenv("SHADERLAB_UI_REPORT");
std::map<std::string, Value> points;
std::map<std::string, Value> states;

} // namespace

void markPoint(std::string_view kind, std::string_view name, glm::vec2 point) {
    if (destination != nullptr) {
        points.emplace(fmt::format("{}:{}", kind, name), Numbers{point.x, point.y});
    }
}

void mark(std::string_view kind, std::string_view name) {
    const glm::vec2 middle =
        (toGlm(ImGui::GetItemRectMin()) + toGlm(ImGui::GetItemRectMax())) / 2.0F;
    if (destination != nullptr && ImGui::IsRectVisible(toIm(middle), toIm(middle + 1.0F))) {
        markPoint(kind, name, middle);
    }
}

void state(const std::string& name, Value value) {
    if (destination != nullptr) {
        states[name] = std::move(value);
    }
}

void beginFrame() {
    points.clear();
}

void write() {
    if (destination != nullptr) {
        Json json = Json::object();
        for (const auto* entries : {&states, &points}) {
            for (const auto& [name, value] : *entries) {
                json[name] = toJson(value);
            }
        }
        writeFile(destination, formatJson(json));
    }
}

} // namespace shaderlab::report
