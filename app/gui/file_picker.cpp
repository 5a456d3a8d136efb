#include "core/image_file.h"
#include "gui/dialogs.h"
#include "gui/widgets.h"

namespace shaderlab {
namespace {

class FilePicker {
public:
    FilePicker(Ui& ui, const PickRequest& request, std::function<void(const fs::path&)> then)
        : ui_(ui), request_(request), then_(std::move(then)),
          name_(request.suggestion.filename().string()) {
        const Names& recent = ui.lab.preferences.recentFiles;
        const fs::path usual = request.mode == PickMode::Save || recent.empty()
                                   ? fs::current_path()
                                   : fs::path(recent.front()).parent_path();
        enter(request.suggestion.has_parent_path() ? request.suggestion.parent_path()
              : isFolder(usual)                    ? usual
                                                   : fs::current_path());
    }

    bool operator()() {
        drawPathBar();
        const bool doubleClicked = drawEntries();
        if (std::exchange(wantsFocus_, false)) {
            ImGui::SetKeyboardFocusHere();
        }
        ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
        inputText("##name", "A name, or a whole path", name_, ImGuiInputTextFlags_AutoSelectAll);
        report::mark("field", "file");
        if (!problem_.empty()) {
            wrappedText(problem_, color::error);
        }
        const int pressed = dialogButtons(ui_, {request_.mode == PickMode::Save     ? "Save"
                                                : request_.mode == PickMode::Folder ? "Choose"
                                                                                    : "Open",
                                                "Cancel"});
        return pressed == 1 || ((pressed == 0 || doubleClicked) && accept());
    }

private:
    bool offers(const fs::path& file) const {
        switch (request_.mode) {
        case PickMode::Mesh: return isMeshFile(file);
        case PickMode::Image: return isImageFile(file);
        case PickMode::Shader: return hasShaderExtension(file.string());
        case PickMode::Save: return extensionOf(file) == extensionOf(request_.suggestion);
        default: return request_.mode == PickMode::Any && isOpenable(file);
        }
    }

    void enter(const fs::path& folder) {
        folder_ = absolutePath(folder);
        entries_.clear();
        for (const fs::path& entry : listFolder(folder_)) {
            if (const bool isSubfolder = isFolder(entry); isSubfolder || offers(entry)) {
                entries_.emplace_back(!isSubfolder, entry.filename().string());
            }
        }
        std::ranges::sort(entries_, {}, [](const auto& entry) {
            return std::pair(entry.first, lowerCase(entry.second));
        });
        problem_.clear();
        wantsFocus_ = true;
    }

    void drawPathBar() {
        for (const auto& [glyph, help, folder] :
             {std::tuple(icon::up, "Up", folder_.parent_path()),
              {icon::home, "Home", homeFolder()},
              {icon::folder, "Working folder", fs::current_path()}}) {
            if (toolButton(ui_, glyph, help)) {
                enter(folder);
            }
            ImGui::SameLine(0, 0);
        }
        ImGui::SameLine(0, px(8));
        ImGui::AlignTextToFramePadding();
        plainText(fitted(folder_.string(), ImGui::GetContentRegionAvail().x), color::muted);
    }

    bool drawEntries() {
        ImGui::PushStyleColor(ImGuiCol_ChildBg, color::well);
        ImGui::BeginChild("entries", {0, std::min(px(300), ImGui::GetIO().DisplaySize.y / 2)});
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, 0));
        bool doubleClicked = false;
        fs::path entered;
        ImGuiListClipper clipper;
        for (clipper.Begin(static_cast<int>(entries_.size())); clipper.Step();) {
            for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
                const auto& [isFileEntry, name] = entries_[i];
                if (listItem(withIcon(isFileEntry ? icon::file : icon::folder, name),
                             isFileEntry && name == name_)) {
                    if (isFileEntry) {
                        name_ = name;
                    } else {
                        entered = folder_ / name;
                    }
                }
                doubleClicked |= isFileEntry && name == name_ && ImGui::IsItemHovered() &&
                                 ImGui::IsMouseDoubleClicked(0);
            }
        }
        ImGui::PopStyleVar();
        ImGui::EndChild();
        ImGui::PopStyleColor();
        if (!entered.empty()) {
            enter(entered);
        }
        return doubleClicked;
    }

    bool accept() {
        fs::path path = absolutePath(name_.starts_with("~/") ? homeFolder() / name_.substr(2)
                                                             : folder_ / name_);
        if (isFolder(path) && request_.mode != PickMode::Folder) {
            name_.clear();
            enter(path);
            return false;
        }
        if (request_.mode == PickMode::Save) {
            path += path.has_extension() ? fs::path() : request_.suggestion.extension();
            if (isFile(path)) {
                ask(ui_, "Replace this file?", path.string() + " exists already.",
                    {{"Cancel"}, {"Replace", [then = then_, path] { then(path); }}});
                return true;
            }
        } else if (request_.mode == PickMode::Folder ? !isFolder(path) : !isFile(path)) {
            problem_ = path.string() + " does not exist.";
            wantsFocus_ = true;
            return false;
        }
        ui_.lab.attempt([&] { then_(path); });
        return true;
    }

    Ui& ui_;
    PickRequest request_;
    std::function<void(const fs::path&)> then_;
    std::string name_;
    fs::path folder_;
    std::vector<std::pair<bool, std::string>> entries_; // Whether it is a file, and its name.
    std::string problem_;
    bool wantsFocus_ = true;
};

} // namespace

void pickFile(Ui& ui, const PickRequest& request, std::function<void(const fs::path&)> then) {
    ui.showDialog({request.title, 620, FilePicker(ui, request, std::move(then))});
}

} // namespace shaderlab
