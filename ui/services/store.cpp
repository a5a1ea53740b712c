#include "ui/services/store.h"

#include "core/formats/saved_state.h"
#include "ui/services/files.h"

#include <QDir>
#include <QLockFile>
#include <QStandardPaths>

namespace lightsout {
namespace {

constexpr int delayMilliseconds = 300;
constexpr int lockMilliseconds = 250;
constexpr int staleLockMilliseconds = 3'000;

} // namespace

QString Store::dataPath(const QString& name) {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/lightsout/" +
           name;
}

QString Store::configPath(const QString& name) {
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/lightsout/" +
           name;
}

Store::Store(QString path, Check isIntact, Notices& notices)
    : path_(std::move(path)), isIntact_(std::move(isIntact)), notices_(notices) {
    timer_.setSingleShot(true);
    timer_.setInterval(delayMilliseconds);
    connect(&timer_, &QTimer::timeout, this, &Store::flush);
}

Store::~Store() {
    blockSignals(true);
    // A copy that was killed as it took the lock leaves one that only its age shows to be stale.
    for (int waited = 0; waited <= 2 * staleLockMilliseconds && pending_;
         waited += lockMilliseconds)
        flush();
}

std::optional<QJsonObject> Store::load() {
    if (untouchable_ || !QFile::exists(path_))
        return std::nullopt;
    const Result<QByteArray> bytes = readFile(path_);
    if (!bytes && bytes.error().fault == Fault::CannotRead) {
        untouchable_ = true;
        notices_.warnOnceAboutSaving(bytes.error());
        return std::nullopt;
    }
    const Result<QJsonObject> json = bytes ? stateFormat.read(*bytes) : bytes.error();
    if (json && isIntact_(*json))
        return *json;
    if (!json && json.error().fault == Fault::NewerVersion) {
        untouchable_ = true;
        notices_.warn(tr("“%1” is from a newer Lights Out. It is left as it is, so what you do now "
                         "is not saved there.")
                          .arg(path_));
    } else {
        setAside();
    }
    return std::nullopt;
}

void Store::saveSoon(Content content) {
    pending_ = std::move(content);
    if (!timer_.isActive())
        timer_.start();
}

void Store::flush() {
    if (!pending_)
        return;
    QDir().mkpath(QFileInfo(path_).absolutePath());
    QLockFile lock(path_ + ".lock");
    lock.setStaleLockTime(staleLockMilliseconds);
    if (!lock.tryLock(lockMilliseconds) && lock.error() == QLockFile::LockFailedError)
        return timer_.start();

    const Content content = std::exchange(pending_, {});
    const std::optional<QJsonObject> onDisk = load();
    if (untouchable_)
        return;
    const std::optional<Error> error = writeFile(path_, stateFormat.write(content(onDisk)));
    failed_ = error.has_value();
    if (error)
        notices_.warnOnceAboutSaving(*error);
    else
        emit saved();
}

void Store::setAside() {
    QString aside = path_ + ".damaged";
    for (int number = 2; QFile::exists(aside); ++number)
        aside = path_ + ".damaged-" + QString::number(number);
    untouchable_ = !QFile::rename(path_, aside);
    notices_.warn(
        untouchable_
            ? tr("“%1” is damaged. It is left as it is, so what you do now is not saved there.")
                  .arg(path_)
            : tr("A saved file was damaged. It has been set aside as “%1”.").arg(aside));
}

} // namespace lightsout
