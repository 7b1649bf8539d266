#include "engine/render/textures.h"

#include <bit>
#include <vector>

#include <glm/gtc/type_precision.hpp>

#include "engine/core/random.h"

namespace yard::gl {
namespace {

constexpr int noise_texels = 128;
constexpr int noise_cells = 32;

GLenum attachment_for(GLenum format) {
    return format == GL_DEPTH_COMPONENT24 || format == GL_DEPTH_COMPONENT16 ? GL_DEPTH_ATTACHMENT
                                                                            : GL_COLOR_ATTACHMENT0;
}

}  // namespace

Image::Image(Unit unit, glm::ivec2 size, const ImageFormat& format) : size(size), unit_(unit), kind_(format.kind) {
    bind();
    const int levels = format.has_mipmaps ? std::bit_width<unsigned>(std::max(size.x, size.y)) : 1;
    glTexStorage2D(kind_, levels, format.texel, size.x, size.y);
    glTexParameteri(kind_, GL_TEXTURE_MIN_FILTER, format.has_mipmaps ? GL_LINEAR_MIPMAP_LINEAR : format.filter);
    glTexParameteri(kind_, GL_TEXTURE_MAG_FILTER, format.filter);
    glTexParameteri(kind_, GL_TEXTURE_WRAP_S, format.wrapping);
    glTexParameteri(kind_, GL_TEXTURE_WRAP_T, format.wrapping);
    if (format.texel == GL_DEPTH_COMPONENT16)
        glTexParameteri(kind_, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
}

void Image::bind() const {
    glActiveTexture(GL_TEXTURE0 + std::to_underlying(unit_));
    glBindTexture(kind_, texture.name());
}

void Image::write_rows(int first, int count, GLenum channels, GLenum type, const void* texels) const {
    bind();
    glTexSubImage2D(kind_, 0, 0, first, size.x, count, channels, type, texels);
}

void Image::update_mipmaps() const {
    bind();
    glGenerateMipmap(kind_);
}

Target::Target(Unit unit, glm::ivec2 size, const ImageFormat& format) : Image(unit, size, format) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.name());
    if (format.kind == GL_TEXTURE_2D)
        glFramebufferTexture2D(GL_FRAMEBUFFER, attachment_for(format.texel), GL_TEXTURE_2D, texture.name(), 0);
}

void Target::begin() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.name());
    set_viewport({0, 0, size});
}

void Target::add_depth_buffer() {
    begin();
    attach(depth_, GL_DEPTH_COMPONENT24, size);
}

bool ensure(std::unique_ptr<Target>& target, Unit unit, glm::ivec2 size, const ImageFormat& format) {
    size = glm::max(size, 1);
    if (target && target->size == size) return false;
    target.reset();  // First, so that two are never held at once.
    target = std::make_unique<Target>(unit, size, format);
    return true;
}

void attach(const Renderbuffer& buffer, GLenum format, glm::ivec2 size, int samples) {
    glBindRenderbuffer(GL_RENDERBUFFER, buffer.name());
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.x, size.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment_for(format), GL_RENDERBUFFER, buffer.name());
}

void set_viewport(glm::ivec4 area) { glViewport(area.x, area.y, area.z, area.w); }

void copy(const Framebuffer& from, const Framebuffer& to, glm::ivec4 area, GLbitfield buffers) {
    const glm::ivec2 end(area.x + area.z, area.y + area.w);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from.name());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to.name());
    glBlitFramebuffer(area.x, area.y, end.x, end.y, area.x, area.y, end.x, end.y, buffers, GL_NEAREST);
}

void clear(glm::ivec4 area, GLbitfield buffers) {
    glEnable(GL_SCISSOR_TEST);
    glScissor(area.x, area.y, area.z, area.w);
    glClear(buffers);
    glDisable(GL_SCISSOR_TEST);
}

NoiseImage::NoiseImage()
    : Image(Unit::Noise, glm::ivec2(noise_texels), {.texel = GL_RGBA8, .has_mipmaps = true, .wrapping = GL_REPEAT}) {
    const auto corner = [](int x, int y) {
        return Random(y % noise_cells * noise_cells + x % noise_cells).between(0, 1);
    };
    constexpr int cell_texels = noise_texels / noise_cells;
    Random grain(1);
    std::vector<glm::u8vec4> texels;
    for (int index = 0; index < noise_texels * noise_texels; ++index) {
        const glm::ivec2 texel(index % noise_texels, index / noise_texels);
        const glm::ivec2 cell = texel / cell_texels;
        const Vec2 within = (Vec2(texel % cell_texels) + 0.5f) / float{cell_texels};
        const Vec2 eased = glm::smoothstep(0.0f, 1.0f, within);
        const Vec2 left(corner(cell.x, cell.y), corner(cell.x, cell.y + 1));
        const Vec2 right(corner(cell.x + 1, cell.y), corner(cell.x + 1, cell.y + 1));
        const Vec2 column = glm::mix(left, right, eased.x);
        const Vec2 slope =
            Vec2(glm::mix(right.x - left.x, right.y - left.y, eased.y), column.y - column.x) * within * (1.0f - within);
        texels.emplace_back(255.0f *
                            Vec4(glm::mix(column.x, column.y, eased.y), grain.between(0, 1), 0.5f + 2.0f * slope));
    }
    write_rows(0, noise_texels, GL_RGBA, GL_UNSIGNED_BYTE, texels.data());
    update_mipmaps();
}

}  // namespace yard::gl
