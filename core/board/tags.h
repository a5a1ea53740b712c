#pragma once

#include <map>
#include <vector>

namespace lightsout {

/// A player's notes that some tiles are pressed alike, and some the other way. A tag is the number
/// of a group, from 1, and is negative on the group's opposite side. 0 is no tag.
class Tags {
public:
    static constexpr int groups = 3;

    int at(int tile) const;
    int groupAt(int tile) const;
    const std::map<int, int>& byTile() const { return tags_; }
    std::vector<int> membersOf(int group) const;

    /// Tags a tile, or with 0 rubs its tag out. A tile that is in another group already links the
    /// two, so that whole group comes along and each member keeps its side of that tile.
    void put(int tile, int tag);

    bool operator==(const Tags&) const = default;

private:
    std::map<int, int> tags_;
};

} // namespace lightsout
