// stages.h: the order in which parts come away. Here a stage goes by its place in that order, from 0.
#pragma once

#include "engine/studio/editor/document.h"

namespace yard::studio {

/// The parts that move in each stage. One that is hidden or stays put is in none, as on a visitor's slider.
[[nodiscard]] std::vector<std::vector<std::size_t>> stages_of(const exhibit::Sidecar& sidecar);

/// Swaps a stage with the one after it.
[[nodiscard]] Edit delaying_stage(const Document& document, std::size_t stage);
/// Puts the selected parts in a stage. One past the last is a new one.
[[nodiscard]] Edit staging(const Document& document, std::size_t stage);

}  // namespace yard::studio
