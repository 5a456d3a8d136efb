#include "raster/program_cache.h"

namespace shaderlab {
namespace {

constexpr std::size_t mostSpareVariants = 40; // Each takes a software renderer megabytes.

StageCode plainFragmentStage() {
    Source source{.files = {"plain.frag"}, .isGenerated = true};
    source.append("out vec4 color; void main() { color = vec4(0.02, 0.03, 0.05, 0.7); }");
    return translate(std::make_shared<const ParsedSource>(std::move(source), Stage::Fragment), {});
}

} // namespace

ProgramCache::Variant& ProgramCache::get(const SharedEffect& effect, std::size_t pass,
                                         const Features& features) {
    Entry& entry = effects_[effect.get()];
    if (entry.owner.expired()) {
        entry.owner = effect;
        entry.variants.clear();
    }
    const auto [found, isNew] = entry.variants.try_emplace({pass, features});
    Variant& variant = found->second;
    variant.lastUse = clock_;
    if (isNew) {
        std::vector<StageCode> stages = effect->passes[pass].stages;
        if (features.plain) {
            stages.back() = plainFragmentStage();
        }
        gl::BuiltProgram built = gl::buildProgram(stages, features.defines());
        variant.diagnostics = std::move(built.diagnostics);
        if (built.program) {
            variant.program.emplace(std::move(*built.program), *effect);
        }
    }
    return variant;
}

void ProgramCache::collect() {
    std::erase_if(effects_, [](const auto& entry) { return entry.second.owner.expired(); });
    std::vector<std::uint64_t> uses;
    for (const auto& entry : effects_) {
        for (const auto& variant : entry.second.variants) {
            if (variant.second.lastUse != clock_) {
                uses.push_back(variant.second.lastUse);
            }
        }
    }
    if (uses.size() > mostSpareVariants) {
        std::ranges::sort(uses, std::greater());
        for (auto& entry : effects_) {
            std::erase_if(entry.second.variants, [&](const auto& variant) {
                return variant.second.lastUse < uses[mostSpareVariants];
            });
        }
    }
    ++clock_;
}

} // namespace shaderlab
