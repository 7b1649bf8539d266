#include "engine/editor/form.h"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include "engine/core/colour.h"
#include "engine/core/visible_text.h"
#include "engine/editor/typed_number.h"

namespace yard::editor {
namespace {

using enum Field::Type;

/// Adding zero turns -0 into 0.
std::string shown(double value) { return printed("%.10g", value + 0.0); }

/// Not a number if there is no reading, and nothing if there are two that might each be meant.
std::optional<double> meant_by(const TypedNumber& typed, NumberRange range) {
    const auto& [ungrouped, grouped, is_as_shown] = typed;
    if (!ungrouped || !grouped) return ungrouped.value_or(grouped.value_or(std::numeric_limits<double>::quiet_NaN()));
    if (is_as_shown && !range.allows(*grouped)) return ungrouped;
    return range.step == 1 ? grouped : std::nullopt;
}

std::string wording_of(NumberRange range) {
    std::string kind = range.step == 1 ? "a whole number" : "a number";
    if (range.step != 0 && range.step != 1) kind = printed("a multiple of %g", range.step);
    return kind + printed(" from %g to %g", range.min, range.max);
}

Result<void> check_text(std::string_view typed) {
    return check_label(typed).and_then([&] { return check_visible(typed); });
}

/// Marks of direction are allowed, since sentences that mix scripts need them.
Result<void> check_prose(std::string_view typed) {
    constexpr std::size_t max_characters = 2000;
    if (utf16_length(typed) > max_characters)
        return failure(printed("is longer than the limit of %zu characters", max_characters));
    const auto is_control = [](unsigned char byte) { return byte < ' ' && byte != '\n' && byte != '\t'; };
    if (std::ranges::any_of(typed, is_control)) return failure("cannot hold a control character");
    return {};
}

}  // namespace

bool Form::number(std::string_view label, double& value, NumberRange range, std::string_view unit) {
    if (listing_ != nullptr) listing_->push_back({Number, label, shown(value), unit, range});
    const std::optional<std::string_view> typed = entry_for(label);
    const TypedNumber readings = typed ? read_typed_number(*typed, unit) : TypedNumber{value};
    const std::optional<double> meant = meant_by(readings, range);
    if (!meant) {
        const double small = readings.ungrouped.value_or(0);
        const double large = readings.grouped.value_or(0);
        return refuse(label, in_quotes(typed.value_or("")) +
                                 printed(" could mean %g or %g. Type %.4f or %g", small, large, small, large));
    }
    const double next = *meant;
    if (!range.allows(next)) {
        return refuse(label, "must be " + wording_of(range) + ", not " + (typed ? in_quotes(*typed) : shown(value)));
    }
    return std::exchange(value, next) != next;
}

bool Form::number(std::string_view label, int& value, NumberRange range, std::string_view unit) {
    double wide = value;
    const bool has_changed = number(label, wide, range, unit);
    value = static_cast<int>(wide);
    return has_changed;
}

bool Form::text(std::string_view label, std::string& value) { return string(Text, label, value, check_text); }

bool Form::optional_text(std::string_view label, std::string& value) {
    return string(Text, label, value,
                  [](std::string_view typed) { return typed.empty() ? Result<void>() : check_text(typed); });
}

bool Form::prose(std::string_view label, std::string& value) { return string(Prose, label, value, check_prose); }

bool Form::colour(std::string_view label, std::string& value) {
    return string(Colour, label, value, [](std::string_view text) -> Result<void> {
        if (parse_colour(text)) return {};
        return failure(std::string("must be ").append(colour_form));
    });
}

bool Form::toggle(std::string_view label, bool& value) {
    constexpr std::array<std::string_view, 2> states{"off", "on"};
    std::size_t state = value ? 1 : 0;
    const bool has_changed = choice(label, state, states, Toggle);
    value = state == 1;
    return has_changed;
}

bool Form::choice(std::string_view label, std::size_t& chosen, std::span<const std::string_view> options,
                  Field::Type type) {
    if (listing_ != nullptr) {
        listing_->push_back({type, label, std::string(options[chosen]), {}, {}, {options.begin(), options.end()}});
    }
    const std::optional<std::string_view> typed = entry_for(label);
    if (!typed) return false;
    const std::size_t next = std::ranges::find(options, *typed) - options.begin();
    if (next == options.size()) return refuse(label, "cannot be " + in_quotes(*typed));
    return std::exchange(chosen, next) != next;
}

void Form::fact(std::string_view label, std::string_view value) {
    if (listing_ != nullptr) listing_->push_back({Fact, label, std::string(value)});
}

std::optional<std::string_view> Form::entry_for(std::string_view label) const {
    if (entry_ && entry_->label == label) return entry_->text;
    return std::nullopt;
}

bool Form::string(Field::Type type, std::string_view label, std::string& value,
                  Result<void> (*check)(std::string_view)) {
    if (listing_ != nullptr) listing_->push_back({type, label, value});
    const std::string_view next = entry_for(label).value_or(value);
    if (const Result<void> allowed = check(next); !allowed) return refuse(label, allowed.error());
    if (next == value) return false;
    value = next;
    return true;
}

bool Form::refuse(std::string_view label, std::string_view complaint) {
    if (verdict_) verdict_ = failure(std::string(label).append(" ").append(complaint) + ".");
    return false;
}

}  // namespace yard::editor
