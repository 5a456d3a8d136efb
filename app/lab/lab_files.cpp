// Opening and saving, with the window alive meanwhile.
#include "lab/lab.h"

#include "lab/saving.h"
#include "scene/presets.h"
#include "scene/scene_edit.h"

namespace shaderlab {
namespace {

constexpr std::size_t mostRecentFiles = 12;
/// A load this quick is done before the next frame, with no progress bar flashing by.
constexpr std::chrono::milliseconds quickLoad(90);

} // namespace

void Lab::startJob(const std::string& label, const Scene& start, SceneJob::Edit edit,
                   std::function<void(Scene)> onDone, std::function<void()> onFailure) {
    job_ = std::make_unique<SceneJob>(label, start, std::move(edit), wake_);
    job_->onDone = std::move(onDone);
    job_->onFailure = std::move(onFailure);
    finishJob(quickLoad);
}

void Lab::finishJob(std::chrono::milliseconds patience) {
    if (job_ && job_->finishesWithin(patience)) {
        const std::unique_ptr<SceneJob> job = std::move(job_);
        if (!attempt([&] { job->onDone(job->take()); }) && job->onFailure) {
            job->onFailure();
        }
        filesChanged_ = true;
    }
}

void Lab::whenLoaded(std::function<void()> action) {
    if (job_) {
        waiting_.push_back(std::move(action));
    } else {
        action();
    }
}

void Lab::runWaitingActions() {
    while (!job_ && !waiting_.empty()) {
        const std::function<void()> action = std::move(waiting_.front());
        waiting_.pop_front();
        attempt(action);
    }
}

void Lab::cancelJob() {
    waiting_.clear();
    if (job_) {
        job_->progress.cancel();
        if (job_->onFailure) {
            job_->onFailure();
        }
        cancelledJobs_.push_back(std::move(job_));
    }
}

void Lab::load(const std::string& label, SceneJob::Edit edit, const std::function<void()>& then) {
    if (job_) {
        return whenLoaded([=, this] { load(label, edit, then); });
    }
    const auto finish = [this, edit, then, before = scene()](Scene after) {
        if (scene() != before) { // The user went on editing. With its files loaded, this is quick.
            Progress unwatched;
            edit(after = scene(), unwatched);
        }
        scene() = std::move(after);
        if (then) {
            then();
        }
    };
    startJob(label, scene(), std::move(edit), finish);
}

void Lab::loadDocument(const std::string& label, SceneJob::Edit edit, const fs::path& source,
                       const std::function<void()>& then) {
    cancelJob();
    startJob(label, defaultScene(), std::move(edit),
             [this, source, then, before = scene()](Scene opened) {
                 Document next(std::move(opened), source);
                 if (scene() != before &&
                     document.hasUnsavedChanges()) { // Nobody was asked about these.
                     next.rememberAsUndoStep(scene());
                     notify(
                         "Undo brings back the scene that you were editing while this one loaded");
                 }
                 document = std::move(next);
                 ++documentsOpened_;
                 selected.clear();
                 resetTime();
                 playing = isMoving(scene(), playback);
                 if (then) {
                     then();
                 }
             });
}

void Lab::start(SceneJob::Edit edit, const fs::path& source, const std::function<void()>& then) {
    loadDocument("Opening", std::move(edit), source, then);
    evaluateEdits();
    if (effects_.empty()) { // Without a picture to keep, there is no window to keep either.
        const Diagnostics reasons = takeNotices();
        throw Error(reasons.empty() ? Place() : reasons.back().place,
                    reasons.empty() ? "the scene cannot be shown" : reasons.back().cause);
    }
}

void Lab::open(const Names& files) {
    attempt([&] {
        const auto isScene = [](const std::string& file) {
            return fileKindOf(file) == FileKind::Scene;
        };
        const auto sceneFile = std::ranges::find_if(files, isScene);
        const std::string label = "Opening " + fs::path(files.front()).filename().string();
        const auto edit = [this, files, object = selected](Scene& copy, Progress& progress) {
            openFiles(copy, files, findNode(copy.nodes, object) != nullptr ? object : "",
                      workshop.assets, progress);
            workshop.assets.preload(copy, progress);
        };
        const auto then = [this, files] { addRecent(files); };
        if (sceneFile == files.end()) {
            load(label, edit, then);
        } else {
            loadDocument(label, edit, *sceneFile, then);
        }
    });
}

void Lab::openImage(const std::string& file, ImageUse use) {
    load(
        "Opening " + fs::path(file).filename().string(),
        [this, file, use, object = selected](Scene& copy, Progress&) {
            useImage(copy, object, file, use, workshop.assets);
        },
        [this, file] { addRecent({file}); });
}

void Lab::useImageAsUniform(const std::string& file, const std::string& shader,
                            const std::string& uniform) {
    load("Opening " + fs::path(file).filename().string(), [=, this](Scene& copy, Progress&) {
        workshop.assets.requireImage(file);
        copy.shaders[shader].values[uniform] = file;
    });
}

void Lab::openMesh(const std::string& mesh, bool asNewObject) {
    if (job_) { // The subject may be another by then.
        return whenLoaded([=, this] { openMesh(mesh, asNewObject); });
    }
    const std::string object = asNewObject || subject() == nullptr ? "" : subject()->name;
    const auto edit = [this, mesh, object](Scene& copy, Progress& progress) {
        if (findNode(copy.nodes, object) != nullptr) {
            useMesh(copy, object, mesh, workshop.assets, progress);
        } else {
            addMesh(copy, mesh, workshop.assets, progress);
        }
    };
    load("Opening " + fs::path(mesh).filename().string(), edit, [this, mesh, object] {
        selected = object.empty() ? scene().nodes.back().name : selected;
        addRecent(isBuiltInName(mesh) ? Names() : Names{mesh});
    });
}

void Lab::openExample(const std::string& name) {
    loadDocument(
        "Opening " + name,
        [this, name](Scene& copy, Progress& progress) {
            copy = openScene(name, workshop.assets, progress);
        },
        name);
}

void Lab::addRecent(const Names& files) {
    if (files.empty()) {
        return;
    }
    remember([&](Preferences& p) {
        for (const std::string& file : files) {
            std::erase(p.recentFiles, absolutePath(file).string());
            p.recentFiles.insert(p.recentFiles.begin(), absolutePath(file).string());
        }
        p.recentFiles.resize(std::min(p.recentFiles.size(), mostRecentFiles));
    });
}

void Lab::useShader(const std::string& shader) {
    Node* node = selected.empty() ? nullptr : findNode(scene().nodes, selected);
    if (node != nullptr && !node->shader.empty()) {
        node->shader = shader;
    } else {
        useShaderEverywhere(scene(), shader);
    }
}

void Lab::save(const fs::path& path, bool withItsFiles) {
    if (withItsFiles) {
        if (!texts.unsaved().empty()) {
            throw Error({texts.unsaved().begin()->first.string()},
                        "save this shader first, or the copy would lack your edits");
        }
        saveSceneWithFiles(scene(), path, workshop);
        document.noteSavedCopy();
    } else {
        document.save(path);
    }
    addRecent({path.string()});
    notify((withItsFiles ? "Saved a copy as " : "Saved ") + absolutePath(path).string());
}

void Lab::saveShader(const fs::path& path) {
    texts.save(path);
    notify("Saved " + path.string());
}

void Lab::recoverAbandonedWork() {
    const UnsavedWork work = recovery_.abandoned().value_or(UnsavedWork());
    const auto restoreTexts = [this, work] {
        for (const auto& [path, text] : work.texts) {
            texts.open(path).buffer.replaceAll(text);
        }
        texts.publishEdits();
        if (work.scene) {
            document.forgetSavedState();
        } else if (work.scenePath.empty() && !work.texts.empty() &&
                   stageNameOf(work.texts.begin()->first)) {
            useShader(work.texts.begin()->first.string());
        }
        keepUnsavedWork(); // Ours is on disk before theirs goes.
        recovery_.releaseAbandoned(true);
    };
    if (!work.scene && work.scenePath.empty()) {
        return restoreTexts();
    }
    loadDocument(
        "Recovering",
        [this, work](Scene& copy, Progress& progress) {
            copy = work.scene ? *work.scene
                              : openScene(work.scenePath.string(), workshop.assets, progress);
            workshop.assets.preload(copy, progress);
        },
        work.scenePath, restoreTexts);
}

} // namespace shaderlab
