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

std::string syntax_fault(std::string_view text, std::size_t offset, std::string_view reason) {
    return "The file is not valid JSON in UTF-8 at " + line_and_column(text, offset).append(": ").append(reason) + ".";
}

/// The library's reason, without its code and without its echo of the input.
std::string_view reason_in(std::string_view message) {
    if (message.starts_with("[json.exception.out_of_range")) return "the number is too large";
    if (!message.contains(" - ")) return "unexpected end of input";
    message.remove_prefix(message.find(" - ") + 3);
    return message.substr(0, message.find("; last read"));
}

/// Builds the document as the library would, but stops at the depth limit and remembers repeated keys.
class Builder {
public:
    Builder(std::string_view text, KeyOrder order, Json* root) : text_(text), order_(order), root_(root) {}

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
        return true;
    }

    bool parse_error(std::size_t bytes_read, const std::string& /*token*/, const Json::exception& error) {
        fault = syntax_fault(text_, bytes_read - 1, reason_in(error.what()));
        return false;
    }

    std::string fault;

private:
    /// Where the next value goes; null if it is to be dropped.
    Json* next_slot() {
        if (open_.empty()) return root_;
        Json* parent = open_.back();
        if (parent == nullptr) return nullptr;
        if (parent->is_array()) return parent->size() > max_list_size ? nullptr : &parent->emplace_back();
        auto& members = parent->get_ref<Json::object_t&>();
        const auto [member, is_new] = members.try_emplace(std::move(key_));
        if (is_new && order_ == KeyOrder::Kept) members[std::string(order_key)].emplace_back(member->first);
        if (is_new) return &member->second;
        member->second = Json::value_t::discarded;  // Which was meant is anyone's guess, if it is ever read.
        return nullptr;
    }

    bool add(Json value) {
        Json* slot = next_slot();
        if (value.is_structured()) open_.push_back(slot);
        if (slot != nullptr) *slot = std::move(value);
        if (open_.size() > max_depth) fault = printed("The file is nested more than %zu levels deep.", max_depth);
        return fault.empty();
    }

    bool close() {
        open_.pop_back();
        return true;
    }

    std::string_view text_;
    KeyOrder order_;
    Json* root_;
    std::vector<Json*> open_;
    std::string key_;
};

/// Without a root, nothing is kept.
Result<void> build(std::string_view text, KeyOrder order, Json* root) {
    Builder builder(text, order, root);
    // The public sax_parse() would link the readers of five binary formats as well.
    auto input = nlohmann::detail::input_adapter(text.data(), text.data() + text.size());
    if (!nlohmann::detail::parser<Json, decltype(input)>(std::move(input)).sax_parse(&builder)) {
        return failure(builder.fault);
    }
    // The library takes a zero byte for the end, whatever follows it.
    if (text.contains('\0')) return failure(syntax_fault(text, text.find('\0'), "unexpected zero byte"));
    return {};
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
