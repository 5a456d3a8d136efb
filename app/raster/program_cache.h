#pragma once

#include "raster/bound_program.h"
#include "raster/features.h"

namespace shaderlab {

/// Compiles each pass once for each set of features, for as long as its effect lives.
class ProgramCache {
public:
    struct Variant {
        std::optional<BoundProgram> program; // None where it failed.
        Diagnostics diagnostics;
        std::uint64_t lastUse = 0;
    };

    Variant& get(const SharedEffect& effect, std::size_t pass, const Features& features);
    /// Frees the programs of effects that are gone, and the oldest of too many.
    void collect();

private:
    struct Entry {
        std::weak_ptr<const Effect> owner;
        std::map<std::pair<std::size_t, Features>, Variant> variants;
    };

    std::unordered_map<const Effect*, Entry> effects_;
    std::uint64_t clock_ = 0;
};

} // namespace shaderlab
