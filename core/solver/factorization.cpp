#include "core/solver/factorization.h"

#include "core/algebra/cancellation.h"

namespace lightsout {

std::vector<Board> Factorization::kernelVectors(int count, const std::stop_token& stop) const {
    std::vector<Board> vectors(count);
    for (int index = 0; index < count; ++index) {
        throwIfStopped(stop);
        vectors[index] = kernelVector(index);
    }
    return vectors;
}

Board Factorization::kernelSum(const std::vector<int>& times, int modulus) const {
    Board sum(kernelVector(0).size());
    for (int index = 0; index < std::ssize(times); ++index)
        for (int time = 0; time < times[index]; ++time)
            sum = added(sum, kernelVector(index), modulus);
    return sum;
}

} // namespace lightsout
