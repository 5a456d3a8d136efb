#include "platform/file_watcher.h"

#include "core/limits.h"
#include "platform/event_loop.h"

#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>
#include <utility>

namespace shaderlab {
namespace {

/// A file that is missing or empty is most likely in the middle of being saved, and a large one
/// is written in bursts.
std::uint64_t quietMillisecondsFor(const fs::path& path) {
    std::error_code error;
    const auto size = isFolder(path) ? 1 : fs::file_size(path, error);
    return error || size == 0 ? 500 : size > limits::mebibyte ? 150 : 3;
}

} // namespace

class FileWatcher::Worker {
public:
    explicit Worker(std::function<void()> wake) : wake_(std::move(wake)) {
        uv_async_init(loop_.get(), &signal_, [](uv_async_t* handle) { self(handle).update(); });
        uv_timer_init(loop_.get(), &timer_);
        loop_.get()->data = this;
        thread_ = std::thread([this] { uv_run(loop_.get(), UV_RUN_DEFAULT); });
    }

    ~Worker() {
        request({}, true);
        thread_.join();
    }

    /// Returns once the watches are in place, so that no save after it is missed.
    void request(const std::set<fs::path>& paths, bool stop) {
        std::unique_lock lock(mutex_);
        if (paths == wanted_ && !stop) {
            return;
        }
        wanted_ = paths;
        stopping_ = stop;
        updated_ = false;
        uv_async_send(&signal_);
        updateDone_.wait(lock, [&] { return updated_; });
    }

    std::set<fs::path> take() {
        const std::lock_guard lock(mutex_);
        return std::exchange(changed_, {});
    }

private:
    struct Folder {
        uv_fs_event_t handle{};
        /// From an entry's name, or from "" for any entry, to the watched paths that it affects.
        std::multimap<std::string, fs::path> affects;
    };

    template <typename Handle>
    static Worker& self(Handle* handle) {
        return *static_cast<Worker*>(handle->loop->data);
    }

    void update() {
        const std::lock_guard lock(mutex_);
        watchFolders();
        if (stopping_) {
            uv_stop(loop_.get());
        }
        updated_ = true;
        updateDone_.notify_all();
    }

    void watchFolders() {
        std::map<fs::path, std::multimap<std::string, fs::path>> needed;
        for (const fs::path& path : wanted_) {
            std::error_code ignored;
            if (isFolder(path)) {
                needed[fs::canonical(path, ignored)].emplace("", path);
                continue;
            }
            for (fs::path entry :
                 {path, fs::weakly_canonical(path, ignored)}) { // A link, and its file.
                while (entry.has_relative_path() && !isFolder(entry.parent_path())) {
                    entry = entry.parent_path(); // Wait for the missing folder to appear.
                }
                needed[fs::canonical(entry.parent_path(), ignored)].emplace(
                    entry.filename().string(), path);
            }
        }
        for (auto& [path, folder] : folders_) {
            if (!needed.contains(path)) {
                uv_fs_event_stop(&folder.handle);
            }
        }
        for (auto& [path, affects] : needed) {
            const auto [entry, isNew] = folders_.try_emplace(path);
            Folder& folder = entry->second;
            if (isNew) {
                uv_fs_event_init(loop_.get(), &folder.handle);
                folder.handle.data = &folder;
            }
            folder.affects = std::move(affects);
            uv_fs_event_start(&folder.handle, onEvent, path.string().c_str(), 0); // Unless it runs.
        }
    }

    static void onEvent(uv_fs_event_t* handle, const char* name, int events, int /*status*/) {
        Worker& worker = self(handle);
        const std::string entry = name != nullptr ? name : "";
        const bool listingChanged = (events & UV_RENAME) != 0 && !entry.starts_with('.');
        for (const auto& [watched, path] : static_cast<Folder*>(handle->data)->affects) {
            if (watched.empty() ? listingChanged : watched == entry || entry.empty()) {
                worker.lastEvent_[path] = uv_now(handle->loop);
            }
        }
        worker.flush();
    }

    void flush() {
        const std::uint64_t now = uv_now(loop_.get());
        std::uint64_t soonest = 0;
        std::set<fs::path> settled;
        std::erase_if(lastEvent_, [&](const auto& entry) {
            const std::uint64_t due = entry.second + quietMillisecondsFor(entry.first);
            if (due > now) {
                soonest = soonest == 0 ? due : std::min(soonest, due);
                return false;
            }
            return settled.insert(entry.first).second;
        });
        if (soonest != 0) {
            uv_timer_start(
                &timer_, [](uv_timer_t* timer) { self(timer).flush(); }, soonest - now, 0);
        }
        if (!settled.empty()) {
            const std::lock_guard lock(mutex_);
            changed_.merge(settled);
            watchFolders(); // A link may lead elsewhere now, or a missing folder be there.
            wake_();
        }
    }

    std::function<void()> wake_;
    std::mutex mutex_; // Guards the four members after it.
    std::set<fs::path> wanted_;
    std::set<fs::path> changed_;
    bool stopping_ = false;
    bool updated_ = false;
    std::condition_variable updateDone_;

    std::map<fs::path, Folder> folders_;
    std::map<fs::path, std::uint64_t> lastEvent_;
    uv_async_t signal_{};
    uv_timer_t timer_{};
    EventLoop loop_;
    std::thread thread_;
};

FileWatcher::FileWatcher(std::function<void()> wake)
    : worker_(std::make_unique<Worker>(std::move(wake))) {}

FileWatcher::~FileWatcher() = default;

void FileWatcher::watch(const std::set<fs::path>& paths) {
    worker_->request(paths, false);
}

std::set<fs::path> FileWatcher::takeChanges() {
    return worker_->take();
}

} // namespace shaderlab
