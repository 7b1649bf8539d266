// program.h: a linked pair of shaders, compiled when it is first wanted.
#pragma once

#include <string>

#include <GLES3/gl3.h>

#include "engine/core/result.h"

namespace yard::gl {

class Program {
public:
    /// Both stages get the defines, and then common.glsl and lighting.glsl.
    Program(const char* vertex_source, const char* fragment_source, std::string defines)
        : vertex_source_(vertex_source), fragment_source_(fragment_source), defines_(std::move(defines)) {}
    ~Program() { glDeleteProgram(name_); }
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    /// Start several before waiting for any, and the browser works on them all at once.
    void start_compiling();
    /// Waits for the link.
    [[nodiscard]] Result<void> check() const;

    void use();
    /// Each program may have a `vec4 parameters` and an `int first_slot`. It must be in use.
    void set_parameters(float x, float y = 0, float z = 0, float w = 0) const { glUniform4f(parameters_, x, y, z, w); }
    void set_first_slot(int slot) const { glUniform1i(first_slot_, slot); }
    /// For samplers and blocks that only this program has.
    [[nodiscard]] GLuint name() const { return name_; }

private:
    const char* vertex_source_;
    const char* fragment_source_;
    std::string defines_;
    GLuint name_ = 0;
    bool is_bound_ = false;
    GLint parameters_ = -1;
    GLint first_slot_ = -1;
};

}  // namespace yard::gl
