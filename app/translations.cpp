#include "app/translations.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QStandardPaths>
#include <QTranslator>

namespace lightsout {
namespace {

void installFirst(const QString& catalogue, const QStringList& folders) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    for (const QString& folder : folders)
        if (translator->isEmpty() && translator->load(QLocale(), catalogue, "_", folder))
            QCoreApplication::installTranslator(translator);
}

} // namespace

void installTranslations() {
    installFirst("qtbase", {QLibraryInfo::path(QLibraryInfo::TranslationsPath)});
    installFirst("lightsout",
                 QStandardPaths::locateAll(QStandardPaths::AppDataLocation, "translations",
                                           QStandardPaths::LocateDirectory));
}

} // namespace lightsout
