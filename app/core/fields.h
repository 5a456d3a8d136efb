// A struct lists its fields once, in describe(). JSON, --set, the inspector's widgets and the
// settings reference all read that list.
#pragma once

#include "core/text.h"

#include <glm/glm.hpp>

#include <cstdint>
#include <span>
#include <variant>

namespace shaderlab {

using Numbers = std::vector<double>;
/// A field's value on its way to or from a file, a flag or a shader.
using Value = std::variant<Numbers, bool, std::string>;

constexpr float largestNumber = 1e30F;

struct Range {
    float low = 0; // What a slider spans. Equal ends give a free drag.
    float high = 0;
    bool logarithmic = false;
    float least = -largestNumber; // What is refused.
    float most = largestNumber;

    bool operator==(const Range&) const = default;
    Range within(float lowest, float highest = largestNumber) const {
        return {low, high, logarithmic, lowest, highest};
    }
};

inline Range range(float low, float high) {
    return {low, high};
}
inline Range logRange(float low, float high) {
    return {low, high, true};
}
inline Range strictRange(float low, float high) {
    return range(low, high).within(low, high);
}

enum class FieldKind { Flag, Integer, Number, Color, Matrix, Choice, Text, Mesh, Image, Shader };

/// Points into the struct that was described, and lives no longer than it.
struct Field {
    std::string_view key;
    FieldKind kind = FieldKind::Number;
    std::variant<bool*, int*, std::span<float>, std::uint8_t*, std::string*> member;
    std::string_view help;
    Range range;
    std::vector<std::string_view> choices;
    bool isVerbatim = false; // The key is a user's own name, to be shown as it is.

    bool isPath() const { return kind >= FieldKind::Mesh; }
    Value get() const;
    /// Text is read as the field's type. A value that does not fit is an error that says why.
    void set(const Value& value) const;
    bool trySet(const Value& value) const;
    /// What set() takes, in words.
    std::string expected() const;
};

class Fields {
public:
    void flag(std::string_view key, bool& member, std::string_view help) {
        list.push_back({key, FieldKind::Flag, &member, help});
    }
    void integer(std::string_view key, int& member, Range span, std::string_view help) {
        list.push_back({key, FieldKind::Integer, &member, help, span});
    }
    void number(std::string_view key, float& member, Range span, std::string_view help) {
        list.push_back({key, FieldKind::Number, std::span(&member, 1), help, span});
    }
    template <glm::length_t Length>
    void vector(std::string_view key, glm::vec<Length, float>& member, std::string_view help) {
        list.push_back({key, FieldKind::Number, std::span<float>(&member.x, Length), help});
    }
    void color(std::string_view key, glm::vec3& member, std::string_view help) {
        list.push_back({key, FieldKind::Color, std::span(&member.x, 3), help});
    }
    /// Sixteen numbers, column by column.
    void matrix(std::string_view key, glm::mat4& member, std::string_view help) {
        list.push_back({key, FieldKind::Matrix, std::span(&member[0].x, 16), help});
    }
    template <typename Enum>
    void choice(std::string_view key, Enum& member, std::vector<std::string_view> names,
                std::string_view help) {
        static_assert(sizeof(Enum) == 1);
        auto* index = reinterpret_cast<std::uint8_t*>(&member);
        list.push_back({key, FieldKind::Choice, index, help, {}, std::move(names)});
    }
    void text(std::string_view key, std::string& member, std::string_view help,
              FieldKind kind = FieldKind::Text) {
        list.push_back({key, kind, &member, help});
    }

    const Field* find(std::string_view key) const;
    /// An unknown key is an error that suggests the nearest one.
    const Field& at(std::string_view key) const;
    Names keys() const;

    std::vector<Field> list;
};

template <typename Struct>
Fields fieldsOf(Struct& value) {
    Fields fields;
    describe(fields, value);
    return fields;
}

/// As --set takes it.
std::string toText(const Value& value);
/// Numbers between commas, or nothing where the text is something else.
std::optional<Numbers> parseNumbers(std::string_view text);

} // namespace shaderlab
