#include "effect/lexer.h"

#include "core/text.h"

namespace shaderlab {
namespace {

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

bool isWordCharacter(char c) {
    return isDigit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
}

std::size_t numberLength(std::string_view text) {
    const bool isHex = text.starts_with("0x") || text.starts_with("0X");
    std::size_t length = 1;
    for (; length < text.size(); ++length) {
        const char c = text[length];
        const bool exponentSign =
            (c == '+' || c == '-') && !isHex && (text[length - 1] | 0x20) == 'e';
        if (!isWordCharacter(c) && c != '.' && !exponentSign) {
            break;
        }
    }
    return length;
}

Token nextToken(std::string_view text, bool inDirective) {
    const auto token = [&](TokenKind kind, std::size_t length) {
        return Token{.kind = kind, .text = text.substr(0, length)};
    };
    const char second = text.size() > 1 ? text[1] : '\0';
    if (text[0] == '/' && second == '/') {
        return token(TokenKind::Comment, text.find('\n'));
    }
    if (text[0] == '/' && second == '*') {
        return token(TokenKind::Comment, std::min(text.find("*/", 2), text.size()) + 2);
    }
    if (isDigit(text[0]) || (text[0] == '.' && isDigit(second))) {
        return token(TokenKind::Number, numberLength(text));
    }
    if (isWordCharacter(text[0])) {
        return token(TokenKind::Word,
                     std::ranges::find_if_not(text, isWordCharacter) - text.begin());
    }
    if (text[0] == '"' && inDirective) {
        const std::size_t end = text.find_first_of("\"\n", 1);
        return token(TokenKind::Quoted,
                     end != std::string_view::npos && text[end] == '"' ? end + 1 : end);
    }
    const bool isPair = (second == '=' && contains("=!<>+-*/%&|^", text.substr(0, 1))) ||
                        (second == text[0] && contains("&|<>+-^#", text.substr(0, 1)));
    return token(TokenKind::Symbol, isPair ? 2 : 1);
}

} // namespace

Tokens lexGlsl(std::string_view text) {
    Tokens tokens;
    int line = 1;
    bool inDirective = false;
    bool atLineStart = true;
    while (!text.empty()) {
        if (text.starts_with("\\\n")) {
            ++line;
            text.remove_prefix(2);
        } else if (text[0] == '\n') {
            ++line;
            inDirective = false;
            atLineStart = true;
            text.remove_prefix(1);
        } else if (text[0] == ' ' || (text[0] >= '\t' && text[0] <= '\r')) {
            text.remove_prefix(1);
        } else {
            Token token = nextToken(text, inDirective);
            token.line = line;
            token.startsDirective = atLineStart && token == "#";
            token.inDirective = inDirective = inDirective || token.startsDirective;
            if (token.kind == TokenKind::Comment) {
                line += static_cast<int>(std::ranges::count(token.text, '\n'));
            } else {
                atLineStart = false;
            }
            text.remove_prefix(token.text.size());
            tokens.push_back(token);
        }
    }
    return tokens;
}

GlslType glslType(std::string_view name) {
    const auto size = [&](std::size_t at) {
        return name[at] >= '2' && name[at] <= '4' ? name[at] - '0' : 0;
    };
    const auto baseOf = [](char letter) {
        return letter == 'i'   ? GlslType::Int
               : letter == 'u' ? GlslType::Uint
               : letter == 'b' ? GlslType::Bool
                               : GlslType::Float;
    };
    if (isOneOf(name, {"float", "int", "uint", "bool"})) {
        return {baseOf(name[0])};
    }
    const std::size_t prefix = name.size() > 4 && contains("iub", name.substr(0, 1)) ? 1 : 0;
    const std::string_view rest = name.substr(prefix);
    if (rest.size() == 4 && rest.starts_with("vec") && size(prefix + 3) != 0) {
        return {baseOf(name[0]), size(prefix + 3)};
    }
    if (name.starts_with("mat") && (name.size() == 4 || (name.size() == 6 && name[4] == 'x')) &&
        size(3) * size(name.size() - 1) != 0) {
        return {GlslType::Float, size(name.size() - 1), size(3)};
    }
    if (rest.starts_with("sampler") && isOneOf(rest.substr(7, 2), {"1D", "2D", "3D", "Cu", "Bu"})) {
        return {GlslType::Sampler};
    }
    return {};
}

bool isGlslQualifier(std::string_view word) {
    return isOneOf(word, {"const", "uniform", "attribute", "varying", "in", "out", "inout",
                          "buffer", "flat", "smooth", "noperspective", "centroid", "invariant",
                          "precise", "highp", "mediump", "lowp", "layout"});
}

bool isGlslKeyword(std::string_view word) {
    return isGlslQualifier(word) ||
           isOneOf(word, {"if", "else", "for", "while", "do", "switch", "case", "default", "break",
                          "continue", "return", "discard", "struct", "precision", "true", "false"});
}

} // namespace shaderlab
