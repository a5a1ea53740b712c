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

/// Whether Levels should list a pack: several puzzles with a title, not just a run of boards.
bool isWorthListing(const Pack& pack);
/// Keeps a pack, once only. Another with the same boards but other words is kept beside it.
std::optional<Error> keepReceivedPack(const Pack& pack);

/// The files of the received packs, the oldest first.
QStringList receivedPackPaths();
/// Reads received packs. A file that cannot be read is skipped, and left on disk.
std::vector<ReceivedPack> readReceivedPacks(const QStringList& paths);

} // namespace lightsout
