#include "raster/program_cache.h"

namespace shaderlab {
namespace {

constexpr std::size_t mostVariants = 48;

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
    for (auto& entry : effects_) {
        auto& variants = entry.second.variants;
        if (variants.size() > mostVariants) {
            const auto oldest = std::ranges::min_element(
                variants, {}, [](const auto& v) { return v.second.lastUse; });
            variants.erase(oldest, oldest->second.lastUse == clock_ ? oldest : std::next(oldest));
        }
    }
    ++clock_;
}

} // namespace shaderlab
