#pragma once

#include "ui/export/drawings.h"
#include "ui/export/sheet.h"

// Every kind of file that a puzzle can be exported as, for the share dialog and `render` alike.
namespace lightsout {

struct ExportOptions {
    Subject subject = Subject::Board; ///< that an image shows
    Paper paper = Paper::A4;
    bool hasKey = true;
    std::optional<int> perPage{}; ///< for worksheets; without it, paper gets a handout
};

struct Export {
    QString ending;
    bool holdsPacks;     ///< and not only the first puzzle
    bool needsSolutions; ///< whatever the options
    QByteArray (*make)(const SolvedPack& pack, const ExportOptions& options);
};

/// The export for a file name's ending, such as "pdf". Null if there is none.
const Export* exportFor(const QString& ending);
/// The pages of the PDF, which a preview draws too. The pack must outlive the result.
Sheet::Content pagesOf(const SolvedPack& pack, const ExportOptions& options);

} // namespace lightsout
