#pragma once

#include "lab/document.h"
#include "lab/opening.h"
#include "lab/preferences.h"
#include "lab/recovery.h"
#include "lab/scene_job.h"
#include "lab/shader_texts.h"
#include "lab/studio.h"
#include "platform/file_watcher.h"

namespace shaderlab {

/// All that a window does, without its widgets. OpenGL must be current.
class Lab {
public:
    /// `wake` is called from other threads when update() has something to do.
    Lab(Workshop& files, std::function<void()> wake);

    Workshop& workshop;
    Studio studio;
    Document document;
    ShaderTexts texts;
    Preferences preferences;
    Playback playback;
    bool playing = false;
    std::string selected; // An object's name.

    Scene& scene() { return document.scene; }
    /// The selected object, or else the first; null in an empty scene.
    Node* subject();
    /// Whether there are several objects, so that which one is selected matters.
    bool hasSeveralObjects() const;
    /// The shader that the subject is drawn with.
    std::string subjectShader();

    /// Takes in changed files and finished loads, and lets `seconds` of time pass.
    void update(double seconds);
    /// Brings frame() up to date with the scene. An edit that breaks the scene is taken back.
    void evaluateEdits();
    /// Makes the edits since the last call one undo step, and keeps them safe from a crash.
    void endGesture();

    const Frame& frame() const { return frame_; }
    const Effects& effects() const { return effects_; }
    /// Grows whenever frame() or effects() change.
    int revision() const { return revision_; }
    /// The same, but for time passing and the camera moving.
    int contentRevision() const { return contentRevision_; }
    /// Grows with every change to the scene or its files, but not with time.
    int editRevision() const { return editRevision_; }
    int documentsOpened() const { return documentsOpened_; }
    const Diagnostics& problems() const { return problems_; }
    /// Whether the picture would change with time alone.
    bool isAnimating() const;

    /// Whatever `action` throws becomes a notice. True if nothing was thrown.
    bool attempt(const std::function<void()>& action);
    void notify(Diagnostic notice) { notices_.push_back(std::move(notice)); }
    void notify(const std::string& note) { notify({Severity::Note, {}, note}); }
    Diagnostics takeNotices() { return std::exchange(notices_, {}); }
    /// Runs `work` with a note on disk of the user's shaders in it, should they hang or crash.
    void guarded(const Names& shaders, const std::function<void()>& work);
    void guarded(const Frame& frame, const std::function<void()>& work);
    void releaseHeldShader(const std::string& shader);

    /// Opens the first document. Until it is loaded, the scene is empty.
    void start(SceneJob::Edit edit, const fs::path& source, const std::function<void()>& then);
    /// Runs it at once, or after the load that is under way. Cancelling that drops it.
    void whenLoaded(std::function<void()> action);
    /// These load in the background, in turn, and leave the scene as it was if that fails.
    void open(const Names& files);
    /// For the selected object, or for all.
    void openImage(const std::string& file, ImageUse use);
    void useImageAsUniform(const std::string& file, const std::string& shader,
                           const std::string& uniform);
    /// Gives it to the subject, or adds an object with it.
    void openMesh(const std::string& mesh, bool asNewObject);
    void openExample(const std::string& name);
    void load(const std::string& label, SceneJob::Edit edit,
              const std::function<void()>& then = {});
    /// Replaces the document with what `edit` makes of the default scene. Other loads are
    /// cancelled.
    void loadDocument(const std::string& label, SceneJob::Edit edit, const fs::path& source,
                      const std::function<void()>& then = {});
    const SceneJob* job() const { return job_.get(); }
    void cancelJob();

    void addRecent(const Names& files);
    /// For the selected object if that has a shader of its own, and otherwise for all.
    void useShader(const std::string& shader);
    void save(const fs::path& path, bool withItsFiles = false);
    void saveShader(const fs::path& path);
    bool hasUnsavedWork() const { return document.hasUnsavedChanges() || !texts.unsaved().empty(); }
    void keepUnsavedWork();
    /// Before quitting without saving.
    void discardUnsavedWork() { recovery_.keep({}); }
    const std::optional<UnsavedWork>& abandonedWork() const { return recovery_.abandoned(); }
    void recoverAbandonedWork();
    void dismissAbandonedWork(bool forGood) { recovery_.releaseAbandoned(forGood); }

    void tap(DriveKey key);
    /// Goes to a time, with these taps on the way and after it.
    void replay(std::vector<KeyTap> taps, double time);
    void seek(double time);
    void resetTime();
    const std::vector<KeyTap>& taps() const { return taps_; }
    void remember(const std::function<void(Preferences&)>& edit);

private:
    void startJob(const std::string& label, const Scene& start, SceneJob::Edit edit,
                  std::function<void(Scene)> onDone, std::function<void()> onFailure = {});
    void finishJob(std::chrono::milliseconds patience);
    void runWaitingActions();
    void takeInChangedFiles();
    void evaluateNow(bool sceneChanged);
    void watchFiles();

    std::function<void()> wake_;
    Recovery recovery_;
    FileWatcher watcher_;
    std::set<fs::path> changedAssets_;
    std::unique_ptr<SceneJob> job_;
    std::vector<std::unique_ptr<SceneJob>> cancelledJobs_; // Some readers cannot stop at once.
    std::deque<std::function<void()>> waiting_;
    std::vector<KeyTap> taps_;
    Diagnostics notices_;

    Scene shown_;
    Playback shownPlayback_;
    bool filesChanged_ = true;
    Frame frame_;
    Effects effects_;
    std::map<std::string, SharedEffect> loaded_; // As they were when effects_ was made from them.
    Diagnostics problems_;
    int revision_ = 0;
    int contentRevision_ = 0;
    int editRevision_ = 0;
    int documentsOpened_ = 0;
};

} // namespace shaderlab
