#include "ui/storage/settings.h"

#include <QFileInfo>
#include <QJsonArray>

namespace lightsout {
namespace {

constexpr int mostRecentFiles = 8;

QJsonObject withEdits(QJsonObject values, const QJsonObject& edits) {
    for (const QString& key : edits.keys())
        values.insert(key, edits.value(key));
    return values;
}

} // namespace

Settings::Settings(Notices& notices)
    : store_(Store::configPath("settings.json"), notices, [this] { return snapshot(); }) {
    store_.load([this](const QJsonObject& json, PackKeeper& /*keeper*/) {
        values_ = json;
        return true;
    });
    connect(&store_, &Store::saved, this, [this] { editsBeingSaved_ = {}; });
}

QStringList Settings::recentFiles() const {
    return values_["recent"].toVariant().toStringList();
}

void Settings::addRecentFile(const QString& path) {
    QStringList files = recentFiles();
    files.prepend(QFileInfo(path).absoluteFilePath());
    files.removeDuplicates();
    insert("recent", QJsonArray::fromStringList(files.mid(0, mostRecentFiles)));
}

void Settings::insert(const QString& name, const QJsonValue& value) {
    if (values_.value(name) == value)
        return;
    values_.insert(name, value);
    edits_.insert(name, value);
    store_.saveSoon();
    emit changed();
}

StateFile::Writer Settings::snapshot() {
    editsBeingSaved_ = withEdits(editsBeingSaved_, std::exchange(edits_, {}));
    return [values = values_, edits = editsBeingSaved_](const std::optional<QJsonObject>& onDisk,
                                                        PackKeeper& /*keeper*/) {
        return withEdits(onDisk.value_or(values), edits);
    };
}

} // namespace lightsout
