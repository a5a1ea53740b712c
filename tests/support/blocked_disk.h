#pragma once

#include "ui/storage/store.h"

#include <QDir>
#include <QFile>

namespace lightsout::test {

/// While it lives nothing can be saved, even by root: a file stands in place of the state folder.
class BlockedDisk {
public:
    BlockedDisk() {
        QDir().mkpath(folder_);
        // A save that is under way may make the folder again.
        while (!QDir().rename(folder_, aside_) || !QFile(folder_).open(QIODevice::WriteOnly)) {
            QDir(folder_).removeRecursively();
            QDir().rename(aside_, folder_);
        }
    }
    ~BlockedDisk() {
        QFile::remove(folder_);
        while (!QDir().rename(aside_, folder_))
            QDir(folder_).removeRecursively();
    }

private:
    QString folder_ = QDir::cleanPath(Store::dataPath({}));
    QString aside_ = folder_ + ".aside";
};

} // namespace lightsout::test
