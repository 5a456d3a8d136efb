#include "effect/constants.h"

#include <charconv>
#include <cmath>

namespace shaderlab {
namespace {

struct NotConstant {};

/// A number, and whether GLSL would divide it as a whole one.
struct Operand {
    Numbers values;
    bool whole = true;
};

int precedenceOf(std::string_view symbol) {
    static const std::map<std::string_view, int> table{
        {"||", 1}, {"&&", 2}, {"|", 3}, {"^", 4},  {"&", 5},  {"==", 6},
        {"!=", 6}, {"<", 7},  {">", 7}, {"<=", 7}, {">=", 7}, {"<<", 8},
        {">>", 8}, {"+", 9},  {"-", 9}, {"*", 10}, {"/", 10}, {"%", 10}};
    const auto found = table.find(symbol);
    return found == table.end() ? 0 : found->second;
}

double applyOperator(std::string_view op, double a, double b, bool whole) {
    const auto bits = [](double x) {
        return std::abs(x) < 1e18 ? static_cast<std::int64_t>(x) : 0;
    };
    if (op.size() == 1) {
        switch (op[0]) {
        case '+': return a + b;
        case '-': return a - b;
        case '*': return a * b;
        case '/': return whole ? std::trunc(a / b) : a / b;
        case '%': return std::fmod(a, b);
        case '&': return static_cast<double>(bits(a) & bits(b));
        case '|': return static_cast<double>(bits(a) | bits(b));
        case '^': return static_cast<double>(bits(a) ^ bits(b));
        default: break;
        }
    }
    if (op == "<<" || op == ">>") {
        return std::floor(a * std::exp2(op == "<<" ? b : -b));
    }
    const bool truth = op == "||"   ? a != 0 || b != 0
                       : op == "&&" ? a != 0 && b != 0
                       : op == "!=" ? a != b
                                    : (a < b && op[0] == '<') || (a > b && op[0] == '>') ||
                                          (a == b && op.ends_with('='));
    return truth ? 1 : 0;
}

class Evaluator {
public:
    Evaluator(const Definitions& definitions, bool isCondition)
        : definitions_(definitions), isCondition_(isCondition) {}

    std::optional<Numbers> evaluate(std::string_view text) {
        try {
            expand(text, 0);
            Operand result = binary(1);
            const bool finite =
                std::ranges::all_of(result.values, [](double x) { return std::abs(x) < 1e30; });
            return at_ == tokens_.size() && finite ? std::optional(std::move(result.values))
                                                   : std::nullopt;
        } catch (const NotConstant&) {
            return std::nullopt;
        }
    }

private:
    /// The budget stops macros that double at each level, and bounds the parser's recursion too.
    void expand(std::string_view text, int depth) {
        if (depth > 32 || text.size() > budget_) {
            throw NotConstant();
        }
        budget_ -= text.size();
        bool afterDefined = false;
        for (const Token& token : lexGlsl(text)) {
            const auto definition = token.isWord() && !afterDefined ? definitions_.find(token.text)
                                                                    : definitions_.end();
            if (definition != definitions_.end()) {
                expand(definition->second, depth + 1);
            } else if (token.kind != TokenKind::Comment) {
                tokens_.push_back(token);
                afterDefined = token == "defined" || (afterDefined && token == "(");
            }
        }
    }

    const Token& take() {
        if (at_ == tokens_.size()) {
            throw NotConstant();
        }
        return tokens_[at_++];
    }

    bool accept(std::string_view text) {
        return at_ < tokens_.size() && tokens_[at_] == text && ++at_ != 0;
    }

    Operand binary(int lowest) {
        Operand left = unary();
        while (at_ < tokens_.size() && precedenceOf(tokens_[at_].text) >= lowest) {
            const std::string_view op = take().text;
            const Operand right = binary(precedenceOf(op) + 1);
            Operand result{Numbers(std::max(left.values.size(), right.values.size())),
                           left.whole && right.whole};
            for (std::size_t i = 0; i < result.values.size(); ++i) {
                result.values[i] =
                    applyOperator(op, left.values[i % left.values.size()],
                                  right.values[i % right.values.size()], result.whole);
            }
            left = std::move(result);
        }
        return left;
    }

    Operand unary() {
        const Token token = take();
        if (token == "-" || token == "+" || token == "!") {
            Operand operand = unary();
            for (double& x : operand.values) {
                x = token == "-" ? -x : token == "+" ? x : static_cast<double>(x == 0);
            }
            return operand;
        }
        if (token == "(") {
            return arguments();
        }
        if (token.kind == TokenKind::Number) {
            return literal(token.text);
        }
        if (token == "defined") {
            const bool bracketed = accept("(");
            const bool defined = definitions_.contains(take().text);
            at_ += bracketed && at_ < tokens_.size() ? 1 : 0;
            return {{defined ? 1.0 : 0.0}};
        }
        if (token.isWord() && accept("(")) {
            return call(token.text, arguments());
        }
        if (token == "true" || token == "false" || (token.isWord() && isCondition_)) {
            return {{token == "true" ? 1.0 : 0.0}};
        }
        throw NotConstant();
    }

    Operand arguments() {
        Operand all = binary(1);
        while (accept(",")) {
            const Operand next = binary(1);
            all.values.insert(all.values.end(), next.values.begin(), next.values.end());
        }
        if (!accept(")")) {
            throw NotConstant();
        }
        return all;
    }

    static Operand literal(std::string_view text) {
        if (text.starts_with("0x") || text.starts_with("0X")) {
            std::uint32_t value = 0;
            std::from_chars(text.data() + 2, text.data() + text.size(), value, 16);
            return {{static_cast<double>(value)}};
        }
        const auto value = parseNumber(text.substr(0, text.find_first_of("fFuUlL")));
        if (!value) {
            throw NotConstant();
        }
        return {{*value}, text.find_first_of(".eEfF") == std::string_view::npos};
    }

    static Operand call(std::string_view name, Operand given) {
        Numbers& values = given.values;
        if (const GlslType type = glslType(name); type.isNumeric()) {
            if (values.size() == 1) { // Fills a vector, or a matrix's diagonal.
                values.resize(type.count(), values[0] + 0.0);
                for (int i = 0; type.columns > 1 && i < type.count(); ++i) {
                    values[i] = i / type.rows == i % type.rows ? values[i] : 0;
                }
            }
            values.resize(type.count());
            return {values, type.base != GlslType::Float};
        }
        if (name != "radians" && name != "normalize") {
            throw NotConstant();
        }
        double squares = 0;
        for (const double x : values) {
            squares += x * x;
        }
        for (double& x : values) {
            x = name == "radians" ? glm::radians(x) : x / std::sqrt(squares);
        }
        return {values, false};
    }

    const Definitions& definitions_;
    bool isCondition_;
    Tokens tokens_;
    std::size_t at_ = 0;
    std::size_t budget_ = 2048;
};

} // namespace

std::optional<Numbers> evaluateConstant(std::string_view expression,
                                        const Definitions& definitions) {
    return Evaluator(definitions, false).evaluate(expression);
}

bool evaluateCondition(std::string_view expression, const Definitions& macros) {
    const auto value = Evaluator(macros, true).evaluate(expression);
    return value && value->front() != 0;
}

} // namespace shaderlab
