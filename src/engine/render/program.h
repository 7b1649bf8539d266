// program.h: a linked pair of shaders.
#pragma once

#include <string>

#include <GLES3/gl3.h>

#include "engine/core/result.h"

namespace yard::gl {

class Program {
public:
    /// Starts compiling. Make every program before finishing any, so that the browser can work on all at once.
    Program(const char* vertex_source, const char* fragment_source, const char* defines = "");
    ~Program() { glDeleteProgram(name_); }
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    /// Waits for the link, and points each sampler at its unit.
    [[nodiscard]] Result<void> finish() const;

    void use() const { glUseProgram(name_); }
    [[nodiscard]] GLint uniform(const char* name) const { return glGetUniformLocation(name_, name); }

private:
    GLuint name_;
};

}  // namespace yard::gl
