// context.h: what the routes of boards and of the library work with.
#pragma once

#include "server/boards/pars.h"
#include "server/boards/subjects.h"
#include "server/boards/submission_queue.h"
#include "server/checker/checker.h"
#include "server/storage/store.h"

namespace yard::boards {

/// All of it outlives the routes.
struct Context {
    storage::Store& store;
    const checker::Games& games;
    const Subjects& subjects;
    const checker::Checker& checker;
    Pars& pars;
    SubmissionQueue& submissions;
    storage::Quota map_quota;
    auth::Clock clock;
};

}  // namespace yard::boards
