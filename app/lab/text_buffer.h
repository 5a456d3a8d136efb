#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace shaderlab {

/// The text in an editor, with its selection and its history. Positions are byte offsets, and
/// lines count from 0.
class TextBuffer {
public:
    static constexpr int indentWidth = 4;

    explicit TextBuffer(std::string text = {});

    const std::string& text() const { return text_; }
    /// Grows with every change.
    int revision() const { return revision_; }
    int lineCount() const { return static_cast<int>(lineStarts_.size()); }
    std::size_t lineStart(int line) const { return lineStarts_[line]; }
    std::string_view line(int index) const;
    int lineOf(std::size_t position) const;
    /// In characters, with tabs going to the next stop.
    int columnOf(std::size_t position) const;
    std::size_t positionAt(int line, int column) const;

    std::size_t cursor() const { return cursor_; }
    std::size_t selectionBegin() const { return std::min(cursor_, anchor_); }
    std::size_t selectionEnd() const { return std::max(cursor_, anchor_); }
    std::string selection() const {
        return text_.substr(selectionBegin(), selectionEnd() - selectionBegin());
    }
    void moveTo(std::size_t position, bool extendSelection);
    void moveByLines(int lines, bool extendSelection);
    /// One character or word from the cursor, forwards (+1) or backwards (-1).
    std::size_t neighbour(int direction, bool byWord) const;
    /// The first character that is not blank; from there, the line's very start.
    std::size_t home() const;
    void selectWord();
    /// For a copy of the same text.
    void selectLike(const TextBuffer& other) {
        moveTo(other.anchor_, false);
        moveTo(other.cursor_, true);
    }
    /// Selects the next match, ignoring case and wrapping around.
    bool find(std::string_view wanted, bool backwards = false);

    /// Replaces the selection.
    void insert(std::string_view text);
    /// As typed: a new line keeps the indentation, and braces adjust it.
    void type(std::string_view character);
    /// The selection, or else up to neighbour().
    void erase(int direction, bool byWord);
    /// The selected lines, in (+1) or out (-1). With no selection, going in moves to the next stop.
    void indent(int direction);
    void replaceAll(std::string_view text);
    void undo() { replay(past_, future_); }
    void redo() { replay(future_, past_); }

private:
    /// Undone by putting `removed` back in the place of `insertedLength` bytes.
    struct Edit {
        std::size_t position;
        std::string removed;
        std::size_t insertedLength;
    };

    Edit replace(std::size_t position, std::size_t length, std::string_view text);
    void replay(std::vector<Edit>& from, std::vector<Edit>& to);

    std::string text_;
    std::vector<std::size_t> lineStarts_;
    std::size_t cursor_ = 0;
    std::size_t anchor_ = 0;
    int wantedColumn_ = -1; // Kept while moving up and down past short lines.
    int revision_ = 0;
    bool isTyping_ = false;
    std::vector<Edit> past_;
    std::vector<Edit> future_;
};

} // namespace shaderlab
