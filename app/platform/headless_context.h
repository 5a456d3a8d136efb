#pragma once

#include "platform/window.h"

#include <functional>

namespace shaderlab {

/// A current core-profile context with nothing on screen: through EGL, which needs no display,
/// and otherwise in a hidden window.
class HeadlessContext {
public:
    HeadlessContext();
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;
    ~HeadlessContext();

    GlFunctionFinder functionFinder() const { return finder_; }

private:
    GlFunctionFinder finder_ = nullptr;
    std::function<void()> release_;
    std::unique_ptr<Window> window_;
};

} // namespace shaderlab
