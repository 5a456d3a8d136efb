#include "gui/interface.h"

#include "gui/keys.h"

#include <utility>

namespace shaderlab {
namespace {

using Kind = InputEvent::Kind;

/// On X11, a modifier's own event tells how things stood before it.
int modifiersAfter(const InputEvent& event) {
    const int key = event.kind == Kind::Key ? event.code : 0;
    const int own = key == GLFW_KEY_LEFT_SHIFT || key == GLFW_KEY_RIGHT_SHIFT ? GLFW_MOD_SHIFT
                    : key == GLFW_KEY_LEFT_CONTROL || key == GLFW_KEY_RIGHT_CONTROL
                        ? GLFW_MOD_CONTROL
                    : key == GLFW_KEY_LEFT_SUPER || key == GLFW_KEY_RIGHT_SUPER ? GLFW_MOD_SUPER
                    : key == GLFW_KEY_LEFT_ALT || key == GLFW_KEY_RIGHT_ALT     ? GLFW_MOD_ALT
                                                                                : 0;
    return event.down ? event.modifiers | own : event.modifiers & ~own;
}

} // namespace

Interface::Interface(Window& window, fs::path fontFolder)
    : window_(window), fontFolder_(std::move(fontFolder)) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr; // It would land in the working folder.
    io.ConfigInputTextCursorBlink = false;
    io.ConfigDragClickToInputText = true;
    ImGui_ImplGlfw_InitForOpenGL(window.handle(), false);
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

Interface::~Interface() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
}

std::vector<InputEvent> Interface::takeEvents() {
    std::vector<InputEvent> others;
    bool hasMoved = false;
    for (auto& events = window_.events();
         !events.empty() && !(hasMoved && events.front().kind != Kind::Move);) {
        const InputEvent event = std::move(events.front());
        events.pop_front();
        if (event.kind == Kind::Move) {
            pointer_ = event.position * glm::vec2(window_.framebufferSize()) /
                       glm::vec2(glm::max(window_.size(), 1));
            hasMoved = true;
        } else if (event.kind == Kind::Scroll) {
            ImGui_ImplGlfw_ScrollCallback(window_.handle(), event.position.x, event.position.y);
        } else if (event.kind == Kind::Character) {
            ImGui_ImplGlfw_CharCallback(window_.handle(), event.code);
        } else if (event.kind == Kind::Key && event.code >= 0 && !event.repeat) {
            ImGui_ImplGlfw_KeyCallback(window_.handle(), event.code, 0,
                                       event.down ? GLFW_PRESS : GLFW_RELEASE, event.modifiers);
        } else if (event.kind == Kind::Button && event.code < 3) {
            buttons_[event.code] = event.down;
        }
        if (event.kind != Kind::Move && event.kind != Kind::Scroll && event.kind != Kind::Button) {
            others.push_back(event);
        }
        if (event.kind == Kind::Key || event.kind == Kind::Button) {
            modifiers_ = modifiersAfter(event);
        }
        if (event.kind == Kind::Key || event.kind == Kind::Button ||
            event.kind == Kind::Character) {
            break;
        }
    }
    return others;
}

std::vector<InputEvent> Interface::beginFrame() {
    if (const float scale = window_.contentScale(); scale != scale_) {
        if (std::exchange(scale_, scale) != 0) { // The window has moved to another screen.
            ImGui_ImplOpenGL3_Shutdown();
            ImGui_ImplOpenGL3_Init("#version 330 core");
        }
        fonts_ = applyTheme(fontFolder_, scale);
    }
    std::vector<InputEvent> others = takeEvents();
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = toIm(window_.framebufferSize());
    io.DisplayFramebufferScale = {1, 1};
    io.DeltaTime = std::max(io.DeltaTime, 1e-6F);
    overridePointer(pointer_, buttons_.data(), hasCtrl(modifiers_), hasShift(modifiers_));
    ImGui::NewFrame();
    return others;
}

std::size_t Interface::endFrame() {
    skipFading();
    ImGui::Render();
    std::size_t fingerprint = 0;
    const ImDrawData& data = *ImGui::GetDrawData();
    for (int i = 0; i < data.CmdListsCount; ++i) {
        const auto& vertices = data.CmdLists[i]->VtxBuffer;
        const std::string_view bytes(reinterpret_cast<const char*>(vertices.Data),
                                     vertices.size_in_bytes());
        fingerprint = fingerprint * 31 + std::hash<std::string_view>()(bytes);
    }
    return fingerprint;
}

void Interface::draw() {
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

} // namespace shaderlab
