// sprite_batches.h: a scene's tyre marks, decals and sprites on the graphics card. Each list is one draw.
#pragma once

#include "engine/render/device.h"

namespace yard::gl {

class SpriteBatches {
public:
    explicit SpriteBatches(Device& device);

    /// Call once a frame.
    void upload();
    /// Over the view that has just been drawn.
    void draw();

private:
    struct List {
        List();
        void replace(std::span<const Sprite> sprites);

        VertexArray layout;
        Buffer buffer;
        std::size_t count = 0;
    };

    void upload_marks();
    void draw(Program& program, const List& list, std::uint32_t marks_laid = 0);

    Device* device_;
    Program& decal_program_;
    Program& sprite_program_;
    List marks_, decals_, sprites_;
    std::uint32_t marks_laid_ = 0;
    std::uint32_t mark_clearings_ = 0;
};

}  // namespace yard::gl
