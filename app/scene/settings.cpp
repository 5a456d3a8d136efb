#include "scene/settings.h"

#include "core/error.h"
#include "core/files.h"
#include "scene/scene_edit.h"

namespace shaderlab {
namespace {

using Visit = std::function<void(const std::string& prefix, const Fields&)>;

/// A struct that has a name answers to two prefixes: its own, and the one for all of its kind.
void forEachGroup(Scene& scene, const Visit& visit) {
    visit("", fieldsOf(scene.settings));
    visit("camera.", fieldsOf(scene.camera));
    visit("trace.", fieldsOf(scene.trace));
    visit("vehicle.", fieldsOf(scene.vehicle));
    const auto visitNamed = [&](const std::string& kind, auto& value, bool isOneOfAll) {
        Fields fields = fieldsOf(value);
        std::erase_if(fields.list, [](const Field& field) { return field.key == "name"; });
        if (isOneOfAll) {
            visit(kind + ".", fields);
        }
        visit(fmt::format("{}s.{}.", kind, value.name), fields);
    };
    for (Light& light : scene.lights) {
        visitNamed("light", light, true);
    }
    for (Material& material : scene.materials) {
        visitNamed("material", material, true);
    }
    forEachNode(scene.nodes, [&](Node& node) { visitNamed("object", node, !node.isGroup()); });
}

} // namespace

std::vector<SettingInfo> listSettings() {
    Scene scene{
        .lights = {{.name = "NAME"}}, .materials = {{.name = "NAME"}}, .nodes = {{.name = "NAME"}}};
    std::vector<SettingInfo> settings;
    forEachGroup(scene, [&](const std::string& prefix, const Fields& fields) {
        for (const Field& field : fields.list) {
            if (prefix != "light." && prefix != "materials.NAME.") {
                const std::string usual =
                    field.kind == FieldKind::Matrix ? "" : toText(field.get());
                settings.push_back({prefix + std::string(field.key), field.expected(), usual,
                                    std::string(field.help)});
            }
        }
    });
    return settings;
}

void applySetting(Scene& scene, std::string_view name, const std::string& value) {
    bool found = false;
    forEachGroup(scene, [&](const std::string& prefix, const Fields& fields) {
        if (const Field* field =
                name.starts_with(prefix) ? fields.find(name.substr(prefix.size())) : nullptr) {
            Field named = *field;
            named.key = name;
            named.set(field->isPath() ? resolveName(value, field->kind) : value);
            found = true;
        }
    });
    if (!found) {
        Names known;
        forEachGroup(scene, [&](const std::string& prefix, const Fields& fields) {
            for (const Field& field : fields.list) {
                if (known.size() < 10'000) { // Enough for a good guess, in any scene.
                    known.push_back(prefix + std::string(field.key));
                }
            }
        });
        throw Error(unknownName("setting", name, known));
    }
}

std::string resolveName(const std::string& name, FieldKind kind) {
    return mapPathsIn(
        name, kind, [](const std::string& path, FieldKind) { return absolutePath(path).string(); });
}

} // namespace shaderlab
