#include "gui/field_widgets.h"

#include "gui/dialogs.h"
#include "world/environment.h"
#include "world/textures.h"

namespace shaderlab {
namespace {

bool editNumbers(const std::string& id, std::span<float> numbers, const Range& range) {
    if (numbers.size() == 1 && range.low < range.high) {
        return slider(id, numbers[0], range,
                      range.high - range.low >= 100    ? "%.1f"
                      : range.high - range.low >= 0.5F ? "%.2f"
                                                       : "%.4f");
    }
    float largest = 1;
    for (const float x : numbers) {
        largest = std::max(largest, std::abs(x));
    }
    const float speed = id == "rotate" ? 0.5F : 0.01F * std::sqrt(largest);
    const bool changed = ImGui::DragScalarN(
        ("##" + id).c_str(), ImGuiDataType_Float, numbers.data(), static_cast<int>(numbers.size()),
        speed, nullptr, nullptr, "%.3g", ImGuiSliderFlags_NoRoundToFormat);
    report::mark("field", id);
    return changed;
}

bool editColor(const std::string& id, std::span<float> channels) {
    const bool opens =
        ImGui::ColorButton(("##" + id).c_str(), {channels[0], channels[1], channels[2], 1},
                           ImGuiColorEditFlags_NoTooltip | ImGuiColorEditFlags_NoDragDrop,
                           {ImGui::GetContentRegionAvail().x, 0});
    report::mark("field", id);
    if (opens) {
        ImGui::OpenPopup(id.c_str());
    }
    bool changed = false;
    if (ImGui::BeginPopup(id.c_str())) {
        constexpr ImGuiColorEditFlags flags =
            ImGuiColorEditFlags_Float | ImGuiColorEditFlags_HDR |
            ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_NoSmallPreview |
            ImGuiColorEditFlags_DisplayRGB | ImGuiColorEditFlags_DisplayHex;
        ImGui::SetNextItemWidth(px(250));
        changed = (channels.size() == 4 ? ImGui::ColorPicker4("##picker", channels.data(), flags)
                                        : ImGui::ColorPicker3("##picker", channels.data(), flags));
        ImGui::EndPopup();
    }
    return changed;
}

bool editMatrix(const std::string& id, std::span<float> numbers) {
    const std::size_t rows = numbers.size() % 4 == 0 && numbers.size() > 4 ? 4
                             : numbers.size() % 3 == 0                     ? 3
                                                                           : 2;
    bool changed = false;
    ImGui::NewLine();
    for (std::size_t first = 0; first < numbers.size(); first += rows) { // A column on each line.
        ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
        changed |= editNumbers(fmt::format("{}{}", id, first), numbers.subspan(first, rows), {});
    }
    return changed;
}

std::string choiceLabel(const Field& field, std::string_view choice) {
    if (field.key == "fov_axis" && !field.isVerbatim) { // They follow "Across the".
        return choice == "vertical" ? "Height" : "Long side";
    }
    return labelOf(choice);
}

bool editChoice(Ui& ui, const Field& field) {
    auto& index = *std::get<std::uint8_t*>(field.member);
    Names labels;
    float widest = 0;
    for (const std::string_view choice : field.choices) {
        widest = std::max(
            widest, ImGui::CalcTextSize(labels.emplace_back(choiceLabel(field, choice)).c_str()).x +
                        px(16));
    }
    int chosen = index;
    if (const float width = ImGui::GetContentRegionAvail().x;
        widest * static_cast<float>(labels.size()) <= width) {
        segmented(ui, labels, chosen, width);
    } else if (const auto picked = combo(std::string(field.key), labels[index], labels)) {
        chosen = static_cast<int>(std::ranges::find(labels, *picked) - labels.begin());
    }
    return std::exchange(index, chosen) != chosen;
}

bool editImage(Ui& ui, const Field& field, const std::function<void(const std::string&)>& onFile) {
    const std::string browse = "File\u2026";
    Names choices = field.key == "environment" ? builtInEnvironmentNames() : builtInTextureNames();
    choices.insert(choices.begin(), {"", browse});
    const auto chosen = combo(std::string(field.key), toText(field.get()), choices);
    if (chosen == browse) {
        pickFile(ui, {"Choose an image", PickMode::Image},
                 [onFile](const fs::path& path) { onFile(path.string()); });
    } else if (chosen) {
        field.set(*chosen);
    }
    return chosen && chosen != browse;
}

bool editValue(Ui& ui, const Field& field, const std::function<void(const std::string&)>& onFile,
               const NameChoices& choices) {
    const std::string id(field.key);
    switch (field.kind) {
    case FieldKind::Flag: return checkbox(id, *std::get<bool*>(field.member));
    case FieldKind::Integer: {
        auto value = static_cast<float>(*std::get<int*>(field.member));
        const char* format =
            id == "stacks" && !field.isVerbatim && value == 0 ? "automatic" : "%.0f";
        return slider(id, value, field.range, format) && field.trySet(Numbers{std::round(value)});
    }
    case FieldKind::Number:
        return editNumbers(id, std::get<std::span<float>>(field.member), field.range);
    case FieldKind::Color: return editColor(id, std::get<std::span<float>>(field.member));
    case FieldKind::Matrix: return editMatrix(id, std::get<std::span<float>>(field.member));
    case FieldKind::Choice: return editChoice(ui, field);
    case FieldKind::Image: return editImage(ui, field, onFile);
    default:
        const auto chosen = combo(id, toText(field.get()), choices.at(field.key),
                                  field.kind == FieldKind::Shader ? "the scene's" : "none");
        return chosen && field.trySet(*chosen);
    }
}

} // namespace

std::string labelOf(std::string_view key) {
    std::string label = key == "fov" ? "field of view"
                        : key == "fov_axis"
                            ? "across the"
                            : replaceAll(replaceAll(key, "_", " "), "color", "colour");
    label[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(label[0])));
    return label;
}

bool editField(Ui& ui, const Field& field, const std::function<void(const std::string&)>& onFile,
               const NameChoices& choices) {
    ImGui::PushID(std::string(field.key).c_str());
    rowLabel(ui, field.isVerbatim ? std::string(field.key) : labelOf(field.key), field.help);
    const Value before = field.get();
    const bool changed = editValue(ui, field, onFile, choices);
    if (changed && !field.trySet(field.get())) { // Typed in, and out of range or not a number.
        field.trySet(before);
    }
    if (field.kind != FieldKind::Choice) {
        tooltip(ui, field.help);
    }
    ImGui::PopID();
    return changed;
}

bool editFields(Ui& ui, const Fields& fields, std::string_view keys, const NameChoices& choices) {
    bool changed = false;
    for (const std::string& key : words(keys)) {
        changed |= editField(ui, fields.at(key), {}, choices);
    }
    return changed;
}

std::optional<std::string> editName(Ui& ui, const std::string& name) {
    static std::map<ImGuiID, std::string> typing;
    rowLabel(ui, "Name", "What other things in the scene, and --set, call it");
    const ImGuiID id = ImGui::GetID("##name");
    std::string text = typing.contains(id) ? typing[id] : name;
    inputText("##name", "", text);
    report::mark("field", "name");
    typing.erase(id);
    if (ImGui::IsItemActive()) {
        typing[id] = text;
    }
    return ImGui::IsItemDeactivatedAfterEdit() && !trim(text).empty() && text != name
               ? std::optional(std::string(trim(text)))
               : std::nullopt;
}

} // namespace shaderlab
