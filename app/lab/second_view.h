#pragma once

#include "lab/comparison.h"
#include "lab/lab.h"
#include "lab/tracing.h"

namespace shaderlab {

/// What the viewport shows beside the preview: the tracer's picture, another look, or an image.
class SecondView {
public:
    enum class Source { None, Trace, Look, Reference };
    enum class Layout : std::uint8_t { Alone, Wipe, Difference };

    /// Another shader for all objects, or the settings and materials of an earlier moment, or both.
    struct Look {
        std::string shader;
        std::optional<Scene> pinned;

        bool operator==(const Look&) const = default;
        Scene applyTo(Scene scene) const;
    };

    explicit SecondView(std::function<void()> wake) : wake_(std::move(wake)) {}

    Layout layout = Layout::Alone;
    float wipe = 0.5F; // From the left; the second picture is on the right.
    Look look;

    Source source() const { return source_; }
    void close();
    void startTrace();
    void showLook();
    void showReference(const fs::path& image);

    /// Call when the lab or the viewport may have changed. True if the pictures have.
    bool update(Lab& lab, const PictureSpec& viewport);
    /// The preview, where it differs from the viewport's own: at a reference image's size.
    const Image& first() const { return first_; }
    /// The second picture, or the heat map. Empty while there is none.
    const Image& second() const;
    /// What is shown, as one picture.
    Image composed(Lab& lab, const PictureSpec& viewport) const;

    const std::optional<Comparison>& comparison() const { return comparison_; }
    /// From 0 to 1 while a trace is under way.
    std::optional<float> traceProgress() const;
    int fisheyePictures() const { return fisheyePictures_; }
    const std::string& title() const { return title_; }
    /// What was traced instead of a shader, or is wrong with the other look.
    const std::string& note() const { return note_; }

private:
    /// All that the pictures depend on.
    struct Request {
        int revision;
        glm::ivec2 size;
        int samples;
        bool isAlone;
        bool isDifference;
        Look look;

        bool operator==(const Request&) const = default;
    };

    void show(Source source);
    bool followFisheye(Lab& lab, const Request& wanted, const PictureSpec& viewport);
    void refresh(Lab& lab, const PictureSpec& viewport);
    void compare(Lab& lab, const PictureSpec& spec);

    std::function<void()> wake_;
    Source source_ = Source::None;
    Layout traceLayout_ = Layout::Alone;
    std::optional<Request> shown_;
    std::unique_ptr<TraceJob> trace_;
    bool isDraft_ = false; // A fisheye's trace with one sample, while things move.
    int fisheyePictures_ = 0;
    Image first_;
    Image second_;
    std::optional<Comparison> comparison_;
    std::string title_;
    std::string note_;
};

/// As the viewport shows the present frame, at any size: traced for a fisheye, and otherwise drawn.
Image takePicture(Lab& lab, const Frame& frame, const PictureSpec& spec, bool traced = false);

} // namespace shaderlab
