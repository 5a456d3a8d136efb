#include "raster/bound_program.h"

#include "raster/library_blocks.h"

#include <cstring>

namespace shaderlab {
namespace {

constexpr GLuint attributeLocations = 16;

void sendLoose(GLint location, const GlslType& type, const float* floats, const GLint* integers) {
    if (type.columns > 1) {
        const std::array setters{glUniformMatrix2fv,   glUniformMatrix2x3fv, glUniformMatrix2x4fv,
                                 glUniformMatrix3x2fv, glUniformMatrix3fv,   glUniformMatrix3x4fv,
                                 glUniformMatrix4x2fv, glUniformMatrix4x3fv, glUniformMatrix4fv};
        setters[3 * (type.columns - 2) + type.rows - 2](location, 1, GL_FALSE, floats);
    } else if (type.base == GlslType::Float) {
        std::array{glUniform1fv, glUniform2fv, glUniform3fv,
                   glUniform4fv}[type.rows - 1](location, 1, floats);
    } else if (type.base == GlslType::Uint) {
        std::array{glUniform1uiv, glUniform2uiv, glUniform3uiv, glUniform4uiv}[type.rows - 1](
            location, 1, reinterpret_cast<const GLuint*>(integers));
    } else {
        std::array{glUniform1iv, glUniform2iv, glUniform3iv,
                   glUniform4iv}[type.rows - 1](location, 1, integers);
    }
}

} // namespace

BoundProgram::BoundProgram(gl::Program program, const Effect& effect)
    : program_(std::move(program)) {
    glUseProgram(id());
    findBlocks();
    for (const Input& input : effect.inputs) {
        const char* name = input.driverName.c_str();
        if (input.kind == InputKind::Uniform) {
            addUniform(input);
        } else if (input.kind == InputKind::Attribute &&
                   glslType(input.type).base == GlslType::Float) {
            if (const GLint location = glGetAttribLocation(id(), name); location >= 0) {
                attributes_.emplace_back(location, &input);
            }
        } else if (const GLint location =
                       input.kind == InputKind::Sampler ? glGetUniformLocation(id(), name) : -1;
                   location >= 0) {
            glUniform1i(location, static_cast<GLint>(samplers_.size()));
            samplers_.push_back({&input});
        }
    }
}

void BoundProgram::findBlocks() {
    GLint count = 0;
    glGetProgramiv(id(), GL_ACTIVE_UNIFORM_BLOCKS, &count);
    for (GLint index = 0; index < count; ++index) {
        std::array<char, 32> name{};
        glGetActiveUniformBlockName(id(), index, name.size(), nullptr, name.data());
        int binding = LibraryBlocks::bindingOf(name.data());
        if (binding < 0) {
            GLint size = 0;
            glGetActiveUniformBlockiv(id(), index, GL_UNIFORM_BLOCK_DATA_SIZE, &size);
            binding = LibraryBlocks::count + static_cast<int>(blocks_.size());
            blocks_[index].bytes.resize(size);
            blocks_[index].binding = binding;
        }
        glUniformBlockBinding(id(), index, binding);
    }
}

void BoundProgram::addUniform(const Input& input) {
    Uniform uniform{&input, glslType(input.type),
                    glGetUniformLocation(id(), input.driverName.c_str())};
    if (uniform.location < 0) {
        // In a block, an array of plain values is listed once, by its first element.
        const std::size_t bracket =
            input.driverName.ends_with(']') ? input.driverName.rfind('[') : std::string::npos;
        const std::string listed =
            input.driverName.substr(0, bracket) + (bracket != std::string::npos ? "[0]" : "");
        const char* name = listed.c_str();
        GLuint index = GL_INVALID_INDEX;
        if (!blocks_.empty()) {
            glGetUniformIndices(id(), 1, &name, &index);
        }
        const auto property = [&](GLenum which) {
            GLint value = 0;
            glGetActiveUniformsiv(id(), 1, &index, which, &value);
            return value;
        };
        if (index == GL_INVALID_INDEX ||
            !blocks_.contains(uniform.block = property(GL_UNIFORM_BLOCK_INDEX))) {
            return;
        }
        const int element = bracket != std::string::npos
                                ? withoutIndex(input.driverName.substr(bracket)).second
                                : 0;
        if (element >= property(GL_UNIFORM_SIZE)) {
            return;
        }
        uniform.offset = property(GL_UNIFORM_OFFSET) + element * property(GL_UNIFORM_ARRAY_STRIDE);
        uniform.matrixStride = property(GL_UNIFORM_MATRIX_STRIDE);
        uniform.rowMajor = property(GL_UNIFORM_IS_ROW_MAJOR) != 0;
    } else if (input.driverKnowsBest) {
        std::array<float, 16> floats{};
        glGetUniformfv(id(), uniform.location, floats.data());
        std::ranges::copy(floats, uniform.initializer.begin());
    }
    uniforms_.push_back(uniform);
    active_.push_back(&input);
}

void BoundProgram::send(Uniform& uniform, const Components& value) {
    if (uniform.sent == value) {
        return;
    }
    uniform.sent = value;
    const GlslType& type = uniform.type;
    std::array<float, 16> floats{};
    std::array<GLint, 16> integers{};
    for (int i = 0; i < type.count(); ++i) {
        floats[i] = static_cast<float>(value[i]);
        integers[i] = static_cast<GLint>(
            std::abs(value[i]) < 4.3e9 ? static_cast<std::int64_t>(value[i]) : 0);
    }
    if (uniform.location >= 0) {
        return sendLoose(uniform.location, type, floats.data(), integers.data());
    }
    Block& block = blocks_.at(uniform.block);
    block.changed = true;
    for (int i = 0; i < type.count(); ++i) {
        const int row = i % type.rows;
        const int column = i / type.rows;
        const std::size_t at =
            uniform.offset + (uniform.rowMajor ? row * uniform.matrixStride + 4 * column
                                               : column * uniform.matrixStride + 4 * row);
        if (at + 4 <= block.bytes.size()) {
            std::memcpy(&block.bytes[at],
                        type.base == GlslType::Float ? static_cast<const void*>(&floats[i])
                                                     : &integers[i],
                        4);
        }
    }
}

void BoundProgram::supply(Uniform& uniform, const UniformContext& context) {
    const glm::mat4 value = suppliedValue(*uniform.input, context);
    Components components{};
    for (int column = 0, i = 0; column < uniform.type.columns; ++column) {
        for (int row = 0; row < uniform.type.rows; ++row) {
            components[i++] = value[column][row];
        }
    }
    send(uniform, components);
}

void BoundProgram::use(const Frame& frame, const Viewpoint& viewpoint,
                       const ShaderSettings& settings, const DrawItem& first, Assets& assets) {
    glUseProgram(id());
    lights_ = LightSlots(active_, frame);
    for (Uniform& uniform : uniforms_) {
        const Input& input = *uniform.input;
        if (input.isParameter()) {
            const bool keepsInitializer =
                input.driverKnowsBest && !settings.values.contains(input.name);
            send(uniform,
                 keepsInitializer ? uniform.initializer : Parameter(input, settings).numbers());
        } else if (!input.supply.changesPerObject()) {
            supply(uniform, {frame, viewpoint, lights_, first, assets});
        }
    }
    for (Sampler& sampler : samplers_) {
        sampler.image =
            sampler.input->isParameter() ? Parameter(*sampler.input, settings).image() : "";
    }
    for (GLuint location = 0; location < attributeLocations; ++location) {
        glDisableVertexAttribArray(location);
    }
}

void BoundProgram::setObject(const Frame& frame, const Viewpoint& viewpoint, const DrawItem& item,
                             Assets& assets) {
    for (Uniform& uniform : uniforms_) {
        if (uniform.input->supply.changesPerObject()) {
            supply(uniform, {frame, viewpoint, lights_, item, assets});
        }
    }
    for (auto& [index, block] : blocks_) {
        glBindBufferBase(GL_UNIFORM_BUFFER, block.binding, block.buffer.id());
        if (std::exchange(block.changed, false)) {
            glBufferData(GL_UNIFORM_BUFFER, static_cast<GLsizeiptr>(block.bytes.size()),
                         block.bytes.data(), GL_DYNAMIC_DRAW);
        }
    }
}

void BoundProgram::bindMesh(const DrawItem& item, const Material& material, GpuAssets& gpu) const {
    for (const auto& [location, input] : attributes_) {
        gpu.bindAttribute(location, *input, item, material);
    }
    gpu.bindIndices(item.mesh);
}

void BoundProgram::bindTextures(const Frame& frame, const Material& material, GpuAssets& gpu,
                                GLuint shadowAtlas) const {
    for (std::size_t unit = 0; unit < samplers_.size(); ++unit) {
        const Input& input = *samplers_[unit].input;
        glActiveTexture(GL_TEXTURE0 + unit);
        if (input.type == "sampler2DShadow") {
            glBindTexture(GL_TEXTURE_2D,
                          input.supply.quantity == Quantity::ShadowAtlas ? shadowAtlas : 0);
        } else if (input.type == "sampler2D" || input.type == "samplerCube") {
            gpu.bindTexture(input, samplers_[unit].image, frame, material);
        }
    }
    glActiveTexture(GL_TEXTURE0 + samplers_.size()); // A spare unit, for whoever makes a texture.
}

} // namespace shaderlab
