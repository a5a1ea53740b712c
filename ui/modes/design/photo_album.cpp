#include "ui/modes/design/photo_album.h"

#include "ui/intake/files.h"
#include "ui/intake/images.h"
#include "ui/storage/store.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QDir>

namespace lightsout {
namespace {

constexpr int longestSide = 3'072;
constexpr int jpegQuality = 92;

QDir album() {
    return Store::dataPath("photos");
}

QString nameFor(const Picture& picture) {
    return QCryptographicHash::hash(QByteArray::fromStdString(picture.encoded),
                                    QCryptographicHash::Sha256)
               .left(10)
               .toHex() +
           ".jpg";
}

} // namespace

Picture framePhoto(const Photo& photo, const Layout& board) {
    Picture picture = pictureFrom(photo.partFor(board));
    QImage kept = onCard(scaledDown(photo.image, longestSide));
    const double scale = 1.0 * kept.width() / photo.image.width();
    const QRectF frame = QTransform::fromScale(scale, scale).mapRect(photo.frame);
    kept.setText("frame", QString("%1 %2 %3 %4")
                              .arg(frame.x())
                              .arg(frame.y())
                              .arg(frame.width())
                              .arg(frame.height()));
    QBuffer buffer;
    kept.save(&buffer, "jpeg", jpegQuality);
    album().mkpath(".");
    writeFile(album().filePath(nameFor(picture)), buffer.data()); // if it fails, the picture serves
    return picture;
}

Photo photoBehind(const Picture& picture) {
    const QImage kept(album().filePath(nameFor(picture)));
    const QStringList numbers = kept.text("frame").split(' ');
    const QRectF frame(numbers.value(0).toDouble(), numbers.value(1).toDouble(),
                       numbers.value(2).toDouble(), numbers.value(3).toDouble());
    if (frame.intersects(kept.rect()))
        return {kept, frame & QRectF(kept.rect())};
    const QImage own = imageOf(picture);
    return {own, own.rect()};
}

void forgetPhotosNotIn(const Draft& draft) {
    QStringList unused = album().entryList({"*.jpg"}, QDir::Files);
    for (int index = 0; index < draft.count() && !unused.isEmpty(); ++index)
        unused.removeAll(nameFor(draft.at(index).picture));
    for (const QString& name : std::as_const(unused))
        album().remove(name);
}

} // namespace lightsout
