// Keeps the frame in step with the scene, the files and the clock.
#include "lab/lab.h"

#include "core/limits.h"
#include "core/scope_exit.h"
#include "scene/scene_edit.h"

namespace shaderlab {

Lab::Lab(Workshop& files, std::function<void()> wake)
    : workshop(files), studio(files), texts(files),
      preferences(Preferences::load(files.configPath)), wake_(std::move(wake)),
      recovery_(files.configPath / "recovery"), watcher_(wake_) {
    if (const Names& suspects = recovery_.suspects(); !suspects.empty()) {
        remember([&](Preferences& p) {
            p.heldShaders.insert(p.heldShaders.end(), suspects.begin(), suspects.end());
        });
    }
    studio.held.insert(preferences.heldShaders.begin(), preferences.heldShaders.end());
    for (const fs::path& folder : listFolder(texts.userFolder())) {
        workshop.shaders.addFolder(folder);
    }
}

Node* Lab::subject() {
    Node* node = selected.empty() ? nullptr : findNode(scene().nodes, selected);
    return node != nullptr ? node : firstObject(scene());
}

bool Lab::hasSeveralObjects() const {
    return countObjects(document.scene) > 1;
}

std::string Lab::subjectShader() {
    return shaderOf(scene(), subject());
}

bool Lab::isAnimating() const {
    return playing && (isMoving(document.scene, playback) ||
                       std::ranges::any_of(effects_, [](const SharedEffect& effect) {
                           return effect->usesTime();
                       }));
}

void Lab::update(double seconds) {
    takeInChangedFiles();
    finishJob(std::chrono::milliseconds(0));
    runWaitingActions();
    std::erase_if(cancelledJobs_, [](const auto& job) {
        return job->finishesWithin(std::chrono::milliseconds(0));
    });
    if (isAnimating()) {
        playback =
            replayed(playback, scene(), std::min(playback.time + seconds, limits::seconds), taps_);
    }
}

void Lab::takeInChangedFiles() {
    const std::set<fs::path> changed = watcher_.takeChanges();
    const std::set<fs::path> assetFiles =
        changed.empty() ? changed : workshop.assets.filesOf(shown_);
    for (const fs::path& path : changed) {
        texts.noticeChangeOnDisk(path);
        workshop.shaders.invalidate(path);
        if (assetFiles.contains(path)) {
            changedAssets_.insert(path);
        }
    }
    if (!changedAssets_.empty() && !job_) {
        const std::string label = "Reloading " + changedAssets_.begin()->filename().string();
        const auto reload = [this, files = std::exchange(changedAssets_, {})](Scene& copy,
                                                                              Progress& progress) {
            reloadFiles(copy, files, workshop.assets, progress);
        };
        startJob(label, scene(), reload, [this, before = scene()](Scene after) {
            if (scene() == before) {
                scene() = std::move(after);
            }
        });
    }
}

void Lab::evaluateEdits() {
    const bool sceneChanged = scene() != shown_;
    const bool effectsChanged =
        !filesChanged_ && std::ranges::any_of(frame_.shaders, [&](const FrameShader& shader) {
            return workshop.shaders.load(shader.name, shader.settings) != loaded_[shader.name];
        });
    filesChanged_ |= effectsChanged;
    if (!sceneChanged && !filesChanged_ && playback == shownPlayback_) {
        return;
    }
    const auto takeBack = [this] { scene() = shown_; };
    if ((sceneChanged || filesChanged_) && !workshop.assets.has(scene())) {
        if (!job_) {
            startJob(
                "Loading", scene(),
                [this](Scene& copy, Progress& progress) {
                    workshop.assets.preload(copy, progress);
                },
                [](const Scene&) {}, takeBack);
        }
        if (job_ || !workshop.assets.has(scene())) {
            return;
        }
    }
    if (!attempt([&] { evaluateNow(sceneChanged); })) {
        takeBack();
        filesChanged_ = false;
        shownPlayback_ = playback;
    }
}

void Lab::evaluateNow(bool sceneChanged) {
    const Camera camera = std::exchange(shown_.camera, scene().camera);
    const bool contentChanged = filesChanged_ || (sceneChanged && scene() != shown_);
    shown_.camera = camera;
    if (sceneChanged) {
        validate(scene());
    }
    Frame frame = evaluate(scene(), playback, workshop.assets);
    if (contentChanged) {
        const bool wasFullscreen = !effects_.empty() && effects_.front()->fullscreen;
        const bool isAnotherShader =
            frame_.shaders.empty() || frame_.shaders.front().name != frame.shaders.front().name;
        for (const FrameShader& shader : frame.shaders) {
            if (!isBuiltInName(shader.name)) {
                workshop.shaders.addFolder(fs::path(splitStages(shader.name).back()).parent_path());
            }
            loaded_[shader.name] = workshop.shaders.load(shader.name, shader.settings);
        }
        watchFiles();
        Diagnostics problems;
        guarded(frame, [&] { effects_ = studio.lenientEffects(frame, problems); });
        problems_ = std::move(problems);
        playing |= (isAnotherShader || !wasFullscreen) && effects_.front()->fullscreen &&
                   effects_.front()->usesTime();
        ++contentRevision_;
    }
    frame_ = std::move(frame);
    if (sceneChanged) {
        shown_ = scene();
    }
    shownPlayback_ = playback;
    editRevision_ += sceneChanged || filesChanged_ ? 1 : 0;
    filesChanged_ = false;
    ++revision_;
    if (contentChanged && !job_) {
        workshop.assets.trim(scene());
        studio.renderer().collect();
    }
}

void Lab::watchFiles() {
    std::set<fs::path> paths = workshop.shaders.watchedPaths();
    paths.merge(workshop.assets.filesOf(scene()));
    for (const auto& entry : texts.all()) {
        paths.insert(entry.first);
    }
    watcher_.watch(paths);
}

void Lab::endGesture() {
    if (!job_ && scene() == shown_) {
        document.commit();
    }
    keepUnsavedWork();
    watchFiles();
    for (Diagnostic& warning : workshop.assets.takeWarnings()) {
        notify(std::move(warning));
    }
}

void Lab::keepUnsavedWork() {
    attempt([&] {
        recovery_.keep({document.hasUnsavedChanges() ? std::optional(scene()) : std::nullopt,
                        document.path(), texts.unsaved()});
    });
}

bool Lab::attempt(const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const Cancelled&) {
        notify("Cancelled");
    } catch (const ShaderFailure& failure) {
        notify(failure.diagnostics.empty() ? diagnosticOf(failure) : failure.diagnostics.front());
    } catch (const std::exception& error) {
        notify(diagnosticOf(error));
    }
    return false;
}

void Lab::guarded(const Names& shaders, const std::function<void()>& work) {
    Names users = shaders;
    std::erase_if(users, [&](const std::string& shader) {
        return workshop.shaders.isShipped(shader) || studio.held.contains(shader);
    });
    if (users.empty()) {
        return work();
    }
    recovery_.noteRunning(users);
    const ScopeExit afterwards([&] {
        glFinish();
        recovery_.noteRunning({});
    });
    work();
}

void Lab::guarded(const Frame& frame, const std::function<void()>& work) {
    Names shaders;
    for (const FrameShader& shader : frame.shaders) {
        shaders.push_back(shader.name);
    }
    guarded(shaders, work);
}

void Lab::releaseHeldShader(const std::string& shader) {
    studio.held.erase(shader);
    // It may have been mended a moment ago, before the watcher could say so.
    const SharedEffect suspect = workshop.shaders.load(shader, settingsOf(scene(), shader));
    for (const fs::path& file : suspect->files) {
        workshop.shaders.invalidate(file);
    }
    remember([&](Preferences& p) { std::erase(p.heldShaders, shader); });
    filesChanged_ = true;
}

void Lab::remember(const std::function<void(Preferences&)>& edit) {
    edit(preferences);
    preferences.recentFiles = Preferences::change(workshop.configPath, edit).recentFiles;
}

void Lab::tap(DriveKey key) {
    if (hasMotion(scene(), Motion::Drive)) { // What was recorded after now no longer happens.
        std::erase_if(taps_, [&](const KeyTap& tap) { return tap.time > playback.time; });
        taps_.push_back({playback.time, key});
        playback = tapped(playback, scene(), key);
        playing = true;
    }
}

void Lab::replay(std::vector<KeyTap> taps, double time) {
    taps_ = std::move(taps);
    seek(time);
    playing |= !taps_.empty();
}

void Lab::seek(double time) {
    playback = playbackAt(scene(), time, taps_);
}

void Lab::resetTime() {
    taps_.clear();
    playback = {};
}

} // namespace shaderlab
