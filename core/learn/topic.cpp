#include "core/learn/topic.h"

#include <algorithm>

namespace lightsout {

std::optional<Topic> topicAfter(Topic topic, int places) {
    const bool isSideTrip = std::ranges::count(sideTopics, topic) > 0;
    const std::span<const Topic> topics =
        isSideTrip ? std::span<const Topic>(sideTopics) : storyTopics;
    const auto place = std::ranges::find(topics, topic) - topics.begin() + places;
    return place >= 0 && place < std::ssize(topics) ? std::optional(topics[place]) : std::nullopt;
}

std::string nameOf(Topic topic) {
    constexpr std::array names{"order",       "chase",      "quiet",         "single",
                               "elimination", "map",        "forced",        "equations",
                               "adding",      "free-press", "contradiction", "portrait"};
    return names[static_cast<int>(topic)];
}

bool takesOtherRules(Topic topic) {
    return takesOwnBoard(topic) || topic == Topic::Order || topic == Topic::Single ||
           topic == Topic::Map;
}

bool takesOwnBoard(Topic topic) {
    return topic == Topic::Chase || topic == Topic::Elimination || topic == Topic::Quiet;
}

Rules usualRulesOf(Topic topic) {
    return topic == Topic::Elimination ? *Rules::make({.size = {2, 2}}) : Rules();
}

} // namespace lightsout
