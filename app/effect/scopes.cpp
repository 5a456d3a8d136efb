#include "effect/scopes.h"

namespace shaderlab {
namespace {

constexpr int deepestStatement = 200;

class ScopeWalker {
public:
    ScopeWalker(const ParsedSource& parsed, const Function& function, int line)
        : parsed_(parsed), function_(function), line_(line), locals_(function.parameters) {}

    std::optional<ProbePoint> walk() {
        index_ = function_.open;
        block(parsed_.at(function_.nameToken).line, 0);
        return best_;
    }

private:
    const Token& next() const { return parsed_.at(index_); }

    /// A candidate stands for the lines from `fromLine` to its own last one.
    void offer(int fromLine, ProbePoint point) {
        const bool covers = fromLine <= line_ && line_ <= parsed_.at(point.last).line;
        const bool before =
            parsed_.at(point.last).line < line_ && !point.leaves && !point.needsBraces;
        if ((covers && !(found_ && parsed_.at(point.last).line > line_)) || (before && !found_)) {
            point.locals = locals_;
            point.function = &function_;
            best_ = std::move(point);
            found_ = covers;
        }
    }

    void block(int headLine, int depth, bool isSwitch = false) {
        const std::size_t outer = locals_.size();
        if (!isSwitch) {
            offer(headLine, {index_, index_});
        }
        for (++index_; index_ < function_.close && next() != "}";) {
            statement(next().line, false, depth + 1);
        }
        locals_.resize(outer);
        // A closing brace on a line of its own stands for the state after the whole block.
        if (depth > 0 && next().line <= line_ && !found_ && parsed_.at(index_ + 1) != "else" &&
            parsed_.at(index_ + 1) != "while") {
            closed_ = index_;
        }
        ++index_;
    }

    void statement(int headLine, bool isBody, int depth) {
        if (depth > deepestStatement) {
            throw Error(parsed_.source.placeOf(next().line),
                        "statements are nested too deeply to probe");
        }
        const std::size_t outer = locals_.size();
        const Token word = next();
        const std::size_t first = index_;
        if (word == "{") {
            block(headLine, depth, parsed_.at(index_ - 1) == ")" && switchBody_ == index_);
        } else if (word == "if" || word == "for" || word == "while" || word == "switch") {
            const std::size_t end = parsed_.skipBrackets(index_ + 1);
            index_ += 2;
            declare();
            index_ = end;
            switchBody_ = word == "switch" ? end : switchBody_;
            statement(word.line, true, depth + 1);
            if (word == "if" && next() == "else") {
                const int elseLine = parsed_.at(index_++).line;
                statement(elseLine, true, depth + 1);
            }
            locals_.resize(outer);
            // A pixel reaches an `if` that is all on one line, whichever way it then goes.
            if (word == "if" && word.line == line_ && parsed_.at(index_ - 1).line == line_) {
                offer(headLine, {first, index_ - 1, best_ && best_->leaves, isBody});
            }
        } else if (word == "do") {
            ++index_;
            statement(word.line, true, depth + 1);
            skipTo(";");
            closed_ = parsed_.at(index_ - 1).line <= line_ && !found_ ? index_ - 1 : closed_;
        } else if (word == "case" || word == "default") {
            skipTo(":");
        } else {
            simpleStatement(headLine, isBody);
        }
        if (!isBody && closed_ == index_ - 1) {
            offer(parsed_.at(closed_).line, {closed_, closed_});
            found_ = false; // `} else {` and the like may still claim the line.
        }
    }

    void simpleStatement(int headLine, bool isBody) {
        ProbePoint point{.first = index_,
                         .leaves = isOneOf(next().text, {"return", "break", "continue", "discard"}),
                         .needsBraces = isBody};
        const std::size_t outer = locals_.size();
        declare();
        skipTo(";");
        point.last = index_ - 1;
        if (parsed_.at(point.first) == "return") {
            point.returned = parsed_.textBetween(point.first + 1, point.last);
        }
        offer(headLine, std::move(point));
        locals_.resize(isBody ? outer : locals_.size());
    }

    void declare() {
        for (Variable& variable : parsed_.readDeclaration(index_)) {
            locals_.push_back(std::move(variable));
        }
    }

    void skipTo(std::string_view end) {
        while (index_ < function_.close && next() != end) {
            index_ = next() == "(" || next() == "{" ? parsed_.skipBrackets(index_) : index_ + 1;
        }
        ++index_;
    }

    const ParsedSource& parsed_;
    const Function& function_;
    int line_;
    std::vector<Variable> locals_;
    std::size_t index_ = 0;
    std::size_t switchBody_ = 0;
    std::size_t closed_ = 0;
    std::optional<ProbePoint> best_;
    bool found_ = false;
};

} // namespace

std::optional<ProbePoint> findProbePoint(const ParsedSource& parsed, int line) {
    for (const Function& function : parsed.functions) {
        if (parsed.at(function.nameToken).line <= line && line <= parsed.at(function.close).line) {
            return ScopeWalker(parsed, function, line).walk();
        }
    }
    return std::nullopt;
}

} // namespace shaderlab
