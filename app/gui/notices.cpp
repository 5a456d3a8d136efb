#include "gui/notices.h"

#include "gui/widgets.h"

namespace shaderlab {
namespace {

constexpr std::size_t mostToasts = 3;

/// Returns its height.
float card(const char* id, glm::vec2 at, float pivotY, float width, ImU32 edge,
           const std::function<void()>& content) {
    ImGui::SetNextWindowPos(toIm(at), ImGuiCond_Always, {0.5F, pivotY});
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, px(240)});
    ImGui::PushStyleColor(ImGuiCol_WindowBg, color::rgb(0x15161A, 240));
    ImGui::PushStyleColor(ImGuiCol_Border, (edge & ~IM_COL32_A_MASK) | IM_COL32(0, 0, 0, 130));
    ImGui::Begin(id, nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_AlwaysAutoResize |
                     ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PopStyleColor(2);
    content();
    const float height = ImGui::GetWindowHeight();
    ImGui::End();
    return height;
}

void message(Severity severity, const std::string& text) {
    plainText(iconOf(severity), inkOf(severity));
    ImGui::SameLine(0, px(8));
    wrappedText(text.substr(0, 600), color::text);
}

bool wasClicked() {
    return ImGui::IsWindowHovered() && ImGui::IsMouseClicked(0);
}

} // namespace

std::string shortText(const Diagnostic& diagnostic) {
    const Place& place = diagnostic.place;
    return place.file.empty() ? diagnostic.cause
                              : fmt::format("{}{}: {}", fs::path(place.file).filename().string(),
                                            place.line > 0 ? fmt::format(":{}", place.line) : "",
                                            diagnostic.cause);
}

void Notices::draw(Ui& ui, const Rect& viewport) {
    Lab& lab = ui.lab;
    const float middle = std::floor((viewport.min.x + viewport.max.x) / 2);
    const float width = std::max(std::min(px(560), viewport.size().x - px(24)), px(120));
    float top = viewport.min.y + px(12);

    const auto error = std::ranges::find(lab.problems(), Severity::Error, &Diagnostic::severity);
    const std::string errorText = error != lab.problems().end() ? error->text() : "";
    report::state("shader error", errorText);
    if (std::exchange(lastError_, errorText) != errorText && !errorText.empty()) {
        fmt::print(stderr, "{}\n", errorText);
    }
    if (!errorText.empty()) {
        top +=
            px(6) + card("shader error", {middle, top}, 0, width, color::error, [&] {
                message(Severity::Error, shortText(*error));
                plainText("This is the last good picture. Click to go to the line.", color::muted);
                if (wasClicked()) {
                    ui.dock = Dock::Editor;
                    ui.editorJump = error->place;
                }
            });
    }
    const auto held = std::ranges::find_if(lab.frame().shaders, [&](const FrameShader& shader) {
        return lab.studio.held.contains(shader.name);
    });
    if (held != lab.frame().shaders.end()) {
        card("held shader", {middle, top}, 0, width, color::warning, [&] {
            message(Severity::Warning, shaderTitle(held->name) +
                                           " was running when the lab last hung or crashed, so "
                                           "it has not been run again.");
            if (button("Run it anyway")) {
                lab.releaseHeldShader(held->name);
            }
        });
    }

    float bottom = viewport.max.y - px(12);
    if (const SceneJob* job = lab.job()) {
        ui.wakeIn(0.1);
        bottom -=
            px(6) +
            card("loading", {middle, bottom}, 1, std::min(width, px(380)), color::accent, [&] {
                plainText(fitted(job->label, ImGui::GetContentRegionAvail().x));
                ImGui::PushStyleColor(ImGuiCol_FrameBg, color::control);
                ImGui::ProgressBar(job->progress.fraction(),
                                   {ImGui::GetContentRegionAvail().x - px(76), 0},
                                   fmt::format("{:.0f} s", job->secondsRunning()).c_str());
                ImGui::PopStyleColor();
                ImGui::SameLine();
                if (button("Cancel", false, px(70))) {
                    lab.cancelJob();
                }
            });
    }
    for (Diagnostic& notice : lab.takeNotices()) {
        if (notice.severity != Severity::Note) {
            fmt::print(stderr, "{}\n", notice.text());
        }
        report::state("notice", notice.text());
        std::erase_if(toasts_, [&](const Toast& toast) {
            return toast.notice == notice || toast.notice.severity == Severity::Note;
        });
        const double expiresAt = secondsNow() + (notice.severity == Severity::Note ? 4 : 12);
        toasts_.push_back({std::move(notice), expiresAt});
    }
    std::erase_if(toasts_, [](const Toast& toast) { return toast.expiresAt <= secondsNow(); });
    toasts_.erase(toasts_.begin(), toasts_.end() - static_cast<std::ptrdiff_t>(
                                                       std::min(toasts_.size(), mostToasts)));
    for (Toast& toast : toasts_) {
        const std::string text = shortText(toast.notice);
        const float fitting = std::min(width, ImGui::CalcTextSize(text.c_str()).x + px(56));
        bottom -= px(6) + card(fmt::format("toast {}", &toast - toasts_.data()).c_str(),
                               {middle, bottom}, 1, fitting, inkOf(toast.notice.severity), [&] {
                                   message(toast.notice.severity, text);
                                   toast.expiresAt = wasClicked() ? 0 : toast.expiresAt;
                               });
        ui.wakeIn(toast.expiresAt - secondsNow());
    }
}

} // namespace shaderlab
