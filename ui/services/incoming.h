#pragma once

#include "core/board/error.h"

#include <QImage>

class QMimeData;

namespace lightsout {

/// Something that was opened, pasted or dropped: an image, or bytes for the reader.
struct Incoming {
    QImage image{};
    QByteArray bytes{};
    QString path{};

    static Result<Incoming> fromFile(const QString& path);
    static Result<Incoming> fromMime(const QMimeData* data);
};

} // namespace lightsout
