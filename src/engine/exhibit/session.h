// session.h: what a visitor has chosen at an exhibit. It works the same with or without a picture.
#pragma once

#include "engine/core/random.h"
#include "engine/exhibit/part_text.h"
#include "engine/exhibit/view_state.h"

namespace yard::exhibit {

/// The values of the address's parameters, before they are encoded; an empty one is left out.
struct Address {
    std::string part;
    std::string explode;  ///< "1", or hundredths such as "0.35".
    std::string iso;
    std::string xray;  ///< The same.
    std::string hide;  ///< The ids of groups, with commas between.

    bool operator==(const Address&) const = default;
};

/// One heading of the part list, and what is under it.
struct Section {
    std::optional<std::size_t> group;
    std::vector<std::size_t> parts;
};

/// Makes text lower case. The browser has the tables for that, so they are not downloaded.
using ToLower = std::string (*)(const std::string& text);

class Session {
public:
    Session(Sidecar sidecar, std::vector<PartText> texts, std::uint64_t seed);

    /// Shows the part's group, and counts it as opened. With -1 it clears the selection.
    void select(int part);
    void toggle(int part) { select(part == state_.selected ? -1 : part); }
    void highlight(int part) { state_.highlighted = part; }
    void isolate(bool is_on) { state_.is_isolated = is_on && state_.selected >= 0; }
    void toggle_group(std::size_t group);
    /// Selects another part that has a fun fact.
    void select_random_fact();

    void set_explode(float amount);
    /// Fully explodes a mostly assembled model, and assembles a mostly exploded one.
    void flip_explode() { state_.explode = is_mostly_apart() ? 0 : 1; }
    void set_xray(float amount);
    /// Turns X-ray on for a display that needs it, and afterwards restores it, unless the visitor has set it since.
    void force_xray(bool is_needed);

    /// The parts that have every word in their label, their search words, or their group's label or id. Those that
    /// need only the first of these come first, and so on; equals are in the order of the list.
    [[nodiscard]] std::vector<std::size_t> search(std::string_view words, ToLower to_lower) const;
    /// In the order of the groups, and then the parts in none. In schema 1, in the order of their first parts.
    [[nodiscard]] std::vector<Section> sections() const;

    void follow(const Address& address);
    [[nodiscard]] Address address() const;

    /// Names that are not parts are ignored.
    void mark_opened(std::string_view name);
    void forget_opened() { opened_.assign(opened_.size(), false); }
    [[nodiscard]] bool is_opened(std::size_t part) const { return opened_[part]; }

    [[nodiscard]] bool has_xray() const { return std::ranges::any_of(sidecar_.groups, &Group::is_xrayed); }
    [[nodiscard]] const ViewState& state() const { return state_; }
    [[nodiscard]] bool is_mostly_apart() const { return state_.explode >= 0.5f; }
    [[nodiscard]] const Sidecar& sidecar() const { return sidecar_; }
    [[nodiscard]] const PartText& part_text_of(std::size_t part) const { return texts_[part]; }

private:
    Sidecar sidecar_;
    std::vector<PartText> texts_;
    ViewState state_;
    std::vector<bool> opened_;
    std::optional<float> xray_before_;
    Random random_;
};

}  // namespace yard::exhibit
