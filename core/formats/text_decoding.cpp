#include "core/formats/text_decoding.h"

#include "core/board/limits.h"

#include <QStringDecoder>

namespace lightsout {
namespace {

QStringConverter::Encoding guessEncoding(const QByteArray& bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return *marked;
    // Without a BOM, UTF-16 shows by the zero byte that goes with each plain character.
    const qsizetype zero = bytes.left(64).indexOf('\0');
    if (zero < 0 || bytes.size() % 2 != 0)
        return QStringConverter::Utf8;
    return zero % 2 == 1 ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
}

} // namespace

QString decodeText(const QByteArray& bytes) {
    const QStringConverter::Encoding encoding = guessEncoding(bytes);
    QStringDecoder decoder(encoding, QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    if (decoder.hasError() && encoding == QStringConverter::Utf8)
        text = QString::fromLatin1(bytes);
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', '\n');
    while (text.endsWith(QChar(0x1a)) || text.endsWith(QChar(0))) // old end-of-file marks
        text.chop(1);
    return text;
}

std::optional<Error> checkNesting(QStringView text) {
    int depth = 0;
    bool quoted = false;
    for (qsizetype index = 0; index < text.size(); ++index) {
        const QChar character = text[index];
        if (character == '\\')
            ++index;
        else if (character == '"')
            quoted = !quoted;
        else if (!quoted && (character == '[' || character == '{'))
            ++depth;
        else if (!quoted && (character == ']' || character == '}'))
            depth = std::max(0, depth - 1);
        if (depth > limits::nesting)
            return Error(Fault::TooDeep, limits::nesting);
    }
    return std::nullopt;
}

} // namespace lightsout
