#include "engine/render/program.h"

#include <array>
#include <utility>

#include "engine/render/textures.h"
#include "engine/render/uniforms.h"
#include "render/shaders.h"

namespace yard::gl {
namespace {

void add_shader(GLuint program, GLenum stage, const char* defines, const char* source) {
    const GLuint shader = glCreateShader(stage);
    const std::array parts{"#version 300 es\n", defines, shaders::common_glsl, shaders::lighting_glsl, source};
    glShaderSource(shader, parts.size(), parts.data(), nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);  // It lives on until its program goes.
}

}  // namespace

void Program::start_compiling() {
    if (name_ != 0) return;
    name_ = glCreateProgram();
    add_shader(name_, GL_VERTEX_SHADER, defines_.c_str(), vertex_source_);
    add_shader(name_, GL_FRAGMENT_SHADER, defines_.c_str(), fragment_source_);
    glLinkProgram(name_);
}

Result<void> Program::check() const {
    GLint linked = GL_FALSE;
    glGetProgramiv(name_, GL_LINK_STATUS, &linked);
    if (linked != GL_FALSE) return {};
    std::array<char, 300> log{};
    glGetProgramInfoLog(name_, log.size(), nullptr, log.data());
    return failure(std::string("The graphics driver refused a shader. ") + log.data());
}

void Program::use() {
    start_compiling();
    glUseProgram(name_);
    if (std::exchange(is_bound_, true)) return;
    for (GLint unit = 0; const char* sampler : sampler_names) glUniform1i(glGetUniformLocation(name_, sampler), unit++);
    for (GLuint binding = 0; const char* block : block_names) {
        if (const GLuint index = glGetUniformBlockIndex(name_, block); index != GL_INVALID_INDEX)
            glUniformBlockBinding(name_, index, binding);
        ++binding;
    }
    parameters_ = glGetUniformLocation(name_, "parameters");
    first_slot_ = glGetUniformLocation(name_, "first_slot");
}

}  // namespace yard::gl
