#include "effect/annotations.h"

#include "core/limits.h"

namespace shaderlab {
namespace {

Pass readPass(const Annotation& annotation, const fs::path& folder) {
    Pass pass;
    const Fields fields = fieldsOf(pass);
    for (const std::string& argument : annotation.arguments) {
        const Names sides = split(argument, '=');
        if (sides.size() == 1 && &argument == &annotation.arguments.front()) {
            pass.name = argument;
        } else if (sides.size() != 2) {
            throw Error("@pass takes a name, and then key = value, not " + quote(argument));
        } else {
            const Field& field = fields.at(sides[0]);
            field.set(field.isPath() ? absolutePath(folder / sides[1]).string() : sides[1]);
        }
    }
    return pass;
}

} // namespace

CommentText readComment(const Token& comment) {
    std::string_view text = comment.text.substr(2);
    if (comment.text.starts_with("/*") && text.ends_with("*/")) {
        text.remove_suffix(2);
    }
    CommentText result;
    int line = comment.line;
    while (!text.empty()) {
        const std::size_t nameEnd =
            text[0] == '@'
                ? std::min(text.find_first_not_of("abcdefghijklmnopqrstuvwxyz", 1), text.size())
                : 0;
        const std::string_view name = nameEnd > 0 ? text.substr(1, nameEnd - 1) : "";
        // Anything else, such as an address or a documentation tool's @param, is prose.
        if (nameEnd == 0 || !isOneOf(name, {"pass", "model", "rigid", "range", "log", "color",
                                            "enum", "texture"})) {
            line += text[0] == '\n' ? 1 : 0;
            result.prose += text[0];
            text.remove_prefix(1);
            continue;
        }
        Annotation annotation{std::string(name), {}, line};
        text.remove_prefix(nameEnd);
        if (text.starts_with('(')) {
            const std::string_view inside = text.substr(1, text.find(')') - 1);
            annotation.arguments = split(inside, ',');
            text.remove_prefix(std::min(inside.size() + 2, text.size()));
        }
        result.annotations.push_back(std::move(annotation));
    }
    result.prose = join(words(result.prose), " ");
    return result;
}

CommentText commentsOf(const ParsedSource& parsed, const Variable& variable) {
    const Tokens& all = parsed.all;
    auto token = std::ranges::lower_bound(all, variable.line, {}, &Token::line);
    const auto lineStart = token;
    std::vector<Token> comments;
    for (; token != all.end() && token->line == variable.line; ++token) {
        if (token->kind == TokenKind::Comment) {
            comments.push_back(*token);
        }
    }
    const bool lookAbove = comments.empty();
    int line = variable.line;
    for (token = lineStart; lookAbove && token != all.begin();) {
        --token;
        const bool ownsItsLine = token == all.begin() || (token - 1)->line < token->line;
        if (token->kind != TokenKind::Comment || token->line != --line || !ownsItsLine) {
            break;
        }
        comments.insert(comments.begin(), *token);
    }
    CommentText merged;
    for (const Token& comment : comments) {
        const CommentText text = readComment(comment);
        merged.prose += (merged.prose.empty() ? "" : " ") + text.prose;
        merged.annotations.insert(merged.annotations.end(), text.annotations.begin(),
                                  text.annotations.end());
    }
    return merged;
}

EffectAnnotations effectAnnotations(const ParsedSource& parsed) {
    EffectAnnotations result;
    int descriptionEnd = 0;
    const auto ownFunction = std::ranges::find_if(parsed.functions, [&](const Function& function) {
        return parsed.source.lines[parsed.at(function.open).line - 1].file == 0;
    });
    const int codeStart = ownFunction != parsed.functions.end() ? parsed.at(ownFunction->open).line
                                                                : std::numeric_limits<int>::max();
    for (const Token& token : parsed.all) {
        const Source::Line& origin = parsed.source.lines[token.line - 1];
        if (token.kind != TokenKind::Comment || origin.file != 0 || !origin.active) {
            continue;
        }
        const CommentText text = readComment(token);
        if (!text.prose.empty() && token.line < codeStart &&
            (descriptionEnd == 0 || token.line == descriptionEnd + 1) &&
            result.description.size() < 400) {
            result.description += (descriptionEnd == 0 ? "" : " ") + text.prose.substr(0, 400);
            descriptionEnd = token.line;
        }
        for (const Annotation& annotation : text.annotations) {
            const Place place = parsed.source.placeOf(annotation.line);
            if (annotation.name == "pass" && !annotation.arguments.empty()) {
                if (result.passes.size() == limits::passes) {
                    throw Error(place,
                                fmt::format("more passes than the limit of {}", limits::passes));
                }
                result.passes.push_back(atPlace(place, [&] {
                    return readPass(annotation, parsed.source.files[0].parent_path());
                }));
            } else if (annotation.name == "model" && annotation.arguments.size() == 1) {
                result.model = annotation.arguments[0];
            }
            result.rigid |= annotation.name == "rigid";
        }
    }
    return result;
}

} // namespace shaderlab
