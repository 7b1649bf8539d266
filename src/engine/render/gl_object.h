// gl_object.h: owns one WebGL object and deletes it.
#pragma once

#include <utility>

#include <GLES3/gl3.h>

namespace yard::gl {

template <auto Generate, auto Delete>
class Object {
public:
    Object() { Generate(1, &name_); }
    ~Object() { Delete(1, &name_); }
    Object(const Object&) = delete;
    Object& operator=(const Object&) = delete;

    [[nodiscard]] GLuint name() const { return name_; }

private:
    GLuint name_ = 0;
};

using Buffer = Object<glGenBuffers, glDeleteBuffers>;
using Framebuffer = Object<glGenFramebuffers, glDeleteFramebuffers>;
using Renderbuffer = Object<glGenRenderbuffers, glDeleteRenderbuffers>;
using Texture = Object<glGenTextures, glDeleteTextures>;
using VertexArray = Object<glGenVertexArrays, glDeleteVertexArrays>;

}  // namespace yard::gl
