#include "ui/paint/scene.h"

#include "ui/words/step_words.h"

#include <algorithm>

namespace lightsout {

QString Scene::lampNames(const std::vector<int>& indices) const {
    QStringList names;
    for (const int index : indices) {
        const auto place = std::ranges::find(counted, spotlight.lamps[index]);
        names << (place == counted.end() ? lampLetters(1 << index, rules)
                                         : QString::number(place - counted.begin() + 1));
    }
    return names.join(counted.empty() ? "" : ",");
}

QString Scene::lampsReachedBy(int tile) const {
    std::vector<int> indices;
    for (int bits = spotlight.reaches.at(tile), index = 0; bits != 0; bits /= 2, ++index)
        if (bits % 2 == 1)
            indices.push_back(index);
    return lampNames(indices);
}

} // namespace lightsout
