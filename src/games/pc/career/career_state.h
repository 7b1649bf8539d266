// career_state.h: all that a career is, as plain data, and its bytes. It needs none of the lists of jobs, so the saves
// file can read a career without them.
#pragma once

#include "engine/core/result.h"
#include "games/pc/career/job.h"
#include "games/pc/career/rewards.h"

namespace yard::pc {

inline constexpr std::size_t max_written_jobs = 64;
inline constexpr std::size_t max_walk_ins = 3;
inline constexpr std::size_t shelf_size = 40;
/// A job sets the client's parts aside there too, and the player's may come back out of its machine.
inline constexpr std::size_t max_shelf_in_a_job = shelf_size + 2 * all_kinds.size();
inline constexpr int starting_money = 100;
/// Money, reputation and counts stop here.
inline constexpr int max_tally = 999'999'999;

struct OpenJob {
    Job job;
    Machine machine;
    bool is_first_try = true;  ///< No hint was asked for, and the client has not sent it back.
    bool was_switched_on = false;
};

/// What came of the last job.
struct Receipt {
    std::string client, title, thanks, lesson;
    std::string remarks;  ///< What became of the parts that were replaced, and what was amiss in the work.
    int fee = 0;
    int tip = 0;
    int parts = 0;  ///< Those on the job's account.
    std::bitset<star_reasons.size()> stars;

    [[nodiscard]] int takings() const { return fee + tip - parts; }
};

struct CareerState {
    std::uint64_t next_seed = 0;
    int money = starting_money;
    int reputation = 0;
    int jobs_done = 0;
    int best_score = 0;
    std::bitset<max_written_jobs> written_done;
    std::bitset<tool_facts.size()> tools;
    std::bitset<goals.size()> goals_met;
    std::vector<Item> shelf;
    Machine own{{{}, Order::Service}};
    std::vector<Job> walk_ins;  ///< The generated jobs on offer.
    std::optional<OpenJob> open;
    std::optional<Receipt> receipt;
    std::optional<Part> held;

    /// Whether anything would be lost with it.
    [[nodiscard]] bool is_played() const { return jobs_done > 0 || open || money != starting_money || !shelf.empty(); }
    /// Such as "12 jobs done, $1,240".
    [[nodiscard]] std::string summary() const;
};

[[nodiscard]] std::string save_career(CareerState state);
[[nodiscard]] Result<CareerState> load_career(std::string_view bytes);
[[nodiscard]] bool is_later_career(std::string_view bytes);

}  // namespace yard::pc
