// commands.h: what can be done to a document's selection, each as one step. Locked items, and those that a command
// does not suit, are left out of it; if that leaves none, the document's status says why.
#pragma once

#include "games/park/editor/document.h"
#include "games/park/editor/fields.h"
#include "games/park/editor/layers.h"
#include "games/park/editor/snap.h"

namespace yard::park::editor {

/// A kind of command, by the items that it suits.
struct CommandKind {
    std::string_view participle;  ///< Ends "It cannot be ...".
    bool (Item::*suits)() const = nullptr;
};

inline constexpr CommandKind changing{"changed"};
inline constexpr CommandKind turning{"rotated", &Item::can_be_turned};
inline constexpr CommandKind copying{"duplicated", &Item::can_be_copied};
inline constexpr CommandKind deleting{"deleted", &Item::can_be_deleted};

/// The selected items that the command applies to, from back to front, or why there are none.
[[nodiscard]] Result<Items> eligible_items(const Document& document, CommandKind command);

/// By one step of the snap in a direction such as (1, 0).
void nudge(Document& document, DVec2 direction, const Snap& snap);
void turn_a_quarter(Document& document);
void remove(Document& document);
void duplicate(Document& document, const Snap& snap);
void restack(Document& document, Restack way);

/// Text for the clipboard. It is empty if there is nothing to copy.
[[nodiscard]] std::string copy(Document& document);
/// Copies, and deletes just what was copied.
[[nodiscard]] std::string cut(Document& document);
void paste(Document& document, std::string_view clipboard, DVec2 point, const Snap& snap);

/// Selects the zone, having first added one if there is none.
void add_or_select_zone(Document& document);

/// Into a field of an item, which need not be selected.
void enter(Document& document, std::string_view item_id, Entry entry);
/// Also returns what the status says of a refusal.
Result<void> enter_setting(Document& document, Entry entry);

/// Marks the name of a duplicated draft, unless that would make it too long.
void name_as_copy(Document& document);

}  // namespace yard::park::editor
