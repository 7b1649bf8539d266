// palette.h: the pieces that an open track can be extended by.
#pragma once

#include "games/rc/editor/document.h"

namespace yard::rc::editor {

struct PieceCard {
    std::string_view id;
    std::string_view label;
    float size_m;            ///< Its length, or the radius of a turn.
    float turn_degrees = 0;  ///< To the left.
    Piece::Kind kind = Piece::Kind::Track;
    float bank_degrees = 0;
    float rise_m = 0;
};

[[nodiscard]] std::span<const PieceCard> piece_cards();

/// The id must be a card's. A piece that would run into the venue is refused, with one to try instead.
[[nodiscard]] Edit extending(const Document& document, std::string_view card_id);
/// By a plain piece, to a place that its author has pointed at.
[[nodiscard]] Edit extending_to(const Document& document, Vec3 place);

/// Plain track, as wide as the last piece.
[[nodiscard]] Piece next_piece(const Track& track);

}  // namespace yard::rc::editor
