// Input past one of these is refused at once. docs/limits.md lists them for users.
#pragma once

#include <cstdint>

namespace shaderlab::limits {

constexpr std::uint64_t mebibyte = 1 << 20;

constexpr std::uint64_t shaderBytes = 4 * mebibyte;
constexpr int includeDepth = 32;
constexpr int passes = 16;
constexpr std::uint64_t sceneBytes = 256 * mebibyte;
constexpr int sceneDepth = 256;
constexpr int lights = 64;
constexpr int shadowLights = 8;
constexpr int patternMaterials = 15;
constexpr std::uint64_t meshBytes = 4096 * mebibyte;
constexpr std::uint64_t triangles = 100'000'000;
constexpr std::uint64_t imageBytes = 2047 * mebibyte;
constexpr int imageSide = 16'384;
constexpr int rayDepth = 64;
constexpr double seconds = 86'400;

} // namespace shaderlab::limits
