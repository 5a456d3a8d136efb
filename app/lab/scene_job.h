#pragma once

#include "core/progress.h"
#include "scene/scene.h"

#include <future>

namespace shaderlab {

/// An edit that may have to load files, made to a copy of the scene in the background.
class SceneJob {
public:
    using Edit = std::function<void(Scene&, Progress&)>;

    SceneJob(std::string what, const Scene& start, Edit edit, const std::function<void()>& wake)
        : label(std::move(what)), before(start), result_(promise_.get_future()),
          thread_(std::async(std::launch::async, [this, wake, run = std::move(edit)] {
              try {
                  Scene scene = before;
                  run(scene, progress);
                  promise_.set_value(std::move(scene));
              } catch (...) {
                  promise_.set_exception(std::current_exception());
              }
              wake();
          })) {}
    SceneJob(const SceneJob&) = delete;
    SceneJob& operator=(const SceneJob&) = delete;
    ~SceneJob() { progress.cancel(); }

    bool finishesWithin(std::chrono::milliseconds time) const {
        return result_.wait_for(time) == std::future_status::ready;
    }
    double secondsRunning() const {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - startedAt_).count();
    }
    /// Throws what the edit threw.
    Scene take() { return result_.get(); }

    const std::string label;
    const Scene before;
    Progress progress;
    std::function<void(Scene)> onDone;
    std::function<void()> onFailure;

private:
    std::chrono::steady_clock::time_point startedAt_ = std::chrono::steady_clock::now();
    std::promise<Scene> promise_;
    std::future<Scene> result_;
    std::future<void> thread_; // Last, so that it is joined before the rest goes.
};

} // namespace shaderlab
