#include "ui/storage/received_packs.h"

#include "core/formats/puzzle_file.h"
#include "ui/intake/files.h"
#include "ui/storage/store.h"

#include <QCryptographicHash>
#include <QDir>

namespace lightsout {
namespace {

QDir receivedFolder() {
    return Store::dataPath("packs");
}

} // namespace

bool isWorthListing(const Pack& pack) {
    const auto isNamed = [](const Puzzle& puzzle) { return !puzzle.caption.title.empty(); };
    return pack.puzzles.size() > 1 &&
           (!pack.title.empty() || std::ranges::any_of(pack.puzzles, isNamed));
}

std::optional<Error> keepReceivedPack(const Pack& pack) {
    const auto pathFor = [](const QByteArray& content) {
        const QByteArray digest = QCryptographicHash::hash(content, QCryptographicHash::Sha256);
        return receivedFolder().filePath(digest.left(10).toHex() + ".lightsout");
    };
    QByteArray identities; // earlier releases named the file after these
    for (const Puzzle& puzzle : pack.puzzles)
        identities += QByteArray::fromStdString(identityOf(puzzle));
    const QByteArray bytes = writePuzzleFile(pack);
    if (const Result<QByteArray> earlier = readFile(pathFor(identities));
        earlier && *earlier == bytes)
        return std::nullopt;
    receivedFolder().mkpath(".");
    return writeFile(pathFor(bytes), bytes);
}

QStringList receivedPackPaths() {
    QStringList paths;
    for (const QFileInfo& file :
         receivedFolder().entryInfoList({"*.lightsout"}, QDir::Files, QDir::Time | QDir::Reversed))
        paths << file.filePath();
    return paths;
}

std::vector<ReceivedPack> readReceivedPacks(const QStringList& paths) {
    std::vector<ReceivedPack> packs;
    for (const QString& path : paths) {
        const Result<QByteArray> bytes = readFile(path);
        if (Result<Pack> pack = bytes ? readPuzzleFile(*bytes) : bytes.error())
            packs.push_back({path, std::make_shared<const Pack>(std::move(*pack))});
    }
    return packs;
}

} // namespace lightsout
