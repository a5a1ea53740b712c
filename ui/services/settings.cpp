#include "ui/services/settings.h"

#include <QFileInfo>
#include <QJsonArray>

namespace lightsout {
namespace {

constexpr int mostRecentFiles = 8;

} // namespace

Settings::Settings(Notices& notices)
    : store_(Store::configPath("settings.json"), [](const QJsonObject&) { return true; }, notices) {
    values_ = store_.load().value_or(QJsonObject());
    connect(&store_, &Store::saved, this, [this] { edits_ = {}; });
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
    store_.saveSoon([this](const std::optional<QJsonObject>& onDisk) {
        QJsonObject merged = onDisk.value_or(values_);
        for (const QString& key : edits_.keys())
            merged.insert(key, edits_.value(key));
        return merged;
    });
    emit changed();
}

} // namespace lightsout
