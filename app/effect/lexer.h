#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace shaderlab {

enum class TokenKind : std::uint8_t { Word, Number, Symbol, Quoted, Comment };

/// A view into the text that was split.
struct Token {
    TokenKind kind = TokenKind::Symbol;
    bool inDirective = false;
    bool startsDirective = false;
    int line = 1; // Where it starts.
    std::string_view text;

    bool operator==(std::string_view other) const { return text == other; }
    bool isWord() const { return kind == TokenKind::Word; }
    const char* end() const { return text.data() + text.size(); }
};

using Tokens = std::vector<Token>;

/// Splits any text, well formed or not. White space is what lies between the tokens.
Tokens lexGlsl(std::string_view text);

/// How GLSL's own types are made up.
struct GlslType {
    enum Base : std::uint8_t { Unknown, Float, Int, Uint, Bool, Sampler };
    Base base = Unknown;
    int rows = 1;
    int columns = 1;

    int count() const { return rows * columns; }
    bool isNumeric() const { return base != Unknown && base != Sampler; }
};

GlslType glslType(std::string_view name);
bool isGlslQualifier(std::string_view word);
bool isGlslKeyword(std::string_view word);

} // namespace shaderlab
