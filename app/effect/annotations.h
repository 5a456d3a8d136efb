#pragma once

#include "core/draw_state.h"
#include "effect/parser.h"

namespace shaderlab {

/// `@name` or `@name(arguments)` in a comment.
struct Annotation {
    std::string name;
    Names arguments;
    int line = 0;
};

struct CommentText {
    std::string prose;
    std::vector<Annotation> annotations;
};

CommentText readComment(const Token& comment);

/// What the comments say of a declaration: those after it on its line, or else those just above.
CommentText commentsOf(const ParsedSource& parsed, const Variable& variable);

/// What a stage's own file says about the whole effect.
struct EffectAnnotations {
    std::string description; // Its first comment, if that comes before any function.
    std::string model;       // @model(NAME): what the tracer should match it with.
    bool rigid = false;      // @rigid: the vertex stage leaves vertices where they are.
    std::vector<Pass> passes;
};

EffectAnnotations effectAnnotations(const ParsedSource& parsed);

} // namespace shaderlab
