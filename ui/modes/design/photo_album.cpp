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

/// The path of the list, beside a photo, of the puzzle files that use it, one to a line.
QString listOfFilesFor(const QString& photo) {
    return album().filePath(photo + ".files");
}

QStringList filesUsing(const QString& photo) {
    const Result<QByteArray> list = readFile(listOfFilesFor(photo));
    QStringList paths = list ? QString::fromUtf8(*list).split('\n') : QStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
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

void keepPhotosFor(const Draft& draft, const QString& path) {
    for (int index = 0; index < draft.count(); ++index) {
        const QString photo = nameFor(draft.at(index).picture);
        if (!album().exists(photo))
            continue;
        QStringList paths = filesUsing(photo) << QFileInfo(path).absoluteFilePath();
        paths.removeDuplicates();
        writeFile(listOfFilesFor(photo), paths.join('\n').toUtf8());
    }
}

void forgetPhotosNotIn(const Draft& draft) {
    QStringList unused = album().entryList({"*.jpg"}, QDir::Files);
    for (int index = 0; index < draft.count() && !unused.isEmpty(); ++index)
        unused.removeAll(nameFor(draft.at(index).picture));
    for (const QString& name : std::as_const(unused)) {
        if (!filesUsing(name).isEmpty())
            continue;
        album().remove(name);
        QFile::remove(listOfFilesFor(name));
    }
}

} // namespace lightsout
