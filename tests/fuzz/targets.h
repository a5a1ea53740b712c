#pragma once

#include <QByteArray>

#include <map>

namespace lightsout::test {

/// Feeds bytes to one reader. False if what it accepted is not sound.
using FuzzTarget = bool (*)(const QByteArray&);
const std::map<QByteArray, FuzzTarget>& fuzzTargets();

} // namespace lightsout::test
