#include "lab/preferences.h"

#include "core/error.h"
#include "core/json.h"
#include "core/limits.h"

namespace shaderlab {
namespace {

constexpr const char* fileName = "preferences.json";

Fields fieldsIn(Preferences& preferences) {
    Fields fields;
    fields.vector("window_size", preferences.windowSize, "");
    fields.list.back().range = strictRange(200, limits::imageSide);
    fields.number("browser_width", preferences.browserWidth, strictRange(0, 4000), "");
    fields.number("inspector_width", preferences.inspectorWidth, strictRange(0, 4000), "");
    fields.number("dock_height", preferences.dockHeight, strictRange(0, 4000), "");
    fields.text("screenshot_folder", preferences.screenshotFolder, "");
    return fields;
}

} // namespace

Preferences Preferences::load(const fs::path& configFolder) {
    Preferences preferences;
    try {
        JsonValue::parse(
            readText(configFolder / fileName, limits::mebibyte), [&](const JsonValue& root) {
                const Fields fields = fieldsIn(preferences);
                root.forEachMember([&](const std::string& key, const JsonValue& value) {
                    if (const Field* field = fields.find(key)) {
                        field->trySet(value.value());
                    } else if (key == "recent_files" || key == "held_shaders") {
                        (key == "recent_files" ? preferences.recentFiles
                                               : preferences.heldShaders) = value.texts();
                    }
                });
            });
    } catch (const Error&) {
        return {};
    }
    return preferences;
}

Preferences Preferences::change(const fs::path& configFolder,
                                const std::function<void(Preferences&)>& edit) {
    Preferences preferences = load(configFolder);
    edit(preferences);
    Json json{{"recent_files", preferences.recentFiles}, {"held_shaders", preferences.heldShaders}};
    for (const Field& field : fieldsIn(preferences).list) {
        json[std::string(field.key)] = toJson(field.get());
    }
    try {
        makeFolder(configFolder);
        writeFile(configFolder / fileName, formatJson(json));
    } catch (const Error&) { // A home that cannot be written to costs only the memory of these.
        return preferences;
    }
    return preferences;
}

} // namespace shaderlab
