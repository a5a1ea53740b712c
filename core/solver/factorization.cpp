#include "core/solver/factorization.h"

namespace lightsout {

Board Factorization::kernelSum(const std::vector<int>& times, int modulus) const {
    Board sum(kernelVector(0).size());
    for (int index = 0; index < std::ssize(times); ++index)
        for (int time = 0; time < times[index]; ++time)
            sum = added(sum, kernelVector(index), modulus);
    return sum;
}

} // namespace lightsout
