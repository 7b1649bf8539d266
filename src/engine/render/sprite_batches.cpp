#include "engine/render/sprite_batches.h"

#include <cstddef>

#include "render/shaders.h"

namespace yard::gl {

SpriteBatches::List::List() {
    glBindVertexArray(layout.name());
    glBindBuffer(GL_ARRAY_BUFFER, buffer.name());
    constexpr GLsizei stride = sizeof(Sprite);
    for (GLuint attribute = 0; attribute < 6; ++attribute) {
        glEnableVertexAttribArray(attribute);
        glVertexAttribDivisor(attribute, 1);
    }
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, stride, buffer_offset(offsetof(Sprite, centre)));
    glVertexAttribPointer(1, 3, GL_FLOAT, GL_FALSE, stride, buffer_offset(offsetof(Sprite, across)));
    glVertexAttribPointer(2, 3, GL_FLOAT, GL_FALSE, stride, buffer_offset(offsetof(Sprite, along)));
    glVertexAttribIPointer(3, 1, GL_UNSIGNED_INT, stride, buffer_offset(offsetof(Sprite, colour)));
    glVertexAttribPointer(4, 2, GL_FLOAT, GL_FALSE, stride, buffer_offset(offsetof(Sprite, opacity)));
    glVertexAttribIPointer(5, 1, GL_UNSIGNED_BYTE, stride, buffer_offset(offsetof(Sprite, shape)));
}

void SpriteBatches::List::replace(std::span<const Sprite> sprites) {
    count = sprites.size();
    if (sprites.empty()) return;
    glBindBuffer(GL_ARRAY_BUFFER, buffer.name());
    glBufferData(GL_ARRAY_BUFFER, sprites.size_bytes(), sprites.data(), GL_STREAM_DRAW);
}

SpriteBatches::SpriteBatches(Device& device)
    : device_(&device),
      decal_program_(device.program(shaders::sprite_vert, shaders::sprite_frag, "#define DECAL\n")),
      sprite_program_(device.program(shaders::sprite_vert, shaders::sprite_frag, "#define FEATURES ~0u\n")) {
    glBindBuffer(GL_ARRAY_BUFFER, marks_.buffer.name());
    glBufferData(GL_ARRAY_BUFFER, TyreMarks::capacity * sizeof(Sprite), nullptr, GL_DYNAMIC_DRAW);
}

void SpriteBatches::upload() {
    upload_marks();
    decals_.replace(device_->scene().decals);
    sprites_.replace(device_->scene().sprites);
}

void SpriteBatches::upload_marks() {
    const TyreMarks& marks = device_->scene().tyre_marks;
    const bool were_cleared = std::exchange(mark_clearings_, marks.clearings()) != marks.clearings();
    if (were_cleared || device_->plan().index.is_new_scene()) marks_laid_ = 0;
    marks_.count = marks.ring().size();
    marks_laid_ = std::max<std::uint32_t>(marks_laid_, marks.laid() - marks_.count);
    while (marks_laid_ < marks.laid()) {
        const std::uint32_t first = marks_laid_ % TyreMarks::capacity;
        const auto run = marks.ring().subspan(first, std::min(marks.laid() - marks_laid_, TyreMarks::capacity - first));
        glBindBuffer(GL_ARRAY_BUFFER, marks_.buffer.name());
        glBufferSubData(GL_ARRAY_BUFFER, first * sizeof(Sprite), run.size_bytes(), run.data());
        marks_laid_ += run.size();
    }
}

void SpriteBatches::draw() {
    if (marks_.count + decals_.count + sprites_.count == 0) return;
    constexpr std::array<GLenum, 3> switches{GL_DEPTH_TEST, GL_BLEND, GL_POLYGON_OFFSET_FILL};
    std::ranges::for_each(switches, glEnable);
    glDisable(GL_CULL_FACE);
    glDepthMask(GL_FALSE);
    glPolygonOffset(-1, -4);
    glBlendFunc(GL_DST_COLOR, GL_ZERO);
    draw(decal_program_, marks_, marks_laid_);
    draw(decal_program_, decals_);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    draw(sprite_program_, sprites_);
    glDepthMask(GL_TRUE);
    glEnable(GL_CULL_FACE);
    std::ranges::for_each(switches, glDisable);
}

void SpriteBatches::draw(Program& program, const List& list, std::uint32_t marks_laid) {
    if (list.count == 0) return;
    program.use();
    program.set_parameters(marks_laid % TyreMarks::capacity, marks_laid > 0 ? TyreMarks::capacity : 0);
    glBindVertexArray(list.layout.name());
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, list.count);
    ++device_->draw_calls;
}

}  // namespace yard::gl
