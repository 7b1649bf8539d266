#include "games/park/editor/edit.h"

#include "games/park/editor/fields.h"

namespace yard::park::editor {

Edit putting(const Items& items, const maps::Map& map, std::string_view verb) {
    Edit edit{with_items(map, items), ids_of(items), std::string(verb) + " " + label_of(items)};
    edit.verdict = check_edited(edit.content, items);
    return edit;
}

}  // namespace yard::park::editor
