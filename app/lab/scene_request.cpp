#include "lab/scene_request.h"

#include "lab/opening.h"
#include "scene/presets.h"
#include "scene/scene_edit.h"
#include "scene/settings.h"
#include "trace/lighting.h"

namespace shaderlab {
namespace {

/// Calls `set` for each shader in use that has this input. It is an error if none has.
void setInput(Scene& scene, const std::string& prefix, const std::string& name,
              ShaderLibrary& shaders,
              const std::function<void(const Input&, ShaderSettings&)>& set) {
    Names known;
    bool found = false;
    for (const std::string& shader : shadersInUse(scene)) {
        const SharedEffect effect = shaders.load(shader, scene.shaders[shader]);
        if (effect->passes.empty()) {
            throw ShaderFailure(effect->diagnostics);
        }
        for (const Input& input : effect->inputs) {
            if (prefix + input.name == name && (!input.isInLibrary || prefix == "bind.")) {
                set(input, scene.shaders[shader]);
                found = true;
            } else if (input.isParameter() || (prefix == "bind." && !input.isInLibrary)) {
                known.push_back(prefix + input.name);
            }
        }
    }
    if (!found) {
        throw Error(unknownName("setting", name, known) +
                    (known.empty() ? "; the shader has no uniforms of its own" : ""));
    }
}

void setUniform(const Input& input, ShaderSettings& settings, const std::string& name,
                const std::string& value) {
    if (input.kind != InputKind::Uniform && input.kind != InputKind::Sampler) {
        throw Error(fmt::format("{} is no uniform; use bind.{} to choose what it gets", input.name,
                                input.name));
    }
    if (!input.isParameter()) { // A value of the user's own takes the place of the lab's.
        settings.bindings[input.name] = widgetSource;
    }
    const Parameter parameter(input, {});
    Field field = parameter.field();
    field.key = name;
    field.set(field.isPath() ? resolveName(value, field.kind) : value);
    settings.values[input.name] = field.get();
}

std::pair<std::string, std::string> splitSetting(const std::string& setting) {
    const std::size_t equals = setting.find('=');
    if (equals == std::string::npos) {
        throw Error("--set takes NAME=VALUE, not " + quote(setting));
    }
    return {std::string(trim(setting.substr(0, equals))),
            std::string(trim(setting.substr(equals + 1)))};
}

/// An image that the user has just named must be there, unlike one that a file names.
void requireNewImages(Scene before, Scene after, Assets& assets) {
    std::set<std::string> known;
    mapPaths(before, [&](const std::string& path, FieldKind) { return *known.insert(path).first; });
    mapPaths(after, [&](const std::string& path, FieldKind kind) {
        if (kind == FieldKind::Image && known.insert(path).second) {
            assets.requireImage(path);
        }
        return path;
    });
    for (const std::string& name : imagesOf(after)) {
        if (isBuiltInName(name) && !assets.image(name)) {
            assets.requireImage(name);
        }
    }
}

} // namespace

std::string resolveShader(const std::string& name, ShaderLibrary& shaders) {
    const bool isHere = isBuiltInName(name) && !isListed(name, shaders.builtInNames()) &&
                        (isFolder(name) || isFile(name));
    std::string shader =
        isHere ? absolutePath(name).string() : resolveName(name, FieldKind::Shader);
    shaders.checkExists(shader);
    if (isFolder(shader)) {
        return findStageFiles(shader, shaders.files()).main().string();
    }
    return shader;
}

std::string resolveDialect(const std::string& name, ShaderLibrary& shaders) {
    if (extensionOf(name) != ".json") {
        return name.empty() ? name : shaders.dialects().named(name).name;
    }
    Dialects().addFile(name, {});
    return absolutePath(name).string();
}

void applyNamedSetting(Scene& scene, const std::string& name, const std::string& value,
                       ShaderLibrary& shaders) {
    if (name.starts_with("shader.")) {
        setInput(scene, "shader.", name, shaders,
                 [&](const Input& input, ShaderSettings& settings) {
                     setUniform(input, settings, name, value);
                 });
    } else if (name.starts_with("bind.")) {
        setInput(scene, "bind.", name, shaders, [&](const Input& input, ShaderSettings& settings) {
            if (value != widgetSource) {
                findSupply(input.kind, value);
            }
            settings.bindings[input.name] = value;
        });
    } else if (name == "trace.model") {
        if (!isListed(value, traceModelNames())) {
            throw Error(unknownName("model", value, traceModelNames()));
        }
        for (const std::string& shader : shadersInUse(scene)) {
            scene.shaders[shader].model = value;
        }
    } else if (name == "shader") {
        useShaderEverywhere(scene, resolveShader(value, shaders));
    } else {
        const Camera before = scene.camera;
        applySetting(scene, name, value);
        if (name == "camera.fov" && scene.camera.dollyZoom) {
            scene.camera = dollyZoomed(before, scene.camera.fovDegrees);
        }
    }
    std::erase_if(scene.shaders,
                  [](const auto& entry) { return entry.second == ShaderSettings(); });
}

Scene buildScene(const SceneRequest& request, Assets& assets, ShaderLibrary& shaders,
                 Progress& progress) {
    Scene scene =
        request.scene.empty() ? defaultScene() : openScene(request.scene, assets, progress);
    openFiles(scene, request.files, "", assets, progress);
    if (!request.mesh.empty()) {
        const std::string mesh = resolveName(request.mesh, FieldKind::Mesh);
        if (const Node* object = firstObject(scene)) {
            useMesh(scene, std::string(object->name), mesh, assets, progress);
        } else {
            addMesh(scene, mesh, assets, progress);
        }
    }
    if (!request.shader.empty()) {
        applyNamedSetting(scene, "shader", request.shader, shaders);
    }
    if (!request.dialect.empty()) {
        scene.shaders[scene.settings.shader].dialect = resolveDialect(request.dialect, shaders);
    }
    if (!request.settings.empty()) {
        const Scene before = scene;
        Names settings = request.settings; // What changes the meaning of others goes first.
        std::stable_partition(settings.begin(), settings.end(), [](const std::string& s) {
            return isOneOf(splitSetting(s).first, {"camera.dolly_zoom", "shader"});
        });
        for (const std::string& setting : settings) {
            const auto [name, value] = splitSetting(setting);
            applyNamedSetting(scene, name, value, shaders);
        }
        validate(scene);
        requireNewImages(before, scene, assets);
    }
    assets.preload(scene, progress);
    return scene;
}

} // namespace shaderlab
