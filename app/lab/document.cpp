#include "lab/document.h"

#include "lab/saving.h"

#include <utility>

namespace shaderlab {
namespace {

/// As many steps as fit in about 512 MiB.
std::size_t mostSteps(const Scene& scene) {
    std::size_t bytes = sizeof(Scene) + scene.materials.size() * sizeof(Material);
    forEachNode(scene.nodes, [&](const Node&) { bytes += sizeof(Node); });
    return std::clamp<std::size_t>((512 << 20) / bytes, 4, 1000);
}

} // namespace

Document::Document(Scene start, const fs::path& source)
    : scene(std::move(start)),
      path_(extensionOf(source) == ".json" ? absolutePath(source) : fs::path()),
      title_(source.empty() ? "Untitled" : source.filename().string()), saved_(scene),
      committed_(scene) {}

bool Document::commit() {
    if (scene == committed_) {
        return false;
    }
    past_.push_back(std::exchange(committed_, scene));
    future_.clear();
    while (past_.size() > mostSteps(scene)) {
        past_.pop_front();
    }
    return true;
}

void Document::undo() {
    commit();
    if (!past_.empty()) {
        future_.push_back(std::exchange(committed_, std::move(past_.back())));
        past_.pop_back();
        scene = committed_;
    }
}

void Document::redo() {
    commit();
    if (!future_.empty()) {
        past_.push_back(std::exchange(committed_, std::move(future_.back())));
        future_.pop_back();
        scene = committed_;
    }
}

bool Document::hasUnsavedChanges() const {
    if (!saved_ || !path_.empty()) {
        return saved_ != scene;
    }
    Camera moved = saved_->camera;
    moved.position = scene.camera.position;
    moved.target = scene.camera.target;
    const auto rest = [](const Scene& s) {
        return std::tie(s.settings, s.trace, s.vehicle, s.lights, s.materials, s.nodes, s.shaders);
    };
    return moved != scene.camera || rest(*saved_) != rest(scene);
}

void Document::save(const fs::path& path) {
    saveScene(scene, path);
    path_ = absolutePath(path);
    title_ = path.filename().string();
    saved_ = scene;
}

} // namespace shaderlab
