#pragma once

#include "scene/scene.h"

namespace shaderlab {

enum class DriveKey { Up, Down, Left, Right };

struct KeyTap {
    double time;
    DriveKey key;
};

/// All that moves. It advances in fixed steps, so the frame rate has no say in where things are.
struct Playback {
    static constexpr double stepsPerSecond = 240;

    double time = 0;
    std::int64_t steps = 0;

    double spinDegrees = 0;
    double spinDegreesPerSecond = 0;
    double dollyPhase = 0; // In whole swings.

    glm::dvec2 travel{0}; // The vehicle's, along x and z from where the scene puts it.
    double headingRadians = 0;
    double speed = 0;
    double steerDegrees = 0; // Positive to the left.
    double distance = 0;

    bool operator==(const Playback&) const = default;
};

constexpr double dollySwingSeconds = 6;
constexpr double spinUpSeconds = 1;

Playback advancedTo(Playback playback, const Scene& scene, double time);
Playback tapped(Playback playback, const Scene& scene, DriveKey key);
/// From `start` on, with those of the taps that fall after its time. Taps are in order of time.
Playback replayed(Playback start, const Scene& scene, double time, std::span<const KeyTap> taps);
Playback playbackAt(const Scene& scene, double time, std::span<const KeyTap> taps = {});

/// `0:up,1.5:left`, sorted by time.
std::vector<KeyTap> parseKeyTaps(std::string_view text);

/// Whether playing would move anything in the scene itself.
bool isMoving(const Scene& scene, const Playback& playback);
bool hasMotion(const Scene& scene, Motion motion);

} // namespace shaderlab
