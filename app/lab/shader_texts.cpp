#include "lab/shader_texts.h"

#include "core/limits.h"

#include <utility>

namespace shaderlab {
namespace {

/// Nothing for a file that is missing or no text.
std::optional<std::string> readInto(ShaderTexts::Text& text, const fs::path& path) {
    try {
        const std::string bytes = readBytes(path, limits::shaderBytes);
        text.usesCrLf = contains(bytes, "\r\n");
        text.hasByteOrderMark = bytes.starts_with("\xEF\xBB\xBF");
        return cleanText(bytes);
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace

std::vector<fs::path> filesOf(const Effect& effect, const fs::path& library) {
    std::vector<fs::path> files;
    const auto add = [&](const fs::path& file) {
        if (!file.empty() && std::ranges::find(files, file) == files.end()) {
            files.push_back(file);
        }
    };
    std::ranges::for_each(std::array{effect.stageFiles.fragment, effect.stageFiles.vertex,
                                     effect.stageFiles.geometry},
                          add);
    for (const EffectPass& pass : effect.passes) {
        for (const StageCode& stage : pass.stages) {
            if (const Source& source = stage.parsed->source; !source.isGenerated) {
                std::ranges::for_each(source.files, add);
            }
        }
    }
    for (const fs::path& file : effect.passes.empty() ? effect.files : std::set<fs::path>()) {
        add(hasShaderExtension(file.string()) && isFile(file) ? file : fs::path());
    }
    std::stable_partition(files.begin(), files.end(),
                          [&](const fs::path& file) { return file.parent_path() != library; });
    return files;
}

ShaderTexts::Text& ShaderTexts::open(const fs::path& path) {
    const auto [entry, isNew] = texts_.try_emplace(path);
    Text& text = entry->second;
    if (isNew) {
        text.onDisk = readInto(text, path).value_or("");
        text.buffer = TextBuffer(text.onDisk);
        text.publishedRevision = text.buffer.revision();
    }
    return text;
}

std::map<fs::path, std::string> ShaderTexts::unsaved() const {
    std::map<fs::path, std::string> found;
    for (const auto& [path, text] : texts_) {
        if (text.isUnsaved()) {
            found[path] = text.buffer.text();
        }
    }
    return found;
}

bool ShaderTexts::hasUnpublishedEdits() const {
    return std::ranges::any_of(texts_, [](const auto& entry) {
        return entry.second.publishedRevision != entry.second.buffer.revision();
    });
}

void ShaderTexts::publishEdits() {
    workshop_.shaders.files().unsaved = unsaved();
    for (auto& [path, text] : texts_) {
        if (std::exchange(text.publishedRevision, text.buffer.revision()) !=
            text.buffer.revision()) {
            workshop_.shaders.invalidate(path);
        }
    }
}

void ShaderTexts::save(const fs::path& path) {
    noticeChangeOnDisk(path);
    Text& text = open(path);
    if (text.conflict) {
        throw Error({path.string()},
                    "it has changed on disk; choose in the editor which version to keep");
    }
    const std::string& plain = text.buffer.text();
    writeFile(path, (text.hasByteOrderMark ? "\xEF\xBB\xBF" : "") +
                        (text.usesCrLf ? replaceAll(plain, "\n", "\r\n") : plain));
    text.onDisk = plain;
    publishEdits();
}

void ShaderTexts::noticeChangeOnDisk(const fs::path& path) {
    const auto found = texts_.find(path);
    if (found == texts_.end()) {
        return;
    }
    Text& text = found->second;
    const auto now = readInto(text, path);
    text.conflict = now && *now != text.onDisk && *now != text.buffer.text() && text.isUnsaved()
                        ? now
                        : std::nullopt;
    if (now && !text.conflict && *now != text.onDisk) {
        if (*now != text.buffer.text()) {
            text.buffer.replaceAll(*now);
        }
        text.onDisk = *now;
        publishEdits();
    }
}

fs::path ShaderTexts::resolveConflict(const fs::path& path, bool keepMine) {
    Text& text = open(path);
    const std::string theirs = text.conflict.value_or(text.onDisk);
    const fs::path folder = workshop_.configPath / "set-aside";
    makeFolder(folder);
    fs::path aside = writeNumberedFile(folder, path.stem().string(), path.extension().string(),
                                       keepMine ? theirs : text.buffer.text());
    if (!keepMine) {
        text.buffer.replaceAll(theirs);
    }
    text.onDisk = theirs;
    text.conflict.reset();
    publishEdits();
    return aside;
}

std::map<fs::path, fs::path> ShaderTexts::copyToUserFolder(const Effect& effect,
                                                           const std::string& name) {
    if (name.empty() || name.find_first_of("/\\:,.") != std::string::npos || isHelper(name)) {
        throw Error(
            "a shader's name must not be empty, start with h_, or have any of / \\ : , . in it");
    }
    std::string free = name;
    for (int number = 2; fs::exists(userFolder() / free); ++number) {
        free = fmt::format("{}-{}", name, number);
    }
    makeFolder(userFolder() / free);
    std::map<fs::path, fs::path> copies;
    for (const fs::path& file : filesOf(effect, workshop_.shaders.files().library)) {
        if (file.parent_path() != workshop_.shaders.files().library) {
            const bool isOwnStage = file == effect.stageFiles.fragment ||
                                    file == effect.stageFiles.vertex ||
                                    file == effect.stageFiles.geometry;
            copies[file] =
                userFolder() / free /
                (isOwnStage ? fs::path(free + file.extension().string()) : file.filename());
            writeFile(copies[file], readBytes(file, limits::shaderBytes));
        }
    }
    workshop_.shaders.addFolder(userFolder() / free);
    return copies;
}

} // namespace shaderlab
