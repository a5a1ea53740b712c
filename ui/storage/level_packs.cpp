#include "ui/storage/level_packs.h"

#include "core/formats/puzzle_file.h"
#include "ui/intake/files.h"

#include <QCoreApplication>
#include <QDir>

namespace lightsout {

namespace {

std::vector<std::shared_ptr<const Pack>> readLevelPacks() {
    std::vector<std::shared_ptr<const Pack>> packs;
    const auto translate = [](std::string& text) {
        text = QCoreApplication::translate("Levels", text.c_str()).toStdString();
    };
    for (const QFileInfo& file : QDir(":/levels").entryInfoList(QDir::Files, QDir::Name)) {
        Pack pack = *readPuzzleFile(*readFile(file.filePath()));
        translate(pack.title);
        translate(pack.description);
        for (Puzzle& puzzle : pack.puzzles) {
            translate(puzzle.caption.title);
            translate(puzzle.caption.message);
            translate(puzzle.caption.tip);
        }
        packs.push_back(std::make_shared<const Pack>(std::move(pack)));
    }
    return packs;
}

} // namespace

std::vector<std::shared_ptr<const Pack>> loadLevelPacks() {
    static const std::vector<std::shared_ptr<const Pack>> packs = readLevelPacks();
    return packs;
}

std::optional<Source> levelFor(const Puzzle& puzzle) {
    for (const auto& pack : loadLevelPacks())
        for (int index = 0; index < std::ssize(pack->puzzles); ++index)
            if (const Puzzle& level = pack->puzzles[index];
                level.start == puzzle.start && identityOf(level) == identityOf(puzzle))
                return Source{Source::Kind::Level, pack, index};
    return std::nullopt;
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
