#pragma once

#include "core/board/rules.h"

#include <array>

namespace lightsout {

/// The topics of the lessons. Settings store their numbers, so a new one goes at the end.
enum class Topic {
    Order,
    Chase,
    Quiet,
    Single,
    Elimination,
    Map,
    Forced,
    Equations,
    Adding,
    FreePress,
    Contradiction,
    Portrait
};

/// The lessons that lead from a press to the portrait, in the order in which they are taught.
inline constexpr std::array storyTopics{Topic::Order,     Topic::Forced,        Topic::Chase,
                                        Topic::Equations, Topic::Adding,        Topic::Elimination,
                                        Topic::FreePress, Topic::Contradiction, Topic::Portrait};
/// The lessons that go further, for whoever wants to.
inline constexpr std::array sideTopics{Topic::Quiet, Topic::Single, Topic::Map};

/// The topic so many places on in the story or among the side trips. Nullopt past either end.
std::optional<Topic> topicAfter(Topic topic, int places);
/// The name under which progress remembers a topic.
std::string nameOf(Topic topic);

/// Whether other rules teach something in this lesson. The rest keep to a board chosen for them.
bool takesOtherRules(Topic topic);
/// Whether a lesson can work on a board that the learner brings.
bool takesOwnBoard(Topic topic);
Rules usualRulesOf(Topic topic);

} // namespace lightsout
