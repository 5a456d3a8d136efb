#include "world/playback.h"

#include "core/error.h"
#include "core/limits.h"

namespace shaderlab {
namespace {

constexpr double step = 1 / Playback::stepsPerSecond;

const Node* findMotion(const Scene& scene, Motion motion) {
    const Node* found = nullptr;
    forEachNode(scene.nodes, [&](const Node& node) {
        found = found == nullptr && node.motion == motion ? &node : found;
    });
    return found;
}

/// A constant torque, so the speed changes evenly and the angle follows the mean speed.
void spin(Playback& playback, const Settings& settings) {
    const double before = playback.spinDegreesPerSecond;
    const double most =
        std::max(std::abs(settings.spinDegreesPerSecond), 45.0F) / spinUpSeconds * step;
    const double wanted = settings.spin ? settings.spinDegreesPerSecond : 0;
    playback.spinDegreesPerSecond =
        std::abs(wanted - before) <= most ? wanted : before + std::copysign(most, wanted - before);
    playback.spinDegrees += (before + playback.spinDegreesPerSecond) / 2 * step;
}

/// The bicycle model: the rear axle follows a circle of radius wheelbase / tan(steering angle).
void drive(Playback& playback, const Vehicle& vehicle, const Node& node) {
    const double length = playback.speed * step;
    const double turn = length * std::tan(glm::radians(playback.steerDegrees)) / vehicle.wheelbase;
    const double chord = std::abs(turn) < 1e-9 ? length : length * std::sin(turn / 2) / (turn / 2);
    const double bearing = glm::radians(static_cast<double>(node.rotationDegrees.y)) +
                           playback.headingRadians + turn / 2;
    const glm::dvec2 forwards(std::cos(bearing), -std::sin(bearing));
    const glm::dvec2 start(node.translation.x, node.translation.z);
    const glm::dvec2 limit = glm::abs(vehicle.limit);
    const glm::dvec2 free = start + playback.travel + forwards * chord;
    const glm::dvec2 held = glm::clamp(free, -limit, limit);
    // Against a wall it slides along, and the wheels roll only as far as it gets.
    playback.distance += held == free ? length : glm::dot(held - start - playback.travel, forwards);
    playback.travel = held - start;
    playback.headingRadians += turn;
}

} // namespace

Playback advancedTo(Playback playback, const Scene& scene, double time) {
    const Node* vehicle = playback.speed != 0 ? findMotion(scene, Motion::Drive) : nullptr;
    playback.time = time;
    for (const auto last = static_cast<std::int64_t>(time * Playback::stepsPerSecond + 1e-6);
         playback.steps < last; ++playback.steps) {
        spin(playback, scene.settings);
        playback.dollyPhase += scene.camera.dollyZoom ? step / dollySwingSeconds : 0;
        if (vehicle != nullptr) {
            drive(playback, scene.vehicle, *vehicle);
        }
    }
    return playback;
}

Playback tapped(Playback playback, const Scene& scene, DriveKey key) {
    const Vehicle& vehicle = scene.vehicle;
    const auto nudge = [](double& value, double by, double limit) {
        value = std::clamp(value + by, -limit, limit);
        value = std::abs(value) < std::abs(by) / 2 ? 0 : value; // Rest and straight are reachable.
    };
    if (key == DriveKey::Up || key == DriveKey::Down) {
        nudge(playback.speed, key == DriveKey::Up ? vehicle.speedStep : -vehicle.speedStep,
              vehicle.topSpeed);
    } else {
        nudge(playback.steerDegrees,
              key == DriveKey::Left ? vehicle.steerStepDegrees : -vehicle.steerStepDegrees,
              vehicle.steerLimitDegrees);
    }
    return playback;
}

Playback replayed(Playback start, const Scene& scene, double time, std::span<const KeyTap> taps) {
    const double from = start.time;
    for (const KeyTap& tap : taps) {
        if (tap.time > from && tap.time <= time) {
            start = tapped(advancedTo(start, scene, tap.time), scene, tap.key);
        }
    }
    return advancedTo(start, scene, time);
}

Playback playbackAt(const Scene& scene, double time, std::span<const KeyTap> taps) {
    if (!(time >= 0 && time <= limits::seconds)) {
        throw Error(
            fmt::format("a time of {} s is outside the limit of 0 to {} s", time, limits::seconds));
    }
    return replayed({.time = -1}, scene, time, taps); // From before 0, so that a tap at 0 counts.
}

std::vector<KeyTap> parseKeyTaps(std::string_view text) {
    static const Names keys{"up", "down", "left", "right"};
    std::vector<KeyTap> taps;
    for (const std::string& entry : trim(text).empty() ? Names() : split(text, ',')) {
        const Names parts = split(entry, ':');
        const double time = parseNumber(parts[0]).value_or(-1);
        if (parts.size() != 2 || time < 0) {
            throw Error("--keys takes SECONDS:KEY between commas, such as 0:up,1.5:left, not " +
                        quote(entry));
        }
        const auto key = std::ranges::find(keys, lowerCase(parts[1]));
        if (key == keys.end()) {
            throw Error(unknownName("key", parts[1], keys));
        }
        taps.push_back({time, static_cast<DriveKey>(key - keys.begin())});
    }
    std::ranges::stable_sort(taps, {}, &KeyTap::time);
    return taps;
}

bool hasMotion(const Scene& scene, Motion motion) {
    return findMotion(scene, motion) != nullptr;
}

bool isMoving(const Scene& scene, const Playback& playback) {
    return scene.settings.spin || playback.spinDegreesPerSecond != 0 || scene.camera.dollyZoom ||
           hasMotion(scene, Motion::Turn) ||
           (playback.speed != 0 && hasMotion(scene, Motion::Drive));
}

} // namespace shaderlab
