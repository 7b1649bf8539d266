// box2d_threads.h: goes before Box2D's own source, so that its worlds can run on several threads at once.
#pragma once

#include <box2d/b2_contact.h>

// Box2D keeps statistics in globals. Each macro turns its definition of one into a declaration of the function here,
// and its uses into calls.
#define YARD_PER_THREAD(type, name) \
    inline type* name##_here() {    \
        thread_local type value;    \
        return &value;              \
    }
YARD_PER_THREAD(int32, b2_gjkCalls)
YARD_PER_THREAD(int32, b2_gjkIters)
YARD_PER_THREAD(int32, b2_gjkMaxIters)
YARD_PER_THREAD(int32, b2_toiCalls)
YARD_PER_THREAD(int32, b2_toiIters)
YARD_PER_THREAD(int32, b2_toiMaxIters)
YARD_PER_THREAD(int32, b2_toiRootIters)
YARD_PER_THREAD(int32, b2_toiMaxRootIters)
YARD_PER_THREAD(float, b2_toiTime)
YARD_PER_THREAD(float, b2_toiMaxTime)
#define b2_gjkCalls (*b2_gjkCalls_here())
#define b2_gjkIters (*b2_gjkIters_here())
#define b2_gjkMaxIters (*b2_gjkMaxIters_here())
#define b2_toiCalls (*b2_toiCalls_here())
#define b2_toiIters (*b2_toiIters_here())
#define b2_toiMaxIters (*b2_toiMaxIters_here())
#define b2_toiRootIters (*b2_toiRootIters_here())
#define b2_toiMaxRootIters (*b2_toiMaxRootIters_here())
#define b2_toiTime (*b2_toiTime_here())
#define b2_toiMaxTime (*b2_toiMaxTime_here())

/// Box2D fills a shared table at its first contact, with no lock. This fills it before main().
struct ContactTable : b2Contact {
    static inline const bool filled = [] {
        InitializeRegisters();
        return s_initialized = true;
    }();
};
