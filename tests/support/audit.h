#pragma once

#include "core/answer/question.h"
#include "tests/support/driver.h"

namespace lightsout::test {

/// Holds whatever the window claims just now against the puzzle that is on screen, with a solver
/// of its own. It counts the claims of each kind that it has seen.
class Audit {
public:
    explicit Audit(Driver& game) : game_(game) {}
    void check();
    const std::map<std::string, int>& seen() const { return seen_; }

private:
    void checkPlay();
    void checkDesign();
    void checkSolve();
    void checkLearn();
    void checkCount(const Rules& rules);
    /// The number that a visible label has where the pattern has its group.
    std::optional<int> numberSaid(const QString& pattern);
    void checkShortest(const Question& question, int length);

    Driver& game_;
    std::map<std::string, int> seen_;
};

} // namespace lightsout::test
