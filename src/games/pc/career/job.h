// job.h: a client's machine, what they say and pay, and what they will accept.
#pragma once

#include "games/pc/career/fit.h"
#include "games/pc/career/machine.h"
#include "games/pc/career/terms.h"

namespace yard::pc {

/// It is saved whole, words and all, so that nothing in a later release's lists can change it.
struct Job {
    std::optional<std::size_t> written;  ///< Its place among the written jobs, unless it was generated.
    std::string client, title, words, thanks, lesson;
    std::string note;  ///< How the shop works. In a job that has one, hints are free.
    Bench arrival{{}, Order::Service};
    Terms terms;
    Picks solution;  ///< One set of parts that would do, for hints.
    int labour = 0;
    int budget = 0;  ///< For parts. The player keeps what is left of it.

    [[nodiscard]] int fee() const { return labour + budget; }
    /// Whether the solution keeps the client's own part of this kind.
    [[nodiscard]] bool keeps(Kind kind) const;
    [[nodiscard]] bool is_new_build() const { return missing_kinds(arrival).any(); }
    /// Those that the player has to find. A new build's leads only wait for their parts.
    [[nodiscard]] FaultSet hidden_faults() const { return is_new_build() ? FaultSet() : arrival.faults(); }
};

/// What a job is made from.
struct JobSpec {
    int chapter = 0;
    const char* client = "";
    const char* title = "";
    const char* words = "";
    const char* thanks = "";
    const char* lesson = "";
    const char* note = "";
    std::string_view machine;  ///< A share code.
    std::string_view changes;  ///< The pairs of a share code that turn it into the solution.
    std::string_view missing;  ///< The letters of the kinds that it comes without.
    std::string_view on_desk;  ///< Those that come with it, but are not fitted.
    std::uint32_t faults = 0;  ///< A bit for each.
    Flips flips;
    bool is_single_channel = false;
    Terms terms;
    int labour = 0;
    int slack = 40;  ///< What the budget has over the cost of the solution.
};

[[nodiscard]] Job job_from(const JobSpec& spec);

/// All that the client will look at. How it runs is Untested unless `is_tested`.
[[nodiscard]] Requirements requirements_of(const Job& job, const Machine& machine, bool is_tested);
/// Nothing unless it gets through the stress test.
[[nodiscard]] std::optional<Figures> test_result(const Bench& bench);

}  // namespace yard::pc
