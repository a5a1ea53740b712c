#include "core/board/tags.h"

#include <cstdlib>

namespace lightsout {

int Tags::at(int tile) const {
    const auto found = tags_.find(tile);
    return found == tags_.end() ? 0 : found->second;
}

int Tags::groupAt(int tile) const {
    return std::abs(at(tile));
}

std::vector<int> Tags::membersOf(int group) const {
    std::vector<int> members;
    for (const auto& [tile, tag] : tags_)
        if (std::abs(tag) == group)
            members.push_back(tile);
    return members;
}

void Tags::put(int tile, int tag) {
    if (tag == 0) {
        tags_.erase(tile);
        return;
    }
    if (const int before = at(tile); std::abs(before) != std::abs(tag))
        for (const int member : membersOf(std::abs(before)))
            tags_[member] = at(member) == before ? tag : -tag;
    tags_[tile] = tag;
}

} // namespace lightsout
