#pragma once

#include "core/shader_settings.h"
#include "effect/dialect.h"

#include <array>

namespace shaderlab {

/// One scalar, vector, matrix or sampler that a shader takes, and where its value comes from.
struct Input {
    InputKind kind = InputKind::Uniform;
    std::string name; // As the shader writes it: `lights[2].color`.
    std::string type;
    std::string driverName;
    int index = -1; // Its place in an array, which for a light says which light.
    Place place;
    bool isUsed = true;
    bool isInLibrary = false;

    std::string source; // Empty for a parameter: a uniform that the user sets.
    Supply supply;
    bool isLeftOver = false; // The shader expected it from a host, and the lab has no such name.

    Value initial;
    bool driverKnowsBest = false; // Its initialiser is more than the lab can evaluate.
    Range range;
    bool isColor = false;
    Names choices;
    std::string help;

    bool isParameter() const { return source.empty(); }
};

/// A parameter's present value, as a field like any of the scene's.
class Parameter {
public:
    /// A stored value that no longer fits the uniform's type gives way to the initial one.
    Parameter(const Input& input, const ShaderSettings& settings);
    Parameter(const Parameter&) = delete;
    Parameter& operator=(const Parameter&) = delete;

    const Field& field() const { return field_; }
    /// As the driver takes them; a choice is its index.
    std::array<double, 16> numbers() const;
    const std::string& image() const { return image_; }

private:
    std::array<float, 16> floats_{};
    int integer_ = 0;
    bool flag_ = false;
    std::uint8_t choice_ = 0;
    std::string image_;
    Field field_;
};

struct InputBinder {
    std::vector<const Dialect*> lineage;
    const Dialects* others; // Asked for what the lineage lacks, unless the user chose the dialect.
    const std::map<std::string, std::string>& bindings;
    const ShaderFiles& files;

    /// Adds a stage's inputs of these kinds, other than those that are listed already.
    void addInputs(const ParsedSource& parsed, bool varyings, std::vector<Input>& inputs) const;
};

/// The source that makes an input a parameter again.
constexpr std::string_view widgetSource = "widget";

} // namespace shaderlab
