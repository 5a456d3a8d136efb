#pragma once

#include <atomic>
#include <exception>

namespace shaderlab {

struct Cancelled : std::exception {
    const char* what() const noexcept override { return "cancelled"; }
};

/// Shared between long work and whoever waits for it, on any threads.
class Progress {
public:
    /// Throws Cancelled once cancel() has been called.
    void report(double fraction) {
        fraction_ = static_cast<float>(fraction);
        if (cancelled_) {
            throw Cancelled();
        }
    }
    void cancel() { cancelled_ = true; }
    bool cancelled() const { return cancelled_; }
    float fraction() const { return fraction_; }

private:
    std::atomic<float> fraction_{0};
    std::atomic<bool> cancelled_{false};
};

} // namespace shaderlab
