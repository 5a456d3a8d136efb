#pragma once

#include "effect/parser.h"
#include "effect/supply.h"

namespace shaderlab {

/// The names that one course or tool gives its shaders' inputs. docs/dialects.md has the format.
struct Dialect {
    struct Entry {
        InputKind kind;
        Names types;
        std::string source; // A supply's name, or `=VALUE` for a widget that starts there.
    };

    std::string name;
    std::string inherits;
    std::multimap<std::string, Entry, std::less<>> inputs; // Array indices are written `[]`.
    Definitions declarations; // GLSL that the host adds where a shader uses the name undeclared.
    Definitions defines;
    std::string entry; // A function that the shader defines instead of main(),
    std::string main;  // and the GLSL that calls it.
    bool fullscreen = false;
    bool isUsers = false; // It wins a tie with one that the lab ships.
    bool shared = false;  // Its names serve shaders of every dialect.

    const Entry* find(InputKind kind, std::string_view input, std::string_view type) const;
};

Dialect parseDialect(std::string_view json);

class Dialects {
public:
    /// Adds every `.json` of a folder, or only every `.dialect.json`. The later of a name wins.
    void addFolder(const fs::path& folder, bool onlyMarked, const ShaderFiles& files,
                   std::set<fs::path>& touched);
    const Dialect& addFile(const fs::path& path, const ShaderFiles& files);

    const Dialect& named(std::string_view name) const;
    Names names() const;
    /// The dialect, then what it inherits, and so on; with `shared`, then the shared ones.
    std::vector<const Dialect*> lineage(const Dialect& dialect, bool shared = true) const;
    /// The entry of any dialect for an input, if all that have one agree on its meaning.
    const Dialect::Entry* agreedEntry(InputKind kind, std::string_view input,
                                      std::string_view type) const;
    /// The one that explains most of what the stages declare, or use without declaring.
    const Dialect& recognise(const std::vector<SharedSource>& stages) const;
    /// Of all dialects, since a shader may test them before it is known which it is in.
    Definitions defines() const;

private:
    std::vector<std::shared_ptr<const Dialect>> dialects_;
};

/// `lights[2].color` gives `lights[].color` and 2. A name without an index gives -1.
std::pair<std::string, int> withoutIndex(std::string_view name);

/// The kind of input that a global is, if it is one that the lab would have to supply.
std::optional<InputKind> inputKindOf(const Variable& variable, Stage stage,
                                     std::string_view leafType);

/// Whether a stage uses a name that it never declares.
bool usesUndeclared(const ParsedSource& parsed, std::string_view name);

} // namespace shaderlab
