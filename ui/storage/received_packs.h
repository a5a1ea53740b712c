#pragma once

// Packs that were opened in Play, kept as puzzle files so that Levels can list them.

#include "core/board/puzzle.h"

#include <QStringList>

#include <memory>

namespace lightsout {

struct ReceivedPack {
    QString path;
    std::shared_ptr<const Pack> pack;
};

/// Several puzzles that someone gave names to, and not just a run of boards.
bool isWorthListing(const Pack& pack);
/// A pack is kept once. Another with the same boards and other words is kept beside it.
std::optional<Error> keepReceivedPack(const Pack& pack);

/// The oldest first.
QStringList receivedPackPaths();
/// Those that cannot be read are left out, and left alone.
std::vector<ReceivedPack> readReceivedPacks(const QStringList& paths);

} // namespace lightsout
