#pragma once

#include "tests/support/blocked_disk.h"
#include "tests/support/driver.h"

namespace lightsout::test {

/// Takes the window across the places where work gets lost, and checks that none was: a restart, a
/// second copy, a failing disk, midnight, and another pack while a job runs.
class Seams {
public:
    explicit Seams(Driver& game) : game_(game) {}

    static constexpr int kinds = 5;
    void cross(int kind, Random& random);

private:
    void restart();
    void lookInASecondCopy(Random& random);
    void passMidnight();
    void openAnotherPackDuringAJob(Random& random);

    Driver& game_;
    std::optional<BlockedDisk> blocked_; // from one seam to the next
    int daysAhead_ = 0;
};

} // namespace lightsout::test
