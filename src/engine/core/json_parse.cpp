#include <nlohmann/json.hpp>

#include "engine/core/json.h"
#include "engine/core/text.h"

namespace yard::json {
namespace {

using Json = nlohmann::json;

/// Counted as an editor counts them: any line end, whole characters, and no byte-order mark.
std::string line_and_column(std::string_view text, std::size_t offset) {
    int line = 1;
    int column = text.starts_with("\ufeff") ? 0 : 1;
    char previous = 0;
    for (const char byte : text.substr(0, offset)) {
        if (byte == '\r' || byte == '\n') {
            if (byte == '\r' || previous != '\r') ++line;
            column = 1;
        } else if ((static_cast<unsigned char>(byte) & 0xc0U) != 0x80) {
            ++column;
        }
        previous = byte;
    }
    return printed("line %d, column %d", line, column);
}

/// Builds the document as the library would, but stops at the depth limit and remembers repeated keys.
class Builder {
public:
    Builder(KeyOrder order, Json* root) : order_(order), root_(root) {}

    bool null() { return add(nullptr); }
    bool boolean(bool value) { return add(value); }
    bool number_integer(std::int64_t value) { return add(static_cast<double>(value)); }
    bool number_unsigned(std::uint64_t value) { return add(static_cast<double>(value)); }
    bool number_float(double value, const std::string& /*digits*/) { return add(value); }
    bool string(std::string& value) { return add(std::move(value)); }
    static bool binary(Json::binary_t& /*value*/) { return false; }
    bool start_object(std::size_t /*size*/) { return add(Json::value_t::object); }
    bool start_array(std::size_t /*size*/) { return add(Json::value_t::array); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool key(std::string& name) {
        key_ = std::move(name);
        expected = "':' and then a valid value";
        return true;
    }

    bool parse_error(std::size_t bytes_read, const std::string& /*token*/, const Json::exception& error) {
        constexpr int number_overflow = 406;  // The library's documented id.
        error_offset = bytes_read - 1;
        has_overflowed = error.id == number_overflow;
        return false;
    }

    bool read(std::string_view text) {
        // Inlining drops the library's readers of five binary formats from the download.
        [[clang::always_inline]] return Json::sax_parse(text.data(), text.data() + text.size(), this);
    }

    [[nodiscard]] bool is_too_deep() const { return open_.size() > max_depth; }

    const char* expected = "a value";  ///< After what has been read so far.
    std::size_t error_offset = 0;
    bool has_overflowed = false;

private:
    struct Container {
        Json* value;  ///< Null if it is to be dropped.
        bool is_object;
    };

    /// Where the next value goes; null if it is to be dropped.
    Json* next_slot() {
        if (open_.empty()) return root_;
        Json* parent = open_.back().value;
        if (parent == nullptr) return nullptr;
        if (parent->is_array()) return parent->size() > max_list_size ? nullptr : &parent->emplace_back();
        auto& members = parent->get_ref<Json::object_t&>();
        const auto [member, is_new] = members.try_emplace(std::move(key_));
        if (is_new && order_ == KeyOrder::Kept) members[std::string(order_key)].emplace_back(member->first);
        if (is_new) return &member->second;
        member->second = Json::value_t::discarded;  // A repeated key is an error only if it is read.
        return nullptr;
    }

    bool add(Json value) {
        Json* slot = next_slot();
        if (value.is_structured()) {
            open_.push_back({slot, value.is_object()});
            expected = value.is_object() ? "a key in double quotes, or '}'" : "a value or ']'";
        } else {
            expect_next_entry();
        }
        if (slot != nullptr) *slot = std::move(value);
        return !is_too_deep();
    }

    bool close() {
        open_.pop_back();
        expect_next_entry();
        return true;
    }

    void expect_next_entry() {
        if (open_.empty()) {
            expected = "the end of the file";
        } else {
            expected = open_.back().is_object ? "',' and a key in double quotes, or '}'" : "',' and a value, or ']'";
        }
    }

    KeyOrder order_;
    Json* root_;
    std::vector<Container> open_;
    std::string key_;
};

/// Whether the last byte of `text`, which is the first wrong one, spoils a string.
bool ends_in_bad_string(std::string_view text) {
    std::size_t start = 0;
    bool is_inside = false;
    for (std::size_t at = 0; at + 1 < text.size(); at += text[at] == '\\' ? 2 : 1) {
        if (text[at] != '"') continue;
        is_inside = !is_inside;
        start = at;
    }
    // A sound string in the wrong place is reported at its closing quote.
    return is_inside && !Builder(KeyOrder::Forgotten, nullptr).read(text.substr(start));
}

std::string syntax_error_in(std::string_view text, const Builder& builder) {
    if (builder.has_overflowed) return "the number is too large";
    if (builder.error_offset >= text.size()) return "unexpected end of input";
    const std::string_view before = text.substr(0, builder.error_offset);
    const unsigned char byte = text[before.size()];
    const unsigned char previous = before.empty() ? '\0' : before.back();
    if (byte == 0) return "unexpected zero byte";
    if (ends_in_bad_string(text.substr(0, before.size() + 1))) {
        if (byte < ' ') return "a string lacks its closing quote, or holds an unescaped control character";
        return previous != '\\' && std::max(byte, previous) >= 0x80 ? "ill-formed UTF-8" : "invalid escape in a string";
    }
    if (previous == '-' || previous == '+' || previous == '.') return "expected a digit";
    const bool follows_comma = before.substr(0, before.find_last_not_of(" \t\r\n") + 1).ends_with(',');
    if (follows_comma && (byte == ']' || byte == '}')) return "remove the trailing comma before it";
    return std::string("expected ") + builder.expected;
}

/// Without a root, nothing is kept.
Result<void> build(std::string_view text, KeyOrder order, Json* root) {
    Builder builder(order, root);
    if (builder.read(text)) {
        // The library takes a zero byte for the end, whatever follows it.
        if (!text.contains('\0')) return {};
        builder.error_offset = text.find('\0');
    }
    if (builder.is_too_deep()) return failure(printed("The file is nested more than %zu levels deep.", max_depth));
    return failure(printed("The file is not valid JSON in UTF-8 at %s: %s.",
                           line_and_column(text, builder.error_offset).c_str(),
                           syntax_error_in(text, builder).c_str()));
}

}  // namespace

Result<std::shared_ptr<const Json>> parse(std::string_view text, KeyOrder order) {
    static_assert(max_bytes == 2'000'000);
    if (text.size() > max_bytes) return failure("The file is larger than the limit of 2,000,000 bytes.");
    auto document = std::make_shared<Json>();
    if (const Result<void> built = build(text, order, document.get()); !built) return failure(built.error());
    return document;
}

Result<void> check(std::string_view text) { return build(text, KeyOrder::Forgotten, nullptr); }

}  // namespace yard::json
