#pragma once

#include <opengl_api.h>

#include <utility>

namespace shaderlab::gl {

enum class Kind { Buffer, VertexArray, Texture, Framebuffer, Renderbuffer, Query, Program };

GLuint create(Kind kind);
void destroy(Kind kind, GLuint id);
/// How many objects the lab holds, so that a leak shows.
int liveObjects();

/// Owns one OpenGL object.
template <Kind OfKind>
class Handle {
public:
    Handle() : id_(create(OfKind)) {}
    Handle(Handle&& other) noexcept : id_(std::exchange(other.id_, 0)) {}
    Handle& operator=(Handle&& other) noexcept {
        std::swap(id_, other.id_);
        return *this;
    }
    ~Handle() { destroy(OfKind, id_); }

    GLuint id() const { return id_; }

private:
    GLuint id_;
};

using Buffer = Handle<Kind::Buffer>;
using VertexArray = Handle<Kind::VertexArray>;
using Texture = Handle<Kind::Texture>;
using Framebuffer = Handle<Kind::Framebuffer>;
using Renderbuffer = Handle<Kind::Renderbuffer>;
using Query = Handle<Kind::Query>;
using Program = Handle<Kind::Program>;

} // namespace shaderlab::gl
