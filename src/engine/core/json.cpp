#include "engine/core/json.h"

#include <cmath>

#include <nlohmann/json.hpp>

#include "engine/core/text.h"

namespace yard::json {
namespace {

std::string described(const nlohmann::json& value) {
    if (value.is_number()) return printed("%.15g", value.get<double>());
    if (value.is_string()) return in_quotes(value.get_ref<const std::string&>());
    if (value.is_boolean()) return value.get<bool>() ? "true" : "false";
    if (value.is_array() && value.size() > max_list_size) return "a far longer list";
    if (value.is_array()) return printed("a list of %zu", value.size());
    return value.is_object() ? "an object" : "null";
}

bool is_number_within(const nlohmann::json* value, double min, double max) {
    return value != nullptr && value->is_number() && value->get<double>() >= min && value->get<double>() <= max;
}

}  // namespace

Field Field::operator[](std::string_view key) const {
    Field member(nullptr, (path_.empty() ? "" : path_ + ".").append(key), fault_);
    if (!require_object()) return member;
    if (const auto found = value_->find(key); found != value_->end()) member.value_ = &*found;
    return member;
}

bool Field::is_null() const { return exists() && value_->is_null(); }

bool Field::require_object() const {
    if (exists() && value_->is_object()) return true;
    must_be("an object");
    return false;
}

std::vector<std::string_view> Field::keys(std::size_t max_size) const {
    std::vector<std::string_view> names;
    const Field order = (*this)[order_key];
    if (!order.exists()) return names;
    if (order.value_->size() > max_size) {
        reject(printed("has more than %zu entries", max_size));
        return names;
    }
    for (const Field& name : order.list(max_size)) names.push_back(name.string());
    return names;
}

double Field::number(double min, double max) const {
    if (is_number_within(value_, min, max)) return value_->get<double>();
    must_be(printed("a number from %g to %g", min, max));
    return min;
}

int Field::whole(int min, int max) const {
    if (is_number_within(value_, min, max) && std::floor(value_->get<double>()) == value_->get<double>()) {
        return static_cast<int>(value_->get<double>());
    }
    must_be(min == max ? printed("%d", min) : printed("a whole number from %d to %d", min, max));
    return min;
}

bool Field::boolean() const {
    if (exists() && value_->is_boolean()) return value_->get<bool>();
    must_be("true or false");
    return false;
}

std::string_view Field::string() const {
    if (exists() && value_->is_string()) return value_->get_ref<const std::string&>();
    must_be("text");
    return {};
}

std::vector<Field> Field::list(std::size_t max_size) const {
    std::vector<Field> items;
    if (!exists() || !value_->is_array() || value_->size() > max_size) {
        must_be(printed("a list of at most %zu entries", max_size));
        return items;
    }
    for (const nlohmann::json& item : value_->get_ref<const nlohmann::json::array_t&>()) {
        items.push_back({&item, path_ + printed("[%zu]", items.size()), fault_});
    }
    return items;
}

std::vector<Field> Field::tuple(std::size_t size) const {
    if (exists() && value_->is_array() && value_->size() == size) return list(size);
    must_be(printed("a list of exactly %zu values", size));
    return {size, Field(nullptr, path_, fault_)};
}

void Field::must_be(std::string_view what) const {
    if (!exists()) {
        reject("is missing");
    } else if (value_->is_discarded()) {
        reject("is given more than once");
    } else {
        reject(std::string("must be ").append(what) + ", not " + described(*value_));
    }
}

void Field::reject(std::string_view complaint) const {
    if (fault_->empty()) *fault_ = (path_.empty() ? "The file " : path_ + " ").append(complaint) + ".";
}

}  // namespace yard::json
