// Parses declarations and no more. Whatever it does not understand, it leaves to the driver.
#pragma once

#include "effect/preprocessor.h"

#include <functional>
#include <memory>

namespace shaderlab {

enum class Stage : std::uint8_t { Vertex, Geometry, Fragment };
enum class Storage : std::uint8_t { Plain, Const, Uniform, In, Out };

struct Variable {
    Storage storage = Storage::Plain;
    std::string type;
    std::string name;
    int arraySize = 0; // 0 for no array, -1 for a size that is not plain to see.
    std::string initializer;
    std::string qualifiers; // Those that the other side of a varying must repeat.
    std::string block;      // The interface block that it is a member of,
    std::string instance;   // and that block's own name, if it has one.
    int line = 0;
    std::size_t firstToken = 0; // Where its declaration starts,
    std::size_t typeToken = 0;  // and where the qualifiers end.
};

struct Function {
    std::string name;
    std::string returnType;
    std::vector<Variable> parameters;
    std::size_t nameToken = 0;
    std::size_t open = 0; // The braces of its body.
    std::size_t close = 0;
    std::size_t globalsBefore = 0;
};

/// A stage's source and what it declares. Tokens point into the source, so it never moves.
struct ParsedSource {
    ParsedSource(Source text, Stage ofStage);
    ParsedSource(const ParsedSource&) = delete;
    ParsedSource& operator=(const ParsedSource&) = delete;

    Source source;
    Stage stage;
    Tokens all;
    Tokens code; // Without comments, directives, and what conditions leave out.
    std::vector<Variable> globals;
    std::vector<Function> functions;
    std::map<std::string, std::vector<Variable>, std::less<>> structs;
    Definitions constants; // Macros and global constants.
    /// How often each word occurs in active code and macros, other than after a dot.
    std::map<std::string_view, int> mentions;
    std::set<std::string_view> declaredNames; // In any scope.

    int mentionsOf(std::string_view word) const;
    const Function* findFunction(std::string_view name) const;
    bool isType(std::string_view word) const;
    /// The token of `code` at `index`, or an empty one past the end.
    const Token& at(std::size_t index) const;
    /// The index after the bracket that closes the one at `index`.
    std::size_t skipBrackets(std::size_t index) const;
    std::string textBetween(std::size_t begin, std::size_t end) const;

    /// Reads `qualifiers type name [size] = value, name...` at `index`, and moves up to the `;`
    /// or `)` after it. Returns nothing, and stays, where no declaration starts.
    std::vector<Variable> readDeclaration(std::size_t& index) const;
};

using SharedSource = std::shared_ptr<const ParsedSource>;

/// Calls `visit` for each scalar, vector, matrix or sampler inside a variable, with its full name.
/// Stops after `most` of them.
void forEachLeaf(
    const ParsedSource& parsed, const Variable& variable, int most,
    const std::function<void(const std::string& name, const std::string& type)>& visit);

} // namespace shaderlab
