#include "ui/services/files.h"

#include "core/board/limits.h"
#include "core/formats/input.h"
#include "ui/services/wording.h"

#include <QFileInfo>
#include <QSaveFile>

namespace lightsout {

Result<QByteArray> readFile(const QString& path) {
    QFile file(path);
    const auto failure = [&](const QString& reason) {
        return Error(Fault::CannotRead, path.toStdString(), reason.toStdString());
    };
    if (QFileInfo(path).isDir())
        return failure(Text::tr("it is a folder"));
    if (!(path == "-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        return isWebAddress(path) ? Error(Fault::WebAddress, path.toStdString())
                                  : failure(file.errorString());

    constexpr qint64 chunk = limits::mebibyte;
    QByteArray bytes = file.read(chunk);
    const auto limit = static_cast<qint64>(beginsWithBareDigits(bytes) ? limits::digitRowBytes
                                                                       : limits::fileBytes);
    const Error tooLarge(Fault::TooManyBytes, limit / chunk);
    if (file.size() > limit)
        return tooLarge;
    bytes.reserve(file.size());
    for (QByteArray more = file.read(chunk); !more.isEmpty(); more = file.read(chunk)) {
        if (bytes.size() + more.size() > limit)
            return tooLarge;
        bytes += more;
    }
    if (file.error() != QFile::NoError)
        return failure(file.errorString());
    return bytes;
}

std::optional<Error> writeFile(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    // Qt 6.4 does not notice a failed flush within commit().
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() &&
        file.commit())
        return std::nullopt;
    return Error(Fault::CannotWrite, path.toStdString(), file.errorString().toStdString());
}

} // namespace lightsout
