#include "engine/render/textures.h"

#include <vector>

#include "engine/core/random.h"

namespace yard::gl {
namespace {

constexpr int noise_texels = 64;

GLenum attachment_for(GLenum format) {
    return format == GL_DEPTH_COMPONENT24 ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0;
}

void attach(const Renderbuffer& buffer, GLenum format, glm::ivec2 size, int samples) {
    glBindRenderbuffer(GL_RENDERBUFFER, buffer.name());
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.x, size.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment_for(format), GL_RENDERBUFFER, buffer.name());
}

void set_wrapping(GLint mode) {
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, mode);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, mode);
}

}  // namespace

Image::Image(Unit unit, GLenum format, glm::ivec2 size, GLint filter, int levels) : size(size), unit_(unit) {
    bind();
    glTexStorage2D(GL_TEXTURE_2D, levels, format, size.x, size.y);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, levels > 1 ? GL_LINEAR_MIPMAP_LINEAR : filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    set_wrapping(GL_CLAMP_TO_EDGE);
}

void Image::bind() const {
    glActiveTexture(GL_TEXTURE0 + std::to_underlying(unit_));
    glBindTexture(GL_TEXTURE_2D, texture.name());
}

Target::Target(Unit unit, GLenum format, glm::ivec2 size, GLint filter) : image(unit, format, size, filter) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.name());
    glFramebufferTexture2D(GL_FRAMEBUFFER, attachment_for(format), GL_TEXTURE_2D, image.texture.name(), 0);
}

void Target::begin() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.name());
    glViewport(0, 0, image.size.x, image.size.y);
}

FrameTargets::FrameTargets(glm::ivec2 size, int samples, int shadow_texels)
    : shadow_map(Unit::ShadowMap, GL_DEPTH_COMPONENT24, glm::ivec2(shadow_texels), GL_LINEAR),
      picture(Unit::Picture, GL_RGBA8, size, GL_LINEAR),
      depth(Unit::Depth, GL_DEPTH_COMPONENT24, size, GL_NEAREST),
      effects(Unit::Effects, GL_RGBA8, (size + 1) / 2, GL_LINEAR),
      half_blurred(Unit::Effects, GL_RGBA8, (size + 1) / 2, GL_LINEAR) {
    shadow_map.image.bind();
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glBindFramebuffer(GL_FRAMEBUFFER, scene.name());
    attach(scene_colour_, GL_RGBA8, size, samples);
    attach(scene_depth_, GL_DEPTH_COMPONENT24, size, samples);
}

NoiseImage::NoiseImage() : Image(Unit::Noise, GL_R8, glm::ivec2(noise_texels), GL_LINEAR, 7) {
    Random random(1);
    std::vector<std::uint8_t> texels(std::size_t{noise_texels} * noise_texels);
    for (std::uint8_t& texel : texels) texel = random.below(256);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size.x, size.y, GL_RED, GL_UNSIGNED_BYTE, texels.data());
    glGenerateMipmap(GL_TEXTURE_2D);
    set_wrapping(GL_REPEAT);
}

}  // namespace yard::gl
