#include "ui/services/level_packs.h"

#include "core/formats/puzzle_file.h"
#include "ui/services/files.h"

#include <QDir>

namespace lightsout {

std::vector<std::shared_ptr<const Pack>> loadLevelPacks() {
    std::vector<std::shared_ptr<const Pack>> packs;
    for (const QFileInfo& file : QDir(":/levels").entryInfoList(QDir::Files, QDir::Name))
        packs.push_back(std::make_shared<const Pack>(*readPuzzleFile(*readFile(file.filePath()))));
    return packs;
}

Source resumePack(Pack pack, const Progress& progress) {
    const auto open = std::ranges::find_if(pack.puzzles, [&](const Puzzle& puzzle) {
        return progress.stars(identityOf(puzzle)) == 0;
    });
    const int index =
        open == pack.puzzles.end() ? 0 : static_cast<int>(open - pack.puzzles.begin());
    return {Source::Kind::Opened, std::make_shared<const Pack>(std::move(pack)), index};
}

std::optional<Source> puzzleAfter(const Source& source) {
    if (source.index + 1 < source.count())
        return Source{source.kind, source.pack, source.index + 1};
    if (source.kind != Source::Kind::Level)
        return std::nullopt;
    const auto packs = loadLevelPacks();
    const auto own = std::ranges::find(packs, source.pack->title, &Pack::title);
    if (own == packs.end() || own + 1 == packs.end())
        return std::nullopt;
    return Source{source.kind, *(own + 1)};
}

} // namespace lightsout
