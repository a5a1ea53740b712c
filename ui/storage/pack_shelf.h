#pragma once

// Saving a pack should cost what changed. So its puzzles are written once, many to a "part" file in
// a folder beside the state file, which then refers to them. A few small ones stay in place.

#include "core/formats/pack_keeper.h"

#include <QDir>
#include <QSet>

namespace lightsout {

class PackShelf : public PackKeeper {
public:
    explicit PackShelf(const QString& folder) : folder_(folder) {}

    QJsonObject put(const SharedPack& pack) override;
    std::shared_ptr<const Pack> take(const QJsonObject& json) override;
    /// Deletes every part file that no pack put since the last sweep refers to.
    void sweep();

private:
    struct Place {
        std::weak_ptr<const Puzzle> puzzle; // once the puzzle is gone, its address may be reused
        QString part;
        int index = 0;
    };

    void forgetWhatIsGone();
    void writePart(const SharedPack& pack);

    QDir folder_;
    std::map<const Puzzle*, Place> places_;
    QSet<QString> partsInUse_;
};

} // namespace lightsout
