#include "lab/second_view.h"

#include "core/image_file.h"
#include "scene/scene_edit.h"

namespace shaderlab {

Image takePicture(Lab& lab, const Frame& frame, const PictureSpec& spec, bool traced) {
    Diagnostics ignored;
    if (traced || frame.camera.projection == Projection::Fisheye) {
        Progress unwatched;
        return trace(frame, lab.workshop.assets,
                     traceOptionsFor(frame, spec, lab.workshop.shaders, ignored), unwatched);
    }
    Image picture;
    lab.guarded(frame, [&] {
        picture = lab.studio.render(frame, lab.studio.lenientEffects(frame, ignored), spec);
    });
    return picture;
}

Scene SecondView::Look::applyTo(Scene scene) const {
    if (pinned) {
        scene.shaders = pinned->shaders;
        scene.settings = pinned->settings;
        std::map<std::string, std::string> ownShaders;
        forEachNode(pinned->nodes, [&](const Node& node) { ownShaders[node.name] = node.shader; });
        forEachNode(scene.nodes, [&](Node& node) { node.shader = ownShaders[node.name]; });
        for (const Material& material : pinned->materials) {
            if (Material* present = findMaterial(scene, material.name);
                present != nullptr && material.pattern == Pattern::None) {
                *present = material;
            }
        }
    }
    if (!shader.empty()) {
        useShaderEverywhere(scene, shader);
    }
    return scene;
}

void SecondView::show(Source source) {
    traceLayout_ = source_ == Source::Trace ? layout : traceLayout_;
    source_ = source;
    shown_.reset();
    trace_.reset();
    isDraft_ = false;
    first_ = second_ = {};
    comparison_.reset();
    note_.clear();
    layout = source != Source::Trace && source != Source::None && layout == Layout::Alone
                 ? Layout::Wipe
                 : layout;
}

void SecondView::close() {
    show(Source::None);
}

void SecondView::startTrace() {
    layout = source_ == Source::Trace ? layout : traceLayout_;
    show(Source::Trace);
    title_ = "Ray traced";
}

void SecondView::showLook() {
    show(Source::Look);
}

void SecondView::showReference(const fs::path& image) {
    const Image loaded = readImage(image);
    show(Source::Reference);
    second_ = converted(loaded, loaded.channels % 2 == 0 ? 4 : 3, ChannelType::Byte);
    title_ = image.filename().string();
}

bool SecondView::update(Lab& lab, const PictureSpec& viewport) {
    const bool isFisheye = lab.frame().camera.projection == Projection::Fisheye;
    if (isFisheye && source_ != Source::Trace) {
        startTrace();
    }
    layout = isFisheye ? Layout::Alone : layout;
    const Request wanted{lab.revision(),
                         viewport.size,
                         viewport.samples,
                         layout == Layout::Alone,
                         layout == Layout::Difference && source_ == Source::Look,
                         look};
    if (isFisheye) {
        return followFisheye(lab, wanted, viewport);
    }
    if (source_ == Source::None || shown_ == wanted) {
        const bool hasMore = trace_ && trace_->update();
        if (hasMore && trace_->isDone() && layout != Layout::Alone) {
            compare(lab, {.size = viewport.size, .samples = 1, .pointer = viewport.pointer});
        }
        return hasMore;
    }
    if (source_ == Source::Trace && shown_ && shown_->revision != lab.revision()) {
        close(); // Any change cancels it.
        return true;
    }
    shown_ = wanted;
    refresh(lab, viewport);
    return true;
}

/// The trace is the only picture, so a draft is always finished, however fast the scene changes.
/// The last whole picture stays until the next is whole.
bool SecondView::followFisheye(Lab& lab, const Request& wanted, const PictureSpec& viewport) {
    const bool hasMore = trace_ && trace_->update();
    const bool isNew = hasMore && (trace_->isDone() || second_.empty());
    if (hasMore && trace_->isDone()) {
        second_ = trace_->image();
        ++fisheyePictures_;
    }
    const bool hasChanged = shown_ != wanted;
    const bool wantsMore = hasChanged || (isDraft_ && viewport.samples > 1);
    if (wantsMore && !(isDraft_ && traceProgress())) {
        isDraft_ = hasChanged;
        shown_ = wanted;
        refresh(lab, {.size = viewport.size, .samples = isDraft_ ? 1 : viewport.samples});
    }
    return isNew;
}

void SecondView::refresh(Lab& lab, const PictureSpec& viewport) {
    PictureSpec spec = viewport;
    Diagnostics notes;
    comparison_.reset();
    if (source_ == Source::Trace) {
        // The two renderers anti-alias in different ways, so a fair comparison has none.
        spec.samples = layout == Layout::Alone ? viewport.samples : 1;
        TraceOptions options = traceOptionsFor(lab.frame(), spec, lab.workshop.shaders, notes);
        options.previewOnly = layout != Layout::Alone;
        trace_.reset();
        trace_ =
            std::make_unique<TraceJob>(lab.frame(), lab.workshop.assets, std::move(options), wake_);
    } else if (source_ == Source::Look) {
        const Scene other = look.applyTo(lab.scene());
        const Frame frame = evaluate(other, lab.playback, lab.workshop.assets);
        second_ = takePicture(lab, frame, spec);
        lab.studio.lenientEffects(frame, notes);
        std::erase_if(notes, [](const Diagnostic& d) { return d.severity != Severity::Error; });
        const Node* subject =
            lab.subject() != nullptr ? findNode(other.nodes, lab.subject()->name) : nullptr;
        title_ = shaderTitle(shaderOf(other, subject)) + (look.pinned ? ", pinned" : "");
        if (layout == Layout::Difference) {
            compare(lab, spec);
        }
    } else {
        spec.size = second_.size;
        spec.transparent = second_.channels == 4 && second_.at(0, 0).a == 0;
        compare(lab, spec);
    }
    note_ = notes.empty() ? "" : notes.front().cause;
}

void SecondView::compare(Lab& lab, const PictureSpec& spec) {
    Image preview = takePicture(lab, lab.frame(), spec);
    // Or a small object that is all wrong would score well.
    comparison_ = compareImages(preview, trace_ ? trace_->image() : second_, usualTolerance,
                                Compared::CoveredPixels, lab.frame().settings.background);
    first_ = source_ == Source::Reference ? std::move(preview) : Image();
}

const Image& SecondView::second() const {
    return layout == Layout::Difference && comparison_ ? comparison_->heatMap
           : trace_ && second_.empty()                 ? trace_->image()
                                                       : second_;
}

std::optional<float> SecondView::traceProgress() const {
    return trace_ && !trace_->isDone() ? std::optional(trace_->fraction()) : std::nullopt;
}

Image SecondView::composed(Lab& lab, const PictureSpec& viewport) const {
    if (second().empty() || traceProgress()) {
        return takePicture(lab, lab.frame(), viewport);
    }
    Image picture = converted(second(), 3, ChannelType::Byte);
    if (layout == Layout::Wipe) {
        const Image left = first_.empty()
                               ? takePicture(lab, lab.frame(), {picture.size, viewport.samples})
                               : converted(first_, 3, ChannelType::Byte);
        for (int y = 0; y < picture.size.y; ++y) {
            std::copy_n(left.row(y),
                        3 * static_cast<int>(wipe * static_cast<float>(picture.size.x)),
                        picture.row(y));
        }
    }
    return picture;
}

} // namespace shaderlab
