#include "effect/preprocessor.h"

#include "core/limits.h"

namespace shaderlab {
namespace {

class Preprocessor {
public:
    Preprocessor(const ShaderFiles& files, const Definitions& predefined,
                 std::set<fs::path>& touched)
        : files_(files), touched_(touched) {
        source_.macros = predefined;
        source_.macros["__VERSION__"] = "330";
    }

    Source run(const fs::path& path, std::string_view text) {
        addFile(path, text);
        return std::move(source_);
    }

private:
    struct Condition {
        bool active;
        bool done; // No later branch can be taken.
    };

    bool active() const { return conditions_.empty() || conditions_.back().active; }

    void addFile(const fs::path& path, std::string_view text) {
        const auto known = std::ranges::find(source_.files, path);
        const int file = static_cast<int>(known - source_.files.begin());
        if (known == source_.files.end()) {
            source_.files.push_back(path);
        }
        chain_.push_back({path.string(), 1});
        int line = 1;
        const char* copied = text.data();
        const auto emit = [&](const char* end, bool keep) {
            for (; copied < end; ++copied) {
                if (*copied == '\n') {
                    source_.text += '\n';
                    source_.lines.push_back({file, line++, active()});
                } else if (keep) {
                    source_.text += *copied;
                }
            }
        };
        if ((bytes_ += text.size() + 1) > limits::shaderBytes) {
            throw Error(chain_.front(),
                        "with its includes, the shader is larger than the limit of 4 MiB");
        }
        const Tokens tokens = lexGlsl(text);
        for (auto token = tokens.begin(); token != tokens.end(); ++token) {
            if (token->kind == TokenKind::Comment && token->text.starts_with("/*") &&
                !token->text.substr(2).ends_with("*/")) {
                throw Error({path.string(), token->line}, "this comment is never closed");
            }
            if (!token->startsDirective) {
                continue;
            }
            Tokens parts;
            const char* end = token->end();
            for (auto next = token + 1;
                 next != tokens.end() && next->inDirective && !next->startsDirective; ++next) {
                if (next->kind != TokenKind::Comment) {
                    parts.push_back(*next);
                    end = next->end();
                }
            }
            emit(token->text.data(), true);
            chain_.back().line = line;
            const std::string_view name = parts.empty() ? "" : parts[0].text;
            const std::string_view rest =
                parts.size() < 2 ? "" : std::string_view(parts[1].text.data(), end);
            const bool isInclude =
                name == "include" || (name == "pragma" && rest.starts_with("include"));
            emit(end, !isInclude && !follow(name, parts, rest));
            if (isInclude && active()) { // The include takes the place of the rest of this line.
                source_.text += '\n';
                source_.lines.push_back({file, line, true});
                include(path, trim(rest.substr(name == "pragma" ? 7 : 0)));
            }
        }
        emit(text.data() + text.size(), true);
        source_.text += '\n';
        source_.lines.push_back({file, line, active()});
        chain_.pop_back();
    }

    /// True for a directive that the driver must not see.
    bool follow(std::string_view name, const Tokens& parts, std::string_view rest) {
        const std::string_view subject = parts.size() > 1 ? parts[1].text : "";
        const auto holds = [&] {
            return name.ends_with("def") ? source_.macros.contains(subject) == (name == "ifdef")
                                         : evaluateCondition(rest, source_.macros);
        };
        if (name == "if" || name == "ifdef" || name == "ifndef") {
            const bool taken = active() && holds();
            conditions_.push_back({taken, taken || !active()});
        } else if ((name == "elif" || name == "else") && !conditions_.empty()) {
            Condition& condition = conditions_.back();
            condition.active = !condition.done && (name == "else" || holds());
            condition.done |= condition.active;
        } else if (name == "endif" && !conditions_.empty()) {
            conditions_.pop_back();
        } else if (name == "define" && active()) {
            source_.macros[std::string(subject)] = rest.substr(subject.size());
        } else if (name == "undef" && active()) {
            source_.macros.erase(std::string(subject));
        } else if (name == "version" && active() && source_.version == 0) {
            readVersion(subject, rest);
        } else if (name == "extension" && active()) {
            source_.extensions.emplace_back(rest);
        } else if (name == "pragma" && subject == "once") {
            once_.insert(chain_.back().file);
            return true;
        }
        return isOneOf(name, {"version", "extension", "line"}); // #line would hide the true line.
    }

    void readVersion(std::string_view number, std::string_view rest) {
        const double version = parseNumber(number).value_or(0);
        if (version < 100 || version > 9999) {
            throw Error(chain_.back(), "#version needs a number such as 330, not " + quote(rest));
        }
        source_.version = static_cast<int>(version);
        source_.isEs = version == 100 || rest.ends_with("es");
        source_.versionLine = chain_.front().line;
        source_.macros["__VERSION__"] =
            std::to_string(source_.isEs ? 330 : std::max(source_.version, 330));
    }

    void include(const fs::path& from, std::string_view argument) {
        const Place place = chain_.back();
        if (argument.size() < 3 || !((argument[0] == '"' && argument.back() == '"') ||
                                     (argument[0] == '<' && argument.back() == '>'))) {
            throw Error(place, "#include needs a file name in quotes");
        }
        const fs::path path =
            locate(from, replaceAll(argument.substr(1, argument.size() - 2), "\\", "/"));
        touched_.insert(path);
        if (once_.contains(path.string())) {
            return;
        }
        if (chain_.size() > limits::includeDepth) {
            failAsTooDeep();
        }
        auto text = texts_.find(path);
        if (text == texts_.end()) {
            try {
                text = texts_.emplace(path, files_.read(path)).first;
            } catch (const Error& error) {
                throw Error(place,
                            fmt::format("cannot include {}: {}", path.string(), error.what()));
            }
        }
        addFile(path, text->second);
    }

    fs::path locate(const fs::path& from, const std::string& name) const {
        fs::path beside = absolutePath(from.parent_path() / name);
        if (isFile(beside) || files_.unsaved.contains(beside)) {
            return beside;
        }
        // The second form is how built-in shaders say it, so that a copy of one works anywhere.
        for (const std::string_view prefix : {"lab/", "../lib/"}) {
            if (name.starts_with(prefix) && isFile(files_.library / name.substr(prefix.size()))) {
                return absolutePath(files_.library / name.substr(prefix.size()));
            }
        }
        const fs::path chunk = files_.library / "three" / (name + ".glsl");
        return isBuiltInName(name) && isFile(chunk) ? absolutePath(chunk) : beside;
    }

    [[noreturn]] void failAsTooDeep() const {
        Names shown;
        std::set<std::string> seen;
        for (const Place& link : chain_) {
            shown.push_back(
                fmt::format("{}:{}", fs::path(link.file).filename().string(), link.line));
            if (!seen.insert(link.file).second) {
                throw Error(link, "these includes form a cycle: " + join(shown, " -> "));
            }
        }
        throw Error(chain_.back(),
                    fmt::format("includes are nested deeper than the limit of {}: {}",
                                limits::includeDepth, join(shown, " -> ")));
    }

    const ShaderFiles& files_;
    std::set<fs::path>& touched_;
    Source source_;
    std::vector<Condition> conditions_;
    std::vector<Place> chain_;
    std::map<fs::path, std::string> texts_;
    std::set<std::string> once_;
    std::size_t bytes_ = 0;
};

} // namespace

void ShaderFiles::checkAllowed(const fs::path& path) const {
    if (!confinedTo.empty() && !isInside(path, confinedTo) && !isInside(path, library)) {
        throw Error({path.string()}, "it lies outside the submission's folder");
    }
}

std::string ShaderFiles::read(const fs::path& path) const {
    checkAllowed(path);
    const auto edited = unsaved.find(path);
    return edited != unsaved.end() ? edited->second : readText(path, limits::shaderBytes);
}

Place Source::placeOf(int line) const {
    if (line < 1 || lines.empty()) {
        return {files.front().string()};
    }
    const Line& origin = lines[std::min<std::size_t>(line, lines.size()) - 1];
    return {files[origin.file].string(), origin.number};
}

void Source::prepend(std::string_view code) {
    text.insert(0, std::string(code) + "\n");
    lines.insert(lines.begin(), std::ranges::count(code, '\n') + 1, Line());
}

void Source::append(std::string_view code) {
    text.append(code).append("\n");
    lines.insert(lines.end(), std::ranges::count(code, '\n') + 1, Line());
}

Source preprocess(const fs::path& path, std::string_view text, const ShaderFiles& files,
                  const Definitions& predefined, std::set<fs::path>& touched) {
    return Preprocessor(files, predefined, touched).run(path, text);
}

} // namespace shaderlab
