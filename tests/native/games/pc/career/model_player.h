// model_player.h: plays the career from what its page shows: the client's needs, the parts and their specifications,
// the buttons, and the words of tests and inspections. It never reads a machine's faults or a job's solution.
#pragma once

#include <functional>

#include "games/pc/career/career.h"

namespace yard::pc {

/// What a job took.
struct Effort {
    int gestures = 0;  ///< A drag, a hold or a press of a button.
    int words = 0;     ///< Of the client's, the needs, the clues and the lesson.
    int purchases = 0;
    int tests = 0;

    /// At a person's pace.
    [[nodiscard]] double minutes() const;
};

class ModelPlayer {
public:
    explicit ModelPlayer(Career& career) : career_(career) {}

    /// From whatever state it is in, until it has passed its test and is closed. Returns whether it got that far.
    bool mend();
    /// And hands it back. Returns whether the client paid.
    bool finish_job();
    /// Changes the parts of whatever machine is on the bench for these, and puts it together.
    void rebuild_as(const Picks& picks);

    Effort effort;

private:
    [[nodiscard]] const Bench& bench() const { return career_.machine().bench; }
    Reply gesture(const Move& move);
    Reply read(const Reply& reply);
    void carry(Part part);
    void take_out(Kind kind);
    void assemble();
    void close_case();
    void obtain(Kind kind, std::size_t index);
    std::string test();
    bool mend_by_eye(Part part);
    void try_spare(Kind kind, const std::string& report);
    void diagnose(const std::string& report);
    bool shop();

    Career& career_;
    KindSet condemned_;  ///< The client's parts that it has found to be dead.
};

/// The first set of parts that meets the terms within the budget, trying each kind's from the cheapest. `cost` gives
/// nothing for a part that is ruled out.
[[nodiscard]] std::optional<Picks> plan_parts(const Terms& terms, int budget,
                                              const std::function<std::optional<int>(Kind, std::size_t)>& cost);

}  // namespace yard::pc
