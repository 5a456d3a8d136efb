#pragma once

#include "lab/text_buffer.h"
#include "lab/workshop.h"

namespace shaderlab {

/// The shader files that are open in the editor, and how they stand to what is on disk.
class ShaderTexts {
public:
    struct Text {
        TextBuffer buffer;
        std::string onDisk; // As last read or written.
        bool usesCrLf = false;
        bool hasByteOrderMark = false;
        /// What another program wrote while there were unsaved edits here.
        std::optional<std::string> conflict;
        int publishedRevision = 0;

        bool isUnsaved() const { return buffer.text() != onDisk; }
    };

    explicit ShaderTexts(Workshop& workshop) : workshop_(workshop) {}

    /// Reads the file the first time. One that cannot be read is empty.
    Text& open(const fs::path& path);
    const std::map<fs::path, Text>& all() const { return texts_; }
    std::map<fs::path, std::string> unsaved() const;
    /// Whether some edit has not yet reached the compiler.
    bool hasUnpublishedEdits() const;
    void publishEdits();

    /// With the line ends that the file had. A change on disk that nobody has seen stops it.
    void save(const fs::path& path);
    void noticeChangeOnDisk(const fs::path& path);
    /// The version that is not taken is set aside in a file, whose path is returned.
    fs::path resolveConflict(const fs::path& path, bool keepMine);

    /// The lab's own files are never written to.
    bool isBuiltIn(const fs::path& path) const {
        return isInside(path, workshop_.shaders.folder());
    }
    /// Copies a shader's own files, without the library's, to the user's folder under a new name.
    /// Returns where each went.
    std::map<fs::path, fs::path> copyToUserFolder(const Effect& effect, const std::string& name);
    /// Where those copies go, each in a folder of its own.
    fs::path userFolder() const { return workshop_.configPath / "shaders"; }

private:
    Workshop& workshop_;
    std::map<fs::path, Text> texts_;
};

/// Each once, the fragment stage first and the library's last.
std::vector<fs::path> filesOf(const Effect& effect, const fs::path& library);

} // namespace shaderlab
