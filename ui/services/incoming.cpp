#include "ui/services/incoming.h"

#include "ui/services/files.h"
#include "ui/services/images.h"

#include <QMimeData>
#include <QUrl>

namespace lightsout {

Result<Incoming> Incoming::fromBytes(const QByteArray& bytes, const QString& path) {
    if (!isImage(bytes))
        return Incoming{{}, bytes, path};
    const Result<LoadedImage> loaded = decodeImage(bytes);
    return loaded ? Result<Incoming>(Incoming{loaded->image, {}, path}) : loaded.error();
}

Result<Incoming> Incoming::fromFile(const QString& path) {
    const Result<QByteArray> bytes = readFile(path);
    return bytes ? fromBytes(*bytes, path) : bytes.error();
}

Result<Incoming> Incoming::fromMime(const QMimeData* data) {
    if (!data)
        return Error(Fault::NothingToPaste);
    if (data->hasUrls() && data->urls().value(0).isLocalFile())
        return fromFile(data->urls().constFirst().toLocalFile());
    // A spreadsheet offers its cells both as text and as a picture of them.
    const QString text = data->text();
    if (data->hasImage() && !text.contains('\t'))
        if (const auto image = qvariant_cast<QImage>(data->imageData()); !image.isNull())
            return Incoming{scaledDown(image, 4'096)};
    if (text.trimmed().isEmpty())
        return Error(Fault::NothingToPaste);
    return Incoming{{}, text.toUtf8()};
}

} // namespace lightsout
