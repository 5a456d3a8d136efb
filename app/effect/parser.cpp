#include "effect/parser.h"

namespace shaderlab {
namespace {

bool opens(const Token& token) {
    return token == "(" || token == "[" || token == "{";
}

void readQualifiers(const ParsedSource& parsed, std::size_t& index, Variable& variable) {
    variable.firstToken = index;
    while (isGlslQualifier(parsed.at(index).text)) {
        const std::size_t begin = index++;
        const std::string_view word = parsed.at(begin).text;
        if (word == "layout") {
            index = parsed.skipBrackets(index);
        }
        if (isOneOf(word, {"layout", "flat", "noperspective", "centroid"})) {
            variable.qualifiers += parsed.textBetween(begin, index) + " ";
        }
        const bool isVarying = word == "varying";
        if (word == "uniform" || word == "const") {
            variable.storage = word == "const" ? Storage::Const : Storage::Uniform;
        } else if (word == "in" || word == "attribute" ||
                   (isVarying && parsed.stage != Stage::Vertex)) {
            variable.storage = Storage::In;
        } else if (word == "out" || isVarying) {
            variable.storage = Storage::Out;
        }
    }
    variable.typeToken = index;
}

void readArraySize(const ParsedSource& parsed, std::size_t& index, Variable& variable) {
    while (parsed.at(index) == "[") {
        const std::size_t end = parsed.skipBrackets(index);
        const auto size =
            evaluateConstant(parsed.textBetween(index + 1, end - 1), parsed.constants);
        const bool known =
            size && variable.arraySize == 0 && size->front() >= 1 && size->front() < 1e9;
        variable.arraySize = known ? static_cast<int>(size->front()) : -1;
        index = end;
    }
}

/// The names after a type. In a parameter list, a comma starts another declaration instead.
std::vector<Variable> readNames(const ParsedSource& parsed, std::size_t& index,
                                const Variable& shared) {
    std::vector<Variable> variables;
    while (parsed.at(index).isWord()) {
        Variable variable = shared;
        variable.name = parsed.at(index).text;
        variable.line = parsed.at(index++).line;
        readArraySize(parsed, index, variable);
        if (parsed.at(index) == "=") {
            const std::size_t begin = ++index;
            while (!isOneOf(parsed.at(index).text, {",", ";", ")", "}", ""})) {
                index = opens(parsed.at(index)) ? parsed.skipBrackets(index) : index + 1;
            }
            variable.initializer = parsed.textBetween(begin, index);
        }
        variables.push_back(std::move(variable));
        if (parsed.at(index) != "," || parsed.at(index + 2).isWord() ||
            parsed.isType(parsed.at(index + 1).text)) {
            break;
        }
        ++index;
    }
    return variables;
}

/// Every declaration between the brackets at `open` and `close`.
std::vector<Variable> readMembers(const ParsedSource& parsed, std::size_t open, std::size_t close) {
    std::vector<Variable> members;
    for (std::size_t index = open + 1; index < close; ++index) {
        for (Variable& member : parsed.readDeclaration(index)) {
            members.push_back(std::move(member));
        }
    }
    return members;
}

void readBlock(ParsedSource& parsed, std::size_t& index, const Variable& head) {
    const std::size_t end = parsed.skipBrackets(index + 1);
    for (Variable member : readMembers(parsed, index + 1, end - 1)) {
        member.storage = head.storage;
        member.block = parsed.at(index).text;
        member.instance = parsed.at(end).isWord() ? parsed.at(end).text : "";
        parsed.globals.push_back(std::move(member));
    }
    index = end;
}

void readFunction(ParsedSource& parsed, std::size_t& index) {
    const std::size_t open = parsed.skipBrackets(index + 2);
    const std::size_t end = parsed.at(open) == "{" ? parsed.skipBrackets(open) : open;
    if (end != open) {
        parsed.functions.push_back({std::string(parsed.at(index + 1).text),
                                    std::string(parsed.at(index).text),
                                    readMembers(parsed, index + 2, open - 1), index + 1, open,
                                    end - 1, parsed.globals.size()});
    }
    index = end;
}

void readGlobals(ParsedSource& parsed) {
    for (std::size_t index = 0; index < parsed.code.size();) {
        Variable head;
        readQualifiers(parsed, index, head);
        std::vector<Variable> found;
        if (parsed.at(index) == "struct" && parsed.at(index + 2) == "{") {
            const std::size_t end = parsed.skipBrackets(index + 2);
            head.type = parsed.at(index + 1).text;
            parsed.structs[head.type] = readMembers(parsed, index + 2, end - 1);
            found = readNames(parsed, index = end, head);
        } else if (head.storage != Storage::Plain && parsed.at(index + 1) == "{") {
            readBlock(parsed, index, head);
        } else if (parsed.at(index).isWord() && parsed.at(index + 1).isWord() &&
                   parsed.at(index + 2) == "(") {
            readFunction(parsed, index);
        } else {
            std::size_t end = head.firstToken;
            found = parsed.readDeclaration(end);
            index = found.empty()
                        ? (opens(parsed.at(index)) ? parsed.skipBrackets(index) : index + 1)
                        : end;
        }
        for (Variable& variable : found) {
            if (variable.storage == Storage::Const) {
                parsed.constants[variable.name] =
                    fmt::format("{}({})", variable.type, variable.initializer);
            }
            parsed.globals.push_back(std::move(variable));
        }
    }
}

void visitLeaves(const ParsedSource& parsed, const Variable& variable, const std::string& name,
                 int depth, int& left,
                 const std::function<void(const std::string&, const std::string&)>& visit) {
    const auto members = parsed.structs.find(variable.type);
    for (int i = 0; i < std::max(variable.arraySize, 1) && left > 0; ++i) {
        const std::string element = variable.arraySize == 0 ? name : fmt::format("{}[{}]", name, i);
        if (members == parsed.structs.end() || members->second.empty() || depth > 8) {
            --left;
            visit(element, variable.type);
            continue;
        }
        for (const Variable& member : members->second) {
            visitLeaves(parsed, member, element + "." + member.name, depth + 1, left, visit);
        }
    }
}

} // namespace

ParsedSource::ParsedSource(Source text, Stage ofStage)
    : source(std::move(text)), stage(ofStage), all(lexGlsl(source.text)), constants(source.macros) {
    std::string_view previous;
    for (const Token& token : all) {
        if (token.kind == TokenKind::Comment || !source.lines[token.line - 1].active) {
            continue;
        }
        if (token.isWord() && previous != ".") {
            ++mentions[token.text];
        }
        if (!token.inDirective) {
            code.push_back(token);
        }
        previous = token.text;
    }
    readGlobals(*this);
    for (std::size_t i = 1; i < code.size(); ++i) {
        if (code[i].isWord() && (code[i - 1] == "void" || isType(code[i - 1].text))) {
            declaredNames.insert(code[i].text);
        }
    }
    for (const Variable& global : globals) {
        declaredNames.insert(global.name);
    }
}

int ParsedSource::mentionsOf(std::string_view word) const {
    const auto found = mentions.find(word);
    return found == mentions.end() ? 0 : found->second;
}

const Function* ParsedSource::findFunction(std::string_view name) const {
    const auto found = std::ranges::find(functions, name, &Function::name);
    return found == functions.end() ? nullptr : &*found;
}

bool ParsedSource::isType(std::string_view word) const {
    return glslType(word).base != GlslType::Unknown || structs.contains(word);
}

const Token& ParsedSource::at(std::size_t index) const {
    static const Token none;
    return index < code.size() ? code[index] : none;
}

std::size_t ParsedSource::skipBrackets(std::size_t index) const {
    int depth = 0;
    do {
        const Token& token = at(index++);
        depth += opens(token) ? 1 : token == ")" || token == "]" || token == "}" ? -1 : 0;
    } while (depth > 0 && index < code.size());
    return index;
}

std::string ParsedSource::textBetween(std::size_t begin, std::size_t end) const {
    std::string text;
    for (std::size_t i = begin; i < std::min(end, code.size()); ++i) {
        text.append(i > begin && code[i - 1].end() != code[i].text.data() ? " " : "")
            .append(code[i].text);
    }
    return text;
}

std::vector<Variable> ParsedSource::readDeclaration(std::size_t& index) const {
    std::size_t next = index;
    Variable shared;
    readQualifiers(*this, next, shared);
    const Token& type = at(next++);
    if (!type.isWord() || isGlslKeyword(type.text)) {
        return {};
    }
    const auto macro = source.macros.find(type.text);
    shared.type = macro != source.macros.end() ? trim(macro->second) : type.text;
    if (isType(shared.type)) {
        readArraySize(*this, next, shared);
    }
    if (at(next + 1) == "(") {
        return {};
    }
    std::vector<Variable> variables = readNames(*this, next, shared);
    index = variables.empty() ? index : next;
    return variables;
}

void forEachLeaf(const ParsedSource& parsed, const Variable& variable, int most,
                 const std::function<void(const std::string&, const std::string&)>& visit) {
    const std::string name =
        variable.instance.empty() ? variable.name : variable.instance + "." + variable.name;
    visitLeaves(parsed, variable, name, 0, most, visit);
}

} // namespace shaderlab
