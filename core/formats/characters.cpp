#include "core/formats/characters.h"

#include <QTextBoundaryFinder>

namespace lightsout {

int countCharacters(const QString& text) {
    QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, text);
    int count = 0;
    while (characters.toNextBoundary() > 0)
        ++count;
    return count;
}

QString cutToLength(const QString& text, int limit) {
    QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, text);
    qsizetype end = 0;
    qsizetype bytes = 0;
    for (int count = 0; count < limit && characters.toNextBoundary() > 0; ++count) {
        bytes += text.sliced(end, characters.position() - end).toUtf8().size();
        if (bytes > limit * bytesPerCharacter)
            break;
        end = characters.position();
    }
    return text.first(end);
}

std::optional<Error> checkLength(const char* key, const std::string& text, int limit) {
    const int mostBytes = limit * bytesPerCharacter;
    if (countCharacters(QString::fromStdString(text.substr(0, mostBytes))) > limit)
        return Error(Fault::TextTooLong, key, limit);
    if (std::ssize(text) > mostBytes)
        return Error(Fault::TextTooHeavy, key, mostBytes);
    return std::nullopt;
}

} // namespace lightsout
