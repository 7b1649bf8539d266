// wire.h: jobs and their answers as bytes. Both ends are the same program, so the format has no version.
#pragma once

#include <optional>
#include <string_view>

#include "server/checker/job.h"

namespace yard::checker {

struct Order {
    Job job;
    Allowance allowance;
};

[[nodiscard]] std::string encode_order(const Job& job, const Allowance& allowance);
[[nodiscard]] std::optional<Order> decode_order(std::string_view bytes);

[[nodiscard]] std::string encode_answer(const Checked<Finding>& answer);
[[nodiscard]] std::optional<Checked<Finding>> decode_answer(std::string_view bytes);

}  // namespace yard::checker
