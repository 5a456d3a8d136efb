#include "lab/recovery.h"

#include "core/error.h"
#include "core/json.h"
#include "core/limits.h"
#include "scene/scene_json.h"

#include <random>
#include <utility>

namespace shaderlab {
namespace {

constexpr int mostNodesAtOnce = 300; // A scene of up to this many is written without waiting.

void write(const fs::path& path, const UnsavedWork& work) {
    if (work.empty()) {
        std::error_code ignored;
        fs::remove(path, ignored);
        return;
    }
    Json json{{"file", work.scenePath.string()},
              {"scene", work.scene ? sceneToJson(*work.scene, {}) : ""},
              {"texts", Json::object()}};
    for (const auto& [file, text] : work.texts) {
        json["texts"][file.string()] = text;
    }
    writeFile(path, formatJson(json));
}

UnsavedWork read(const fs::path& path) {
    UnsavedWork work;
    JsonValue::parse(readText(path, 4 * limits::sceneBytes), [&](const JsonValue& root) {
        root.forEachMember([&](const std::string& key, const JsonValue& value) {
            if (key == "texts") {
                value.forEachMember([&](const std::string& file, const JsonValue& text) {
                    work.texts[file] = text.text();
                });
            } else if (key == "file") {
                work.scenePath = value.text();
            } else if (!value.text().empty()) {
                work.scene = sceneFromJson(value.text(), {});
            }
        });
    });
    return work;
}

} // namespace

Recovery::Recovery(fs::path folder) : folder_(std::move(folder)) {
    std::error_code ignored;
    if (fs::create_directories(folder_, ignored)) { // Unsaved work is for its owner's eyes.
        fs::permissions(folder_, fs::perms::owner_all, ignored);
    }
    findAbandoned();
    std::random_device random;
    // Another window that is starting may take a new lock file for a dead one, and remove it.
    for (int attempt = 0;
         attempt < 4 && !(lock_ && lock_->isHeld() && isFile(fileOf(id_, ".lock"))); ++attempt) {
        id_ = fmt::format("{:012}-{:08x}",
                          std::chrono::system_clock::to_time_t(std::chrono::system_clock::now()),
                          random());
        lock_.emplace(fileOf(id_, ".lock"));
    }
}

Recovery::~Recovery() {
    if (writing_.valid()) {
        writing_.wait();
    }
    running_.close();
    if (kept_.empty()) { // Otherwise the window is going down with work in it.
        removeFilesOf(id_);
    }
}

void Recovery::removeFilesOf(const std::string& id) const {
    for (const char* extension : {".json", ".running", ".lock"}) {
        std::error_code ignored;
        fs::remove(fileOf(id, extension), ignored);
    }
}

void Recovery::findAbandoned() {
    const std::vector<fs::path> files = listFolder(folder_);
    for (auto file = files.rbegin(); file != files.rend(); ++file) {
        auto lock = file->extension() == ".lock" ? std::make_unique<FileLock>(*file) : nullptr;
        if (!lock || !lock->isHeld()) {
            continue;
        }
        const std::string id = file->stem().string();
        std::ifstream running(fileOf(id, ".running"));
        for (std::string shader; std::getline(running, shader) && !shader.empty();) {
            suspects_.push_back(shader);
        }
        running.close();
        std::error_code ignored;
        fs::remove(fileOf(id, ".running"), ignored);
        if (!isFile(fileOf(id, ".json"))) {
            removeFilesOf(id);
        } else if (!abandoned_) {
            try {
                abandoned_ = read(fileOf(id, ".json"));
                abandonedId_ = id;
                abandonedLock_ = std::move(lock);
            } catch (const Error&) { // Perhaps a newer lab's; it stays for that one.
                continue;
            }
        }
    }
}

void Recovery::releaseAbandoned(bool remove) {
    if (remove && abandoned_) {
        removeFilesOf(abandonedId_);
    }
    abandoned_.reset();
    abandonedLock_.reset();
}

void Recovery::keep(UnsavedWork work) {
    if (work == kept_) {
        return;
    }
    kept_ = std::move(work);
    int nodes = 0;
    if (kept_.scene) {
        forEachNode(kept_.scene->nodes, [&](const Node&) { ++nodes; });
    }
    // Each write waits for the one before it, so the newest is also the last.
    auto task = [path = fileOf(id_, ".json"), copy = kept_, before = std::move(writing_)] {
        if (before.valid()) {
            before.wait();
        }
        write(path, copy);
    };
    if (nodes > mostNodesAtOnce) {
        writing_ = std::async(std::launch::async, [run = std::optional(std::move(task))]() mutable {
            (*run)();
            run.reset(); // Or each finished write would keep all those before it alive.
        });
        return;
    }
    try {
        task();
    } catch (const Error& error) {
        if (!std::exchange(hasFailed_, true)) {
            throw Error(error.place,
                        fmt::format("{}; unsaved work will not survive a crash", error.what()));
        }
    }
}

void Recovery::noteRunning(const Names& shaders) {
    if (!running_.is_open() && !shaders.empty()) {
        running_.open(fileOf(id_, ".running"));
    }
    if (running_.is_open()) { // An empty line ends the list, so nothing needs truncating.
        running_.seekp(0) << join(shaders, "\n") << "\n\n" << std::flush;
    }
}

} // namespace shaderlab
