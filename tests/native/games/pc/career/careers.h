// careers.h: careers that start where a test needs them, by way of a save.
#pragma once

#include <gtest/gtest.h>

#include "games/pc/career/career.h"
#include "games/pc/career/job_lists.h"
#include "support/present.h"

namespace yard::pc {

using test::present;

inline Career career_from(const CareerState& state) {
    Career career(1);
    EXPECT_TRUE(career.load(save_career(state)));
    return career;
}

/// With this job just accepted.
inline Career career_at(const Job& job, int money = 0) {
    CareerState state = Career(1).state();
    state.money = money;
    state.walk_ins = {job};
    Career career = career_from(state);
    career.accept(0);
    return career;
}

inline Job job_titled(std::string_view title) {
    return written_job(std::ranges::find(written_jobs(), title, &JobSpec::title) - written_jobs().begin());
}

}  // namespace yard::pc
