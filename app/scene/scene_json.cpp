#include "scene/scene_json.h"

#include "core/error.h"
#include "core/json.h"
#include "core/limits.h"
#include "scene/scene_edit.h"

namespace shaderlab {
namespace {

/// Leaves out what has its default, so that a file shows only what is particular to it.
template <typename Struct>
Json write(Struct& value) {
    static const std::vector<Value> defaults = [] {
        Struct usual;
        std::vector<Value> values;
        for (const Field& field : fieldsOf(usual).list) {
            values.push_back(field.get());
        }
        return values;
    }();
    Json json = Json::object();
    auto usual = defaults.begin();
    for (const Field& field : fieldsOf(value).list) {
        if (const Value present = field.get(); present != *usual++) {
            json[std::string(field.key)] = toJson(present);
        }
    }
    return json;
}

void put(Json& json, const char* key, Json value) {
    if (!value.empty() && !(value.is_string() && value.get_ref<const std::string&>().empty())) {
        json[key] = std::move(value);
    }
}

template <typename Struct>
Json writeAll(std::vector<Struct>& values) {
    Json list = Json::array();
    for (Struct& value : values) {
        Json json = write(value);
        if constexpr (std::is_same_v<Struct, Node>) {
            put(json, "material",
                value.materials.size() == 1 ? Json(value.materials[0]) : Json(value.materials));
            put(json, "children", writeAll(value.children));
        }
        list.push_back(std::move(json));
    }
    return list;
}

Json writeShader(ShaderSettings& settings) {
    Json json = Json::object();
    put(json, "dialect", settings.dialect);
    put(json, "model", settings.model);
    for (const auto& [name, value] : settings.values) {
        json["values"][name] = toJson(value);
    }
    put(json, "bindings", settings.bindings);
    put(json, "passes", writeAll(settings.passes));
    return json;
}

using ReadExtra = std::map<std::string, std::function<void(const JsonValue&)>>;

void readMembers(const JsonValue& json, const Fields& fields, const ReadExtra& extras) {
    json.forEachMember([&](const std::string& key, const JsonValue& member) {
        if (const auto extra = extras.find(key); extra != extras.end()) {
            extra->second(member);
        } else if (const Field* field = fields.find(key)) {
            field->set(member.value());
        } else {
            Names known = fields.keys();
            for (const auto& entry : extras) {
                known.push_back(entry.first);
            }
            throw Error(unknownName("key", key, known));
        }
    });
}

template <typename Struct>
auto reader(Struct& value) {
    return [&value](const JsonValue& json) { readMembers(json, fieldsOf(value), {}); };
}

template <typename Struct>
auto listReader(std::vector<Struct>& values, std::size_t limit, const char* what) {
    return [&values, limit, what](const JsonValue& json) {
        json.forEachItem([&](const JsonValue& item) {
            if (values.size() >= limit) {
                throw Error(fmt::format("more {} than the limit of {}", what, limit));
            }
            reader(values.emplace_back())(item);
        });
    };
}

void readNodes(const JsonValue& json, std::vector<Node>& nodes, int depth) {
    json.forEachItem([&](const JsonValue& item) {
        if (depth > limits::sceneDepth) {
            throw Error(
                fmt::format("objects are nested deeper than the limit of {}", limits::sceneDepth));
        }
        Node& node = nodes.emplace_back();
        readMembers(item, fieldsOf(node),
                    {{"material", [&](const JsonValue& names) { node.materials = names.texts(); }},
                     {"children",
                      [&](const JsonValue& list) { readNodes(list, node.children, depth + 1); }}});
    });
}

void readShader(const JsonValue& json, ShaderSettings& settings) {
    const auto readValues = [&](const JsonValue& values) {
        values.forEachMember([&](const std::string& name, const JsonValue& value) {
            settings.values[name] = value.value();
        });
    };
    const auto readBindings = [&](const JsonValue& bindings) {
        bindings.forEachMember([&](const std::string& name, const JsonValue& source) {
            settings.bindings[name] = source.text();
        });
    };
    readMembers(json, {},
                {{"dialect", [&](const JsonValue& name) { settings.dialect = name.text(); }},
                 {"model", [&](const JsonValue& name) { settings.model = name.text(); }},
                 {"values", readValues},
                 {"bindings", readBindings},
                 {"passes", listReader(settings.passes, limits::passes, "passes")}});
}

/// Before all else, since a newer file may be wrong here in any other way too.
void checkVersion(const JsonValue& root) {
    const auto version = root.find("version");
    if (!version) {
        root.fail(
            fmt::format("not a shaderlab scene: it has no \"version\": {}", sceneFormatVersion));
    }
    const auto number = parseNumber(toText(version->value()));
    if (number > sceneFormatVersion) {
        version->fail(fmt::format("format version {} is newer than this shaderlab, which reads "
                                  "version {}; please update it",
                                  *number, sceneFormatVersion));
    }
    if (number != sceneFormatVersion) {
        version->fail(fmt::format("expected {}", sceneFormatVersion));
    }
}

void nameTheUnnamed(Scene& scene) {
    UniqueNames nodes = nodeNames(scene);
    forEachNode(scene.nodes, [&](Node& node) {
        node.name = node.name.empty() ? nodes.take("object") : node.name;
    });
    UniqueNames materials = materialNames(scene);
    for (Material& material : scene.materials) {
        material.name = material.name.empty() ? materials.take("material") : material.name;
    }
    for (std::size_t i = 0; i < scene.lights.size(); ++i) {
        Light& light = scene.lights[i];
        light.name = light.name.empty() ? fmt::format("light-{}", i + 1) : light.name;
    }
}

} // namespace

std::string sceneToJson(const Scene& scene, const fs::path& folder) {
    Scene portable = scene;
    if (!folder.empty()) {
        mapPaths(portable, [&](const std::string& path, FieldKind) {
            fs::path relative = fs::path(path).lexically_proximate(folder);
            if (absolutePath(folder / relative) != path) { // The folder is reached through a link.
                relative = fs::proximate(path, folder);
            }
            return (isBuiltInName(relative.string()) ? "./" : "") + relative.generic_string();
        });
    }
    Json json{{"version", sceneFormatVersion}};
    json.update(write(portable.settings));
    put(json, "camera", write(portable.camera));
    put(json, "trace", write(portable.trace));
    put(json, "vehicle", write(portable.vehicle));
    put(json, "lights", writeAll(portable.lights));
    put(json, "materials", writeAll(portable.materials));
    put(json, "objects", writeAll(portable.nodes));
    for (auto& [name, settings] : portable.shaders) {
        if (settings != ShaderSettings()) {
            json["shaders"][name] = writeShader(settings);
        }
    }
    return formatJson(json);
}

Scene sceneFromJson(std::string_view text, const fs::path& folder) {
    Scene scene;
    JsonValue::parse(text, [&](const JsonValue& root) {
        checkVersion(root);
        const auto readShaders = [&](const JsonValue& shaders) {
            shaders.forEachMember([&](const std::string& name, const JsonValue& json) {
                readShader(json, scene.shaders[name]);
            });
        };
        readMembers(
            root, fieldsOf(scene.settings),
            {{"version", [](const JsonValue&) {}},
             {"camera", reader(scene.camera)},
             {"trace", reader(scene.trace)},
             {"vehicle", reader(scene.vehicle)},
             {"lights", listReader(scene.lights, limits::lights, "lights")},
             {"materials", listReader(scene.materials, scene.materials.max_size(), "materials")},
             {"objects", [&](const JsonValue& list) { readNodes(list, scene.nodes, 1); }},
             {"shaders", readShaders}});
    });
    nameTheUnnamed(scene);
    validate(scene);
    if (!folder.empty()) {
        mapPaths(scene, [&](const std::string& path, FieldKind) {
            return absolutePath(folder / replaceAll(path, "\\", "/")).string();
        });
    }
    return scene;
}

} // namespace shaderlab
