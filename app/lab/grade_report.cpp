#include "lab/grade_report.h"

namespace shaderlab {
namespace {

/// A spreadsheet runs a cell that starts like a formula, and in some locales starts a new cell at
/// a semicolon or a tab, quotes or not. An apostrophe makes each such start text.
std::string csvCell(const std::string& text) {
    std::string cell;
    bool atStart = true;
    for (const char c : replaceAll(text, "\n", " | ")) {
        if (atStart && (c == '=' || c == '+' || c == '-' || c == '@' ||
                        (cell.empty() && (c == '\t' || c == '\r')))) {
            cell += '\'';
        }
        atStart = c == ';' || c == '\t' || c == '\r' || (atStart && (c == ' ' || c == '"'));
        cell += c;
    }
    return cell.find_first_of(",\"\r;\t") == std::string::npos
               ? cell
               : '"' + replaceAll(cell, "\"", "\"\"") + '"';
}

std::string html(std::string_view text) {
    std::string escaped(text);
    for (const auto& [symbol, entity] : {std::pair("&", "&amp;"),
                                         {"<", "&lt;"},
                                         {">", "&gt;"},
                                         {"\"", "&quot;"},
                                         {"'", "&#39;"}}) {
        escaped = replaceAll(escaped, symbol, entity);
    }
    return escaped;
}

/// Rounded down, so that a near miss never reads as the pass mark.
std::string percent(double share) {
    return fmt::format("{:.1f}%", std::floor(share * 1000 + 1e-9) / 10);
}

std::string rowOf(const Grade& grade, int index, const Names& viewNames) {
    std::string views;
    for (std::size_t view = 0; view < grade.views.size(); ++view) {
        std::string pictures;
        for (const auto& [file, what] :
             {std::pair(gradePictureName(index, view, false), "submission"),
              {gradePictureName(-1, view, false), "reference"},
              {gradePictureName(index, view, true), "difference"}}) {
            pictures += fmt::format(
                R"(<a href="{0}"><img src="{0}" alt="{1}" title="{1}" loading="lazy"></a>)", file,
                what);
        }
        views += fmt::format("<figure>{}<figcaption>{} <b>{}</b></figcaption></figure>", pictures,
                             html(viewNames[view]), percent(grade.views[view]));
    }
    return fmt::format(
        R"(<tr data-name="{0}" data-status="{1}" data-match="{2}"><th>{0}<small>{3}</small><small>{4}</small></th>)"
        R"(<td><span class="{1}">{1}</span></td><td class="score">{5}</td><td>{6}{7}</td></tr>)"
        "\n",
        html(grade.submission), grade.status, grade.views.empty() ? -1 : grade.match,
        html(grade.shader), html(grade.dialect),
        grade.views.empty() ? "&ndash;" : percent(grade.match), views,
        grade.messages.empty() ? "" : "<pre>" + html(grade.messages) + "</pre>");
}

} // namespace

std::string gradesAsCsv(const std::vector<Grade>& grades) {
    std::string csv = "submission,status,match,shader,dialect,messages\n";
    for (const Grade& grade : grades) {
        csv += fmt::format("{},{},{:.6f},{},{},{}\n", csvCell(grade.submission), grade.status,
                           grade.match, csvCell(grade.shader), csvCell(grade.dialect),
                           csvCell(grade.messages));
    }
    return csv;
}

std::string gradesAsHtml(const std::vector<Grade>& grades, const Names& viewNames,
                         const GradeSpec& spec, std::string_view page) {
    std::string summary;
    for (const char* status : {"pass", "fail", "error", "timeout"}) {
        summary += fmt::format(R"(<span class="{0}">{1} {0}</span> )", status,
                               std::ranges::count(grades, status, &Grade::status));
    }
    summary += fmt::format(
        "<p>Against <b>{}</b>. A pass needs {} of the covered pixels within {}/255 in every view. "
        "Each view shows the submission, the reference and their difference.</p>",
        html(shaderTitle(spec.reference)), percent(spec.minMatch), spec.tolerance);
    std::string rows;
    for (std::size_t i = 0; i < grades.size(); ++i) {
        rows += rowOf(grades[i], static_cast<int>(i), viewNames);
    }
    return replaceAll(replaceAll(page, "<!-- summary -->", summary), "<!-- rows -->", rows);
}

} // namespace shaderlab
