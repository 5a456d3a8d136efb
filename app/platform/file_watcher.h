#pragma once

#include "core/files.h"

#include <functional>
#include <memory>
#include <set>

namespace shaderlab {

/// Reports changed files once their writer has gone quiet. It watches the folders that they are
/// in, since editors save by renaming a new file over the old one. It never polls.
class FileWatcher {
public:
    /// `wake` is called on the watcher's own thread when there is something to take.
    explicit FileWatcher(std::function<void()> wake);
    FileWatcher(const FileWatcher&) = delete;
    FileWatcher& operator=(const FileWatcher&) = delete;
    ~FileWatcher();

    /// Replaces what is watched. A folder counts as changed when an entry comes or goes.
    void watch(const std::set<fs::path>& paths);
    /// By the names that they were given to watch().
    std::set<fs::path> takeChanges();

private:
    class Worker;
    std::unique_ptr<Worker> worker_;
};

} // namespace shaderlab
