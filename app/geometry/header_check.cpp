#include "geometry/header_check.h"

#include "core/limits.h"
#include "geometry/source_mesh.h"

#include <sstream>

namespace shaderlab {
namespace {

constexpr std::size_t headerBytes = 64 << 10;

[[noreturn]] void failAsTruncated(double promised, const char* things) {
    throw Error(fmt::format(
        "the file is truncated or damaged: its header promises {:.0f} {}, more than it holds",
        promised, things));
}

double countIn(const std::string& word) {
    const auto count = parseNumber(word);
    if (!count || *count < 0) {
        throw Error("the header is damaged: " + quote(word) + " is not a count");
    }
    return *count;
}

double littleEndian(std::string_view bytes) {
    double value = 0;
    for (auto byte = bytes.rbegin(); byte != bytes.rend(); ++byte) {
        value = value * 256 + static_cast<unsigned char>(*byte);
    }
    return value;
}

/// Text formats have one element on each line, and the last of them is a whole face.
void checkLines(std::istream& file, double promised, bool endsWithFace) {
    double lines = 0;
    std::string last;
    for (std::string line; lines < promised && std::getline(file, line);) {
        if (const auto text = trim(line); !text.empty() && text[0] != '#') {
            ++lines;
            last.swap(line);
        }
    }
    const Names face = words(last);
    if (lines < promised || (endsWithFace && !face.empty() &&
                             parseNumber(face[0]) >= static_cast<double>(face.size()))) {
        failAsTruncated(promised, "vertices and faces");
    }
}

int plyTypeBytes(const std::string& type) {
    return contains(type, "char") || type.ends_with("8")     ? 1
           : contains(type, "short") || type.ends_with("16") ? 2
           : type == "double" || type.ends_with("64")        ? 8
                                                             : 4;
}

void checkPly(std::istream& file, std::string_view head, double size) {
    const std::size_t end = head.find('\n', head.find("end_header"));
    if (end == std::string_view::npos) {
        throw Error("the PLY header is truncated or damaged: it has no end_header");
    }
    double count = 0;
    double elements = 0;
    double leastBytes = 0;
    bool endsWithFace = false;
    for (const std::string& line : split(head.substr(0, end), '\n')) {
        const Names parts = words(line);
        if (parts.size() == 3 && parts[0] == "element") {
            elements += count = countIn(parts[2]);
            checkTriangleCount(parts[1] == "face" ? count : 0);
            endsWithFace = false;
        } else if (parts.size() == 3 && parts[0] == "property") {
            leastBytes += count * plyTypeBytes(parts[1]);
        } else if (parts.size() == 5 && parts[0] == "property") {
            const bool listsCorners = parts[4].starts_with("vertex_ind");
            leastBytes +=
                count * (plyTypeBytes(parts[2]) + (listsCorners ? 3 * plyTypeBytes(parts[3]) : 0));
            endsWithFace |= listsCorners && count > 0;
        }
    }
    if (contains(head.substr(0, end), "format ascii")) {
        checkLines(file.seekg(static_cast<std::streamoff>(end) + 1), elements, endsWithFace);
    } else if (std::max(leastBytes, elements) > size - static_cast<double>(end) - 1) {
        failAsTruncated(elements, "vertices and faces");
    }
}

void checkOff(std::istream& file) {
    Names counts;
    for (std::string line; counts.size() < 2 && std::getline(file, line);) {
        for (const std::string& word : words(line.substr(0, line.find('#')))) {
            const std::size_t keyword = word.find("OFF");
            if (const std::string rest =
                    word.substr(keyword == std::string::npos ? 0 : keyword + 3);
                !rest.empty()) {
                counts.push_back(rest);
            }
        }
    }
    if (counts.size() < 2) {
        throw Error("the OFF header is truncated: it has no counts");
    }
    checkTriangleCount(countIn(counts[1]));
    checkLines(file, countIn(counts[0]) + countIn(counts[1]), countIn(counts[1]) > 0);
}

void checkStl(std::istream& file, std::string_view head, double size) {
    if (head.find('\0') == std::string_view::npos && trim(head).starts_with("solid")) {
        std::ostringstream tail;
        tail << file.seekg(static_cast<std::streamoff>(std::max(size - 1024, 0.0))).rdbuf();
        if (!contains(tail.str(), "endsolid") && !trim(tail.str()).ends_with("endfacet")) {
            throw Error("the file is truncated: it ends in the middle of a facet");
        }
    } else if (head.size() >= 84) {
        const double triangles = littleEndian(head.substr(80, 4));
        checkTriangleCount(triangles);
        if (84 + 50 * triangles > size) {
            failAsTruncated(triangles, "triangles");
        }
    }
}

} // namespace

void checkMeshHeader(const fs::path& path) {
    std::ifstream file = openFile(path, limits::meshBytes);
    const auto size = static_cast<double>(fs::file_size(path));
    std::string head(headerBytes, '\0');
    head.resize(file.read(head.data(), headerBytes).gcount());
    file.clear();
    file.seekg(0);
    const std::string extension = extensionOf(path);
    if (head.empty()) {
        throw Error("the file is empty");
    }
    if (extension == ".ply") {
        checkPly(file, head, size);
    } else if (extension == ".off") {
        checkOff(file);
    } else if (extension == ".stl") {
        checkStl(file, head, size);
    } else if (extension == ".3ds" && head.size() >= 6 && littleEndian(head.substr(2, 4)) > size) {
        failAsTruncated(littleEndian(head.substr(2, 4)), "bytes");
    }
}

} // namespace shaderlab
