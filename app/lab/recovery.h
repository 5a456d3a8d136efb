#pragma once

#include "platform/system.h"
#include "scene/scene.h"

#include <future>

namespace shaderlab {

struct UnsavedWork {
    std::optional<Scene> scene;
    fs::path scenePath;
    std::map<fs::path, std::string> texts; // Of the editor.

    bool operator==(const UnsavedWork&) const = default;
    bool empty() const { return !scene && texts.empty(); }
};

/// Keeps one window's unsaved work on disk. Each window holds a lock on its own files, which the
/// system lets go of however the process ends; only files without one are offered back.
class Recovery {
public:
    explicit Recovery(fs::path folder);
    Recovery(const Recovery&) = delete;
    Recovery& operator=(const Recovery&) = delete;
    ~Recovery();

    /// A large scene is written in the background. Failing to write is an error, once.
    void keep(UnsavedWork work);
    /// Notes which shaders the driver is running now, in case it never comes back.
    void noteRunning(const Names& shaders);

    /// Those that were running in windows that ended badly.
    const Names& suspects() const { return suspects_; }
    /// The newest work that such a window left, if any. No other window can take it meanwhile.
    const std::optional<UnsavedWork>& abandoned() const { return abandoned_; }
    /// With `remove`, for good; otherwise it is offered again next time.
    void releaseAbandoned(bool remove);

private:
    void findAbandoned();
    fs::path fileOf(const std::string& id, const char* extension) const {
        return folder_ / (id + extension);
    }
    void removeFilesOf(const std::string& id) const;

    fs::path folder_;
    std::string id_;
    std::optional<FileLock> lock_;
    std::ofstream running_;
    UnsavedWork kept_;
    bool hasFailed_ = false;
    std::future<void> writing_;

    Names suspects_;
    std::string abandonedId_;
    std::unique_ptr<FileLock> abandonedLock_;
    std::optional<UnsavedWork> abandoned_;
};

} // namespace shaderlab
