// The campaign's saved form, version 1:
//     {"records": [{"level": "courtyard", "fingerprint": "5d1e...", "best": 812}], "unlocked": ["easy"]}
#include <nlohmann/json.hpp>

#include "engine/core/json.h"
#include "games/park/sim/campaign.h"
#include "games/park/sim/parking.h"

namespace yard::park {

Result<void> Campaign::merge(std::string_view save) {
    const auto document = json::parse(save);
    if (!document) return failure(document.error());
    std::string fault;
    const json::Field root(**document, fault);

    for (const json::Field& entry : root["records"].list(json::max_list_size)) {
        std::string entry_fault;
        const json::Field field = entry.reporting_to(entry_fault);
        const std::string id(field["level"].string());
        Record record{std::string(field["fingerprint"].string()), field["best"].whole(0, max_score)};
        if (entry_fault.empty()) merge_record(id, std::move(record));
    }
    for (const json::Field& entry : root["unlocked"].list(json::max_list_size)) {
        std::string entry_fault;
        const auto* name = std::ranges::find(maps::difficulty_names, entry.reporting_to(entry_fault).string());
        if (name != maps::difficulty_names.end()) open_[name - maps::difficulty_names.begin()] = true;
    }
    unlock();
    if (!fault.empty()) return failure(fault);
    return {};
}

std::string Campaign::save() const {
    nlohmann::json records = nlohmann::json::array();
    for (const auto& [id, record] : records_) {
        nlohmann::json& entry = records.emplace_back();
        entry["level"] = id;
        entry["fingerprint"] = record.fingerprint;
        entry["best"] = record.best;
    }
    nlohmann::json save;
    save["records"] = std::move(records);
    for (std::size_t tier = 0; tier < open_.size(); ++tier) {
        if (open_[tier]) save["unlocked"].emplace_back() = maps::difficulty_names[tier];
    }
    return save.dump();
}

}  // namespace yard::park
