// visit.h: what a visitor has chosen at an exhibit. It works the same with or without a picture.
#pragma once

#include "engine/core/random.h"
#include "engine/exhibit/copy_book.h"
#include "engine/exhibit/look.h"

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
using Fold = std::string (*)(const std::string& text);

class Visit {
public:
    Visit(Sidecar sidecar, std::vector<Copy> copy, std::uint64_t seed);

    /// Shows the part's group, and counts it as opened. With -1 it clears the selection.
    void select(int part);
    void toggle(int part) { select(part == look_.selected ? -1 : part); }
    void highlight(int part) { look_.highlighted = part; }
    void isolate(bool is_on) { look_.is_isolated = is_on && look_.selected >= 0; }
    void toggle_group(std::size_t group);
    /// Another part that has a fact.
    void select_random_fact();

    void set_explode(float amount);
    /// All the way to whichever end is further.
    void flip_explode() { look_.explode = is_mostly_apart() ? 0 : 1; }
    void set_xray(float amount);
    /// For a display that needs to see inside. Afterwards X-ray goes back, unless the visitor has set it since.
    void borrow_xray(bool is_needed);

    /// The parts that have every word in their label, their search words, or their group's label or id. Those that
    /// need only the first of these come first, and so on; equals are in the order of the list.
    [[nodiscard]] std::vector<std::size_t> search(std::string_view words, Fold fold) const;
    /// In the order in which their first parts come.
    [[nodiscard]] std::vector<Section> sections() const;

    void follow(const Address& address);
    [[nodiscard]] Address address() const;

    /// Names that are not parts are ignored.
    void mark_opened(std::string_view name);
    void forget_opened() { opened_.assign(opened_.size(), false); }
    [[nodiscard]] bool is_opened(std::size_t part) const { return opened_[part]; }

    [[nodiscard]] bool has_xray() const { return std::ranges::any_of(sidecar_.groups, &Group::is_xrayed); }
    [[nodiscard]] const Look& look() const { return look_; }
    [[nodiscard]] bool is_mostly_apart() const { return look_.explode >= 0.5f; }
    [[nodiscard]] const Sidecar& sidecar() const { return sidecar_; }
    [[nodiscard]] const Copy& copy_of(std::size_t part) const { return copy_[part]; }

private:
    Sidecar sidecar_;
    std::vector<Copy> copy_;
    Look look_;
    std::vector<bool> opened_;
    std::optional<float> xray_before_;
    Random random_;
};

}  // namespace yard::exhibit
