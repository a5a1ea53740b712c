#pragma once

#include "ui/storage/progress_book.h"

#include <deque>
#include <set>

namespace lightsout {

/// The game in hand and the unfinished ones before it, as game.json keeps them. Their moves are in
/// the progress book.
class GameShelf {
public:
    struct Entry {
        Source source;
        std::string identity;
    };

    GameShelf(ProgressBook& book, Notices& notices);

    /// Nullopt until there has been a game.
    const std::optional<Entry>& current() const { return current_; }
    void setCurrent(const Entry& entry);

    bool hasPrevious() const { return !previous_.empty(); }
    Entry takePrevious();
    /// To the far end, going back passes through all the other games first.
    enum class End { Near, Far };
    void addPrevious(const Entry& entry, End end);

private:
    StateFile::Writer snapshot() const;

    ProgressBook& book_;
    std::optional<Entry> current_;
    std::deque<Entry> previous_;  // the latest last
    std::set<std::string> known_; // every game that this running copy has held
    Store store_;
};

} // namespace lightsout
