#pragma once

#include <QString>

namespace lightsout {

/// The puzzle file that a draft came from or was last saved in, and what it held then.
struct DraftFile {
    QString path{};
    QString digest{}; // empty for a draft of an earlier release

    static DraftFile holding(const QByteArray& bytes, const QString& path);
    bool hasChanged() const;
};

} // namespace lightsout
