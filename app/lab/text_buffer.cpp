#include "lab/text_buffer.h"

#include "core/text.h"
#include "core/utf8.h"

#include <cctype>
#include <utility>

namespace shaderlab {
namespace {

bool isInWord(char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || (c & 0x80) != 0;
}

int columnAfter(int column, char c) {
    return c == '\t' ? (column / TextBuffer::indentWidth + 1) * TextBuffer::indentWidth
                     : column + (continuesCharacter(c) ? 0 : 1);
}

std::string_view indentationOf(std::string_view line) {
    return line.substr(0, line.find_first_not_of(" \t"));
}

/// How much of a line's start one step out removes.
std::size_t outdentLength(std::string_view line) {
    return line.starts_with('\t') ? 1
                                  : std::min({line.find_first_not_of(' '), line.size(),
                                              std::size_t{TextBuffer::indentWidth}});
}

} // namespace

TextBuffer::TextBuffer(std::string text) : text_(std::move(text)) {
    replace(0, 0, "");
}

std::string_view TextBuffer::line(int index) const {
    const std::size_t end = index + 1 < lineCount() ? lineStarts_[index + 1] - 1 : text_.size();
    return std::string_view(text_).substr(lineStarts_[index], end - lineStarts_[index]);
}

int TextBuffer::lineOf(std::size_t position) const {
    return static_cast<int>(std::ranges::upper_bound(lineStarts_, position) - lineStarts_.begin()) -
           1;
}

int TextBuffer::columnOf(std::size_t position) const {
    int column = 0;
    for (std::size_t i = lineStarts_[lineOf(position)]; i < position; ++i) {
        column = columnAfter(column, text_[i]);
    }
    return column;
}

std::size_t TextBuffer::positionAt(int line, int column) const {
    std::size_t position = lineStarts_[std::clamp(line, 0, lineCount() - 1)];
    for (int at = 0; position < text_.size() && text_[position] != '\n' &&
                     (at < column || continuesCharacter(text_[position]));) {
        at = columnAfter(at, text_[position++]);
    }
    return position;
}

void TextBuffer::moveTo(std::size_t position, bool extendSelection) {
    cursor_ = std::min(position, text_.size());
    anchor_ = extendSelection ? anchor_ : cursor_;
    wantedColumn_ = -1;
    isTyping_ = false;
}

void TextBuffer::moveByLines(int lines, bool extendSelection) {
    const int column = wantedColumn_ >= 0 ? wantedColumn_ : columnOf(cursor_);
    moveTo(positionAt(lineOf(cursor_) + lines, column), extendSelection);
    wantedColumn_ = column;
}

std::size_t TextBuffer::neighbour(int direction, bool byWord) const {
    std::size_t at = cursor_;
    const auto passWhile = [&](auto test) {
        while (at != (direction > 0 ? text_.size() : 0) &&
               test(text_[direction > 0 ? at : at - 1])) {
            at += direction;
        }
    };
    if (byWord) {
        passWhile([](char c) { return c == ' ' || c == '\t'; });
        passWhile(isInWord);
    }
    passWhile([&](char) {
        return at == cursor_ || (at < text_.size() && continuesCharacter(text_[at]));
    });
    return at;
}

std::size_t TextBuffer::home() const {
    const int index = lineOf(cursor_);
    const std::size_t firstCharacter = lineStarts_[index] + indentationOf(line(index)).size();
    return cursor_ == firstCharacter ? lineStarts_[index] : firstCharacter;
}

void TextBuffer::selectWord() {
    for (anchor_ = cursor_; anchor_ > 0 && isInWord(text_[anchor_ - 1]);) {
        --anchor_;
    }
    while (cursor_ < text_.size() && isInWord(text_[cursor_])) {
        ++cursor_;
    }
}

bool TextBuffer::find(std::string_view wanted, bool backwards) {
    const std::string all = lowerCase(text_);
    const std::string needle = lowerCase(wanted);
    std::size_t found = backwards ? (selectionBegin() > 0 ? all.rfind(needle, selectionBegin() - 1)
                                                          : std::string::npos)
                                  : all.find(needle, selectionEnd());
    found = found != std::string::npos ? found : backwards ? all.rfind(needle) : all.find(needle);
    if (wanted.empty() || found == std::string::npos) {
        return false;
    }
    moveTo(found, false);
    moveTo(found + wanted.size(), true);
    return true;
}

TextBuffer::Edit TextBuffer::replace(std::size_t position, std::size_t length,
                                     std::string_view text) {
    Edit edit{position, text_.substr(position, length), text.size()};
    text_.replace(position, length, text);
    lineStarts_ = {0};
    for (auto end = text_.find('\n'); end != std::string::npos; end = text_.find('\n', end + 1)) {
        lineStarts_.push_back(end + 1);
    }
    moveTo(position + text.size(), false);
    ++revision_;
    return edit;
}

void TextBuffer::insert(std::string_view text) {
    if (!text.empty() || cursor_ != anchor_) {
        past_.push_back(replace(selectionBegin(), selectionEnd() - selectionBegin(), text));
        future_.clear();
    }
}

void TextBuffer::type(std::string_view character) {
    const std::size_t start = lineStarts_[lineOf(selectionBegin())];
    const std::string before = text_.substr(start, selectionBegin() - start);
    if (character == "\n") {
        const std::string_view indentation = indentationOf(before);
        const std::string step = contains(indentation, "\t") ? "\t" : std::string(indentWidth, ' ');
        return insert(
            std::string("\n").append(indentation).append(trim(before).ends_with('{') ? step : ""));
    }
    if (character == "}" && trim(before).empty() && cursor_ == anchor_) {
        anchor_ = start;
        return insert(before.substr(outdentLength(before)) + "}");
    }
    const bool continuesWord = isTyping_ && cursor_ == anchor_; // One undo takes back a word.
    insert(character);
    if (continuesWord) {
        past_.pop_back();
        past_.back().insertedLength += character.size();
    }
    isTyping_ = character != " ";
}

void TextBuffer::erase(int direction, bool byWord) {
    if (cursor_ == anchor_) {
        moveTo(neighbour(direction, byWord), true);
    }
    insert("");
}

void TextBuffer::indent(int direction) {
    if (direction > 0 && lineOf(cursor_) == lineOf(anchor_)) {
        return insert(std::string(indentWidth - columnOf(selectionBegin()) % indentWidth, ' '));
    }
    const int first = lineOf(selectionBegin());
    const int last = lineOf(selectionEnd() - (cursor_ != anchor_ ? 1 : 0));
    std::string changed;
    for (int index = first; index <= last; ++index) {
        const std::string_view old = line(index);
        changed.append(index > first ? "\n" : "")
            .append(direction > 0 && !old.empty() ? indentWidth : 0, ' ');
        changed.append(old.substr(direction < 0 ? outdentLength(old) : 0));
    }
    const std::size_t start = lineStarts_[first];
    anchor_ = start;
    cursor_ = lineStarts_[last] + line(last).size();
    insert(changed);
    anchor_ = first == last ? cursor_ : start;
}

void TextBuffer::replaceAll(std::string_view text) {
    const int lineBefore = lineOf(cursor_);
    anchor_ = 0;
    cursor_ = text_.size();
    insert(text);
    moveTo(positionAt(lineBefore, 0), false);
}

void TextBuffer::replay(std::vector<Edit>& from, std::vector<Edit>& to) {
    if (!from.empty()) {
        to.push_back(
            replace(from.back().position, from.back().insertedLength, from.back().removed));
        from.pop_back();
    }
}

} // namespace shaderlab
