#include "gui/code_view.h"

#include "core/utf8.h"
#include "gui/widgets.h"

namespace shaderlab {
namespace {

constexpr int gutterColumns = 7;

ImU32 inkOf(const Token& token, const Token* next) {
    if (token.kind == TokenKind::Comment) {
        return color::rgb(0x7F8A9E);
    }
    if (token.kind == TokenKind::Number || token.kind == TokenKind::Quoted) {
        return color::rgb(token.kind == TokenKind::Number ? 0xF5B078 : 0xA5D68A);
    }
    if (token.inDirective || isGlslKeyword(token.text)) {
        return color::rgb(0xD19BF5);
    }
    if (!token.isWord()) {
        return color::rgb(0xAAB1C0);
    }
    if (token == "void" || glslType(token.text).base != GlslType::Unknown ||
        token.text.starts_with("Lab")) {
        return color::rgb(0x6FD0DB);
    }
    return next != nullptr && *next == "("                                  ? color::rgb(0x86B8FF)
           : token.text.starts_with("gl_") || token.text.starts_with("lab") ? color::rgb(0xEAD28C)
                                                                            : color::text;
}

} // namespace

void CodeView::drawLine(const TextBuffer& buffer, int index, glm::vec2 corner,
                        glm::vec2 cell) const {
    const std::string_view line = buffer.line(index);
    auto token = std::ranges::upper_bound(tokens_, line.data(), {}, &Token::end);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    int column = 0;
    // A character at a time, so that each sits exactly in its cell whatever the font's advance is.
    for (std::string_view rest = line;
         !rest.empty() &&
         corner.x + cell.x * static_cast<float>(column) < list.GetClipRectMax().x;) {
        const char* begin = rest.data();
        const char32_t character = takeCharacter(rest);
        while (token != tokens_.end() && token->end() <= begin) {
            ++token;
        }
        if (character > ' ' && token != tokens_.end()) {
            list.AddText({std::round(corner.x + cell.x * static_cast<float>(column)), corner.y},
                         inkOf(*token, token + 1 != tokens_.end() ? &token[1] : nullptr), begin,
                         rest.data());
        }
        column = character == '\t'
                     ? (column / TextBuffer::indentWidth + 1) * TextBuffer::indentWidth
                     : column + 1;
    }
}

int CodeView::followPointer(TextBuffer& buffer, glm::vec2 origin, glm::vec2 cell) {
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsItemHovered()) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_TextInput);
    }
    const bool isDragging = ImGui::IsItemActive() && (io.MouseDelta.x != 0 || io.MouseDelta.y != 0);
    if (!ImGui::IsItemActivated() && !isDragging) {
        return 0;
    }
    const glm::vec2 at = glm::clamp((toGlm(io.MousePos) - origin) / cell, -1e6F, 1e8F);
    const std::size_t position =
        buffer.positionAt(static_cast<int>(std::floor(at.y)), static_cast<int>(std::lround(at.x)));
    buffer.moveTo(position, !ImGui::IsItemActivated() || io.KeyShift);
    if (ImGui::IsMouseDoubleClicked(0)) {
        buffer.selectWord();
    }
    revealsCursor_ |= isDragging;
    return ImGui::IsItemActivated() ? buffer.lineOf(position) + 1 : 0;
}

CodeView::Outcome CodeView::draw(Ui& ui, TextBuffer& buffer, const Marks& marks) {
    ImGui::PushStyleColor(ImGuiCol_ChildBg, color::well);
    ImGui::PushStyleVar(ImGuiStyleVar_ChildRounding, 0);
    ImGui::BeginChild(ImGui::GetID(&buffer), {0, 0}, false, ImGuiWindowFlags_HorizontalScrollbar);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    pushFont(ui.fonts.code);
    if (std::exchange(takesFocus_, false)) {
        ImGui::SetWindowFocus();
    }
    const glm::vec2 cell(ImGui::CalcTextSize("MMMMMMMMMMMMMMMMMMMM").x / 20,
                         ImGui::GetFontSize() + px(2));
    const glm::vec2 window = toGlm(ImGui::GetWindowPos());
    const glm::vec2 room = toGlm(ImGui::GetWindowSize()) - ImGui::GetStyle().ScrollbarSize;
    const float gutter = gutterColumns * cell.x;
    const glm::vec2 origin = toGlm(ImGui::GetCursorScreenPos()) + glm::vec2(gutter, px(4));
    Outcome outcome{.hasFocus = ImGui::IsWindowFocused() && ui.dialogs.empty()};
    for (const InputEvent& event : outcome.hasFocus ? ui.events : std::vector<InputEvent>()) {
        revealsCursor_ |= applyKey(buffer, event, static_cast<int>(room.y / cell.y) - 1);
    }
    if (lexed_ != &buffer || lexedRevision_ != buffer.revision()) {
        lexed_ = &buffer;
        lexedRevision_ = buffer.revision();
        tokens_ = lexGlsl(buffer.text());
        widestLine_ = 0;
        for (int i = 0; i < buffer.lineCount(); ++i) {
            widestLine_ = std::max(widestLine_, static_cast<int>(buffer.line(i).size()));
        }
    }
    ImGui::InvisibleButton(
        "text",
        toIm(glm::max(glm::vec2(widestLine_ + gutterColumns + 4, buffer.lineCount() + 1) * cell,
                      room)));
    report::markPoint("editor", "text", window + room / 2.0F);
    outcome.clickedLine = followPointer(buffer, origin, cell);

    const auto cornerOf = [&](std::size_t position) {
        return origin + glm::vec2(buffer.columnOf(position), buffer.lineOf(position)) * cell;
    };
    const glm::vec2 cursor = cornerOf(buffer.cursor());
    if (std::exchange(revealsCursor_, false)) {
        const glm::vec2 beyond =
            cursor - glm::min(glm::max(cursor, window + glm::vec2(gutter, cell.y)),
                              window + room - 2.0F * cell);
        ImGui::SetScrollX(ImGui::GetScrollX() + beyond.x);
        ImGui::SetScrollY(ImGui::GetScrollY() + beyond.y);
    }
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const int first = std::max(static_cast<int>((window.y - origin.y) / cell.y), 0);
    for (int index = first;
         index < std::min(first + static_cast<int>(room.y / cell.y) + 3, buffer.lineCount());
         ++index) {
        const glm::vec2 corner = origin + glm::vec2(0, static_cast<float>(index) * cell.y);
        const auto problem = marks.problems.find(index + 1);
        const ImU32 mark = problem != marks.problems.end()
                               ? shaderlab::inkOf(problem->second.severity)
                           : index + 1 == marks.probedLine ? color::accent
                                                           : 0;
        const bool isCurrent = index == buffer.lineOf(buffer.cursor());
        if (mark != 0 || (isCurrent && outcome.hasFocus)) {
            list.AddRectFilled({window.x, corner.y},
                               {window.x + room.x + px(20), corner.y + cell.y},
                               mark != 0 ? (mark & ~IM_COL32_A_MASK) | IM_COL32(0, 0, 0, 38)
                                         : color::rgb(0xFFFFFF, 10));
            list.AddRectFilled({window.x, corner.y}, {window.x + px(3), corner.y + cell.y}, mark);
        }
        const std::string number = fmt::format("{:>5}", index + 1);
        list.AddText({window.x + px(2), corner.y + px(1)},
                     mark != 0   ? mark
                     : isCurrent ? color::muted
                                 : color::faint,
                     number.c_str());
        report::markPoint("line", trim(number), {window.x + gutter / 2, corner.y + cell.y / 2});

        list.PushClipRect({window.x + gutter - px(2), window.y}, toIm(window + room + px(20)),
                          true);
        const std::size_t start = buffer.lineStart(index);
        const std::size_t end = start + buffer.line(index).size();
        if (buffer.selectionBegin() <= end && buffer.selectionEnd() > start) {
            const float lineBreak = buffer.selectionEnd() > end ? cell.x / 2 : 0;
            list.AddRectFilled(
                toIm(cornerOf(std::max(buffer.selectionBegin(), start))),
                toIm(cornerOf(std::min(buffer.selectionEnd(), end)) + glm::vec2(lineBreak, cell.y)),
                color::selected);
        }
        drawLine(buffer, index, corner + glm::vec2(0, px(1)), cell);
        if (problem != marks.problems.end()) {
            list.AddText(toIm(glm::round(cornerOf(end) + glm::vec2(3 * cell.x, px(1)))), mark,
                         problem->second.cause.c_str());
        }
        list.PopClipRect();
    }
    if (outcome.hasFocus) {
        list.AddRectFilled(toIm(glm::round(cursor) - glm::vec2(px(1), 0)),
                           toIm(glm::round(cursor) + glm::vec2(px(1), cell.y)), color::accent);
    }
    ImGui::PopFont();
    ImGui::EndChild();
    return outcome;
}

} // namespace shaderlab
