#include "core/limits.h"
#include "core/parallel.h"
#include "geometry/obj_chunk.h"

#include <utility>

namespace shaderlab {
namespace {

constexpr std::size_t chunkBytes = 256 << 10;

/// Hands out a file in pieces that end where a line does.
class ChunkReader {
public:
    explicit ChunkReader(const fs::path& path) : stream_(openFile(path, limits::meshBytes)) {}

    bool done() const { return !stream_; }
    std::size_t bytesRead() const { return bytesRead_; }

    std::string next() {
        std::string text = std::move(rest_);
        rest_.clear();
        while (stream_) {
            const std::size_t old = text.size();
            text.resize(old + chunkBytes);
            stream_.read(text.data() + old, chunkBytes);
            text.resize(old + stream_.gcount());
            bytesRead_ += stream_.gcount();
            const std::string_view fresh = std::string_view(text).substr(old);
            if (fresh.find('\0') != std::string_view::npos) {
                break; // Not text: no use in looking for a line's end.
            }
            if (const std::size_t end = lastLineEnd(fresh); stream_ && end != 0) {
                rest_ = fresh.substr(end);
                text.resize(old + end);
                break;
            }
        }
        return text;
    }

private:
    /// Where the last line that continues no other begins, or 0.
    static std::size_t lastLineEnd(std::string_view text) {
        for (std::size_t at = text.size(); at-- > 1;) {
            if (text[at - 1] == '\n' || (text[at - 1] == '\r' && text[at] != '\n')) {
                const std::size_t last = text.find_last_not_of(" \t\r\n", at - 1);
                if (last == std::string_view::npos) {
                    return 0;
                }
                if (text[last] != '\\') {
                    return at;
                }
                at = last + 1;
            }
        }
        return 0;
    }

    std::ifstream stream_;
    std::string rest_;
    std::size_t bytesRead_ = 0;
};

template <typename Item>
void append(std::vector<Item>& to, const std::vector<Item>& more) {
    to.insert(to.end(), more.begin(), more.end());
}

/// Sets entry `index` of a list that stays empty for as long as all entries would be `usual`.
template <typename Item>
void appendSparse(std::vector<Item>& list, std::size_t index, Item value, Item usual) {
    if (value != usual || !list.empty()) {
        list.resize(index, usual);
        list.push_back(value);
    }
}

class ObjAssembler {
public:
    void add(const ObjChunk& chunk) {
        const glm::i64vec3 before(exact_.size(), mesh_.normals.size(), mesh_.texcoords.size());
        if (!chunk.colors.empty()) {
            mesh_.colors.resize(exact_.size(), glm::vec3(1));
            append(mesh_.colors, chunk.colors);
        }
        append(exact_, chunk.positions);
        append(mesh_.normals, chunk.normals);
        append(mesh_.texcoords, chunk.texcoords);
        append(libraries_, chunk.libraries);

        auto change = chunk.changes.begin();
        const ObjChunk::Corner* corner = chunk.corners.data();
        for (std::size_t f = 0; f <= chunk.faces.size(); ++f) {
            for (; change != chunk.changes.end() && change->face == f; ++change) {
                apply(*change);
            }
            if (f < chunk.faces.size()) {
                addFace({corner, static_cast<std::size_t>(chunk.faces[f].cornerCount)},
                        chunk.faces[f].definedBefore, before);
                corner += chunk.faces[f].cornerCount;
            }
        }
        checkTriangleCount(static_cast<double>(mesh_.triangleCount()));
    }

    SourceMesh finish(const fs::path& path) {
        checkIndices(mesh_.corners, exact_.size(), "vertex");
        checkIndices(mesh_.cornerNormals, mesh_.normals.size(), "normal");
        checkIndices(mesh_.cornerTexcoords, mesh_.texcoords.size(), "texture coordinate");
        forEachIndex(polygons_.size(), 4096, [&](std::size_t i) { splitPolygon(polygons_[i]); });
        mesh_.setPositions(exact_);
        finishColors();
        // Blender writes "s off" for any mesh without smoothing, where it says nothing of creases.
        if (std::ranges::none_of(mesh_.smoothingGroups, [](int group) { return group > 0; })) {
            mesh_.smoothingGroups = {};
        }
        readObjMaterials(mesh_, path, libraries_);
        return std::move(mesh_);
    }

private:
    struct Polygon {
        Index firstCorner;
        Index cornerCount;
    };

    void apply(const ObjChunk::Change& change) {
        if (change.isMaterial) {
            materialName_ = change.name;
            material_ = -1;
        } else {
            const bool off = change.name == "off" || change.name == "0";
            group_ = off ? 0 : groups_.emplace(change.name, groups_.size() + 1).first->second;
        }
    }

    static Index resolve(int written, std::int64_t defined) {
        if (written < 0 && defined + written < 0) {
            throw Error(
                fmt::format("the relative index {} reaches before the start of the file", written));
        }
        return static_cast<Index>(written < 0 ? defined + written : written - 1); // 0 is noIndex.
    }

    /// As a fan for now: a face may name vertices that come later in the file.
    void addFace(std::span<const ObjChunk::Corner> corners, ObjChunk::Corner inChunk,
                 const glm::i64vec3& before) {
        if (material_ < 0) {
            const auto [entry, isNew] = materials_.emplace(materialName_, materials_.size());
            material_ = entry->second;
            if (isNew) {
                mesh_.materials.push_back({materialName_});
            }
        }
        if (corners.size() > 3) {
            polygons_.push_back(
                {static_cast<Index>(mesh_.corners.size()), static_cast<Index>(corners.size())});
        }
        for (std::size_t i = 2; i < corners.size(); ++i) {
            appendSparse(mesh_.triangleMaterials, mesh_.triangleCount(), material_, 0);
            appendSparse(mesh_.smoothingGroups, mesh_.triangleCount(), group_, -1);
            for (const ObjChunk::Corner& corner : {corners[0], corners[i - 1], corners[i]}) {
                if (corner.position == 0) {
                    throw Error("a face uses vertex index 0, but OBJ counts from 1");
                }
                const std::size_t at = mesh_.corners.size();
                appendSparse(mesh_.cornerNormals, at,
                             resolve(corner.normal, before.y + inChunk.normal), noIndex);
                appendSparse(mesh_.cornerTexcoords, at,
                             resolve(corner.texcoord, before.z + inChunk.texcoord), noIndex);
                mesh_.corners.push_back(resolve(corner.position, before.x + inChunk.position));
            }
        }
    }

    /// A missing vertex is an error. Other attributes can be made up, with a warning.
    void checkIndices(std::vector<Index>& indices, std::size_t count, const char* kind) {
        bool warned = false;
        for (Index& index : indices) {
            if (index != noIndex && index >= count) {
                const std::string cause = fmt::format(
                    "a face uses {} index {}, but the file has only {}", kind, index + 1, count);
                if (&indices == &mesh_.corners) {
                    throw Error(cause);
                }
                if (!std::exchange(warned, true)) {
                    mesh_.warnings.push_back({Severity::Warning, {}, cause});
                }
                index = noIndex;
            }
        }
    }

    void splitPolygon(const Polygon& polygon) {
        thread_local std::vector<glm::dvec3> points;
        thread_local std::vector<Index> triangles;
        thread_local std::vector<Index> reordered;
        const auto slotInFan = [&](Index i) {
            return polygon.firstCorner + (i < 2 ? i : 3 * i - 4);
        };
        points.clear();
        triangles.clear();
        for (Index i = 0; i < polygon.cornerCount; ++i) {
            points.push_back(exact_[mesh_.corners[slotInFan(i)]]);
        }
        triangulate(points, triangles);
        for (auto* list : {&mesh_.corners, &mesh_.cornerNormals, &mesh_.cornerTexcoords}) {
            if (!list->empty()) {
                reordered.clear();
                for (const Index i : triangles) {
                    reordered.push_back((*list)[slotInFan(i)]);
                }
                std::ranges::copy(reordered, list->begin() + polygon.firstCorner);
            }
        }
    }

    void finishColors() {
        if (std::ranges::any_of(mesh_.colors, [](const glm::vec3& c) {
                return std::max({c.r, c.g, c.b}) > 2;
            })) {
            for (glm::vec3& color : mesh_.colors) { // Scanners write bytes.
                color /= 255.0F;
            }
        }
        mesh_.colors.resize(mesh_.colors.empty() ? 0 : exact_.size(), glm::vec3(1));
    }

    SourceMesh mesh_;
    std::vector<glm::dvec3> exact_;
    std::vector<Polygon> polygons_;
    Names libraries_;
    std::map<std::string, int> materials_;
    std::map<std::string, int> groups_;
    std::string materialName_;
    int material_ = -1;
    int group_ = -1;
};

} // namespace

SourceMesh readObj(const fs::path& path, Progress& progress) {
    struct Piece {
        std::string text;
        ObjChunk chunk;
        int lines = 0;
        std::optional<Diagnostic> error;
    };
    const auto fileBytes = static_cast<double>(fs::file_size(path));
    ChunkReader reader(path);
    ObjAssembler assembler;
    int linesBefore = 0;
    while (!reader.done()) {
        std::vector<Piece> batch;
        while (!reader.done() && batch.size() < 8 * static_cast<std::size_t>(coreCount())) {
            batch.push_back({reader.next()});
        }
        forEachIndex(batch.size(), 1, [&](std::size_t i) {
            Piece& piece = batch[i];
            try {
                const std::string text = cleanText(std::exchange(piece.text, {}));
                piece.lines = static_cast<int>(std::ranges::count(text, '\n'));
                piece.chunk = parseObjChunk(text);
            } catch (const Error& error) {
                piece.error = error.diagnostic();
            }
        });
        for (const Piece& piece : batch) {
            if (piece.error) {
                const int line = piece.error->place.line;
                throw Error({path.string(), line > 0 ? linesBefore + line : 0}, piece.error->cause);
            }
            assembler.add(piece.chunk);
            linesBefore += piece.lines;
        }
        progress.report(0.8 * static_cast<double>(reader.bytesRead()) / (fileBytes + 1));
    }
    SourceMesh mesh = assembler.finish(path);
    for (Diagnostic& warning : mesh.warnings) {
        warning.place.file = warning.place.file.empty() ? path.string() : warning.place.file;
    }
    return mesh;
}

} // namespace shaderlab
