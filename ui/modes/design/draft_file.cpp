#include "ui/modes/design/draft_file.h"

#include "ui/intake/files.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace lightsout {

DraftFile DraftFile::holding(const QByteArray& bytes, const QString& path) {
    return {QFileInfo(path).absoluteFilePath(),
            QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex()};
}

bool DraftFile::hasChanged() const {
    if (!QFileInfo(path).isFile())
        return false;
    const Result<QByteArray> bytes = readFile(path);
    return !bytes || holding(*bytes, path).digest != digest;
}

} // namespace lightsout
