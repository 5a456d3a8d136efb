#pragma once

#include "core/files.h"
#include "scene/scene.h"

#include <deque>

namespace shaderlab {

/// The scene being edited, its file, and its history. Edits go straight to `scene`.
class Document {
public:
    /// `source` is the file or the example that it came from. Only a JSON file is saved over.
    explicit Document(Scene start = {}, const fs::path& source = {});

    Scene scene;

    /// Ends a gesture: all edits since the last call become one step. False if there were none.
    bool commit();
    bool canUndo() const { return !past_.empty() || scene != committed_; }
    bool canRedo() const { return !future_.empty() && scene == committed_; }
    void undo();
    void redo();
    void rememberAsUndoStep(Scene earlier) { past_.push_back(std::move(earlier)); }

    /// Empty until it is saved as JSON.
    const fs::path& path() const { return path_; }
    const std::string& title() const { return title_; }
    /// Merely looking around in a scene that has no file is no work to lose.
    bool hasUnsavedChanges() const;
    void save(const fs::path& path);
    /// A scene that has no file of its own is safe once a copy of it is.
    void noteSavedCopy() { saved_ = path_.empty() ? scene : saved_; }
    /// For a scene that was recovered, and differs from whatever its file holds.
    void forgetSavedState() { saved_.reset(); }

private:
    fs::path path_;
    std::string title_;
    std::optional<Scene> saved_;
    Scene committed_;
    std::deque<Scene> past_;
    std::vector<Scene> future_;
};

} // namespace shaderlab
