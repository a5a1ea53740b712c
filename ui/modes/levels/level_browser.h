#pragma once

#include "ui/storage/progress_book.h"
#include "ui/storage/received_packs.h"

namespace lightsout {

/// The bundled packs, and after them those that were received, seen through the player's progress.
class LevelBrowser {
public:
    explicit LevelBrowser(const ProgressBook& book);

    struct Place {
        int pack = 0;
        int level = 0;
    };

    void setReceived(std::vector<ReceivedPack> received);
    /// The file of a received pack. Empty for a bundled pack.
    QString pathOf(int pack) const;
    int packCount() const { return static_cast<int>(packs_.size()); }
    const Pack& pack(int index) const { return *packs_[index]; }
    Source source(Place place) const {
        return {pathOf(place.pack).isEmpty() ? Source::Kind::Level : Source::Kind::Opened,
                packs_[place.pack], place.level};
    }

    /// The best win of a level. Null until the level is won.
    const Win* best(Place place) const;
    bool isBegun(Place place) const;
    int starsIn(int pack) const;
    int winsIn(int pack) const;
    bool isWon(int pack) const;
    /// The first level that is not won, from this pack on and round again.
    std::optional<Place> whereToGoOn(int pack) const;

private:
    const ProgressBook& book_;
    std::vector<std::shared_ptr<const Pack>> packs_;
    std::vector<std::vector<std::string>> identities_;
    std::vector<ReceivedPack> received_;
};

} // namespace lightsout
