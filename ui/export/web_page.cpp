#include "ui/export/web_page.h"

#include "core/board/limits.h"
#include "core/formats/puzzle_file.h"
#include "ui/export/drawings.h"
#include "ui/export/web_puzzle.h"
#include "ui/export/web_words.h"
#include "ui/intake/files.h"
#include "ui/intake/images.h"
#include "ui/words/language.h"
#include "ui/words/wording.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QJsonDocument>

namespace lightsout {
namespace {

constexpr qsizetype mostBytes = 1'000'000;
constexpr int leastPictureSide = 320;
constexpr int jpegQuality = 84;

QString bundledText(const QString& name) {
    return QString::fromUtf8(*readFile(":/web/" + name));
}

/// A puzzle's picture in Base64, as a PNG if it is a painting and else as a JPEG. It is cut to the
/// board as the painter cuts it.
QString encodedPictureOf(const Puzzle& puzzle, int side) {
    const QImage image = imageOf(puzzle.picture, side);
    QBuffer buffer;
    onCard(image.copy(partFor(image.size(), puzzle.rules.layout()).toRect()))
        .save(&buffer, isSharp(image) ? "png" : "jpeg", isSharp(image) ? -1 : jpegQuality);
    return QString::fromLatin1(buffer.data().toBase64());
}

/// The key of a puzzle's progress in the browser, where all pages from files may share one store.
QString giftId(Puzzle puzzle, const std::string& packTitle) {
    puzzle.caption.tipNeeds = TipNeed::Nothing; // a level keeps the key that it had without this
    return QCryptographicHash::hash(writePuzzleFile({.title = packTitle, .puzzles = {puzzle}}),
                                    QCryptographicHash::Sha256)
        .left(12)
        .toHex();
}

QByteArray filledPage(const QString& title, const QJsonObject& data) {
    QString script;
    for (const char* name : {"data.js", "play.js", "memory.js", "board.js", "viewport.js",
                             "lamps.js", "chains.js", "nudges.js", "table.js", "tools.js",
                             "taps.js", "keys.js", "path.js", "gift.js", "page.js"})
        script += bundledText(name);
    // Qt puts four bytes of length before what zlib wrote.
    const QByteArray packed = qCompress(QJsonDocument(data).toJson(QJsonDocument::Compact)).mid(4);
    const QString advice =
        Text::tr("This puzzle needs a web browser, and a preview in a mail or chat app cannot run "
                 "it. Save the file, and open it with a browser: look for “Open with” or “Share”. "
                 "If your phone offers none, open the file on a computer.");
    return bundledText("page.html")
        .arg(title.toHtmlEscaped(), advice.toHtmlEscaped(), bundledText("page.css"),
             QString::fromLatin1(packed.toBase64()), script, spokenLanguage())
        .toUtf8();
}

} // namespace

QByteArray webPageOf(const SolvedPack& pack) {
    WebArt art;
    QJsonArray puzzles;
    std::vector<const Puzzle*> pictured; // one puzzle for each distinct picture
    for (const SolvedPuzzle& solved : pack.puzzles) {
        const Puzzle& puzzle = solved.puzzle;
        QJsonObject json = webPuzzleOf(solved, pack.description, art);
        json.insert("id", giftId(puzzle, pack.title));
        if (!puzzle.picture.isEmpty()) {
            const auto same = std::ranges::find_if(pictured, [&](const Puzzle* other) {
                return other->picture == puzzle.picture &&
                       other->rules.layout().extent() == puzzle.rules.layout().extent();
            });
            json.insert("picture", static_cast<int>(same - pictured.begin()));
            if (same == pictured.end())
                pictured.push_back(&puzzle);
        }
        puzzles.append(json);
    }
    const QJsonObject marks = art.marks();
    QJsonObject data{
        {"title", titleOf(pack)},           {"marks", marks},       {"words", pageWords()},
        {"sprites", art.sprites()},         {"looks", art.looks()}, {"puzzles", puzzles},
        {"byCount", pageSentencesByCount()}};
    data.insert("dedication", QString::fromStdString(pack.greetings.dedication));
    data.insert("closing", QString::fromStdString(pack.greetings.closing));
    for (int side = limits::pictureSide;; side = side * 3 / 4) {
        QJsonArray pictures;
        for (const Puzzle* puzzle : pictured)
            pictures.append(encodedPictureOf(*puzzle, side));
        data.insert("pictures", pictures);
        QByteArray page = filledPage(titleOf(pack), data);
        if (page.size() < mostBytes || pictured.empty() || side * 3 / 4 < leastPictureSide)
            return page;
    }
}

} // namespace lightsout
