#pragma once

#include <cstdint>

namespace shaderlab {

/// The finaliser of SplitMix64: each bit of the result depends on every bit of `x`.
inline std::uint64_t mixBits(std::uint64_t x) {
    x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9;
    x = (x ^ (x >> 27)) * 0x94D049BB133111EB;
    return x ^ (x >> 31);
}

} // namespace shaderlab
