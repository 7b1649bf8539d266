#include "engine/render/program.h"

#include <array>

#include "engine/render/textures.h"
#include "render/shaders.h"

namespace yard::gl {
namespace {

void attach(GLuint program, GLenum stage, const char* defines, const char* source) {
    const GLuint shader = glCreateShader(stage);
    const std::array parts{"#version 300 es\n", defines, shaders::common_glsl, source};
    glShaderSource(shader, parts.size(), parts.data(), nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);  // It lives on until its program goes.
}

}  // namespace

Program::Program(const char* vertex_source, const char* fragment_source, const char* defines)
    : name_(glCreateProgram()) {
    attach(name_, GL_VERTEX_SHADER, defines, vertex_source);
    attach(name_, GL_FRAGMENT_SHADER, defines, fragment_source);
    glLinkProgram(name_);
}

Result<void> Program::finish() const {
    GLint linked = GL_FALSE;
    glGetProgramiv(name_, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        std::array<char, 300> log{};
        glGetProgramInfoLog(name_, log.size(), nullptr, log.data());
        return failure(std::string("The graphics driver refused a shader. ") + log.data());
    }
    use();
    for (GLint unit = 0; const char* sampler : sampler_names) glUniform1i(uniform(sampler), unit++);
    return {};
}

}  // namespace yard::gl
