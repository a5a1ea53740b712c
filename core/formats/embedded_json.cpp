#include "core/formats/embedded_json.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace lightsout {

EmbeddedJson findJsonObject(QString text) {
    // Strip reply quoting. No line of JSON begins with ">", not even within a string.
    static const QRegularExpression quoting(R"(^[ \t]*+>[> \t]*+)",
                                            QRegularExpression::MultilineOption);
    static const QRegularExpression opening(R"(\{\s*+"[^"\n]*+"\s*+:)");
    text.remove(quoting);
    const qsizetype start = std::max<qsizetype>(0, text.indexOf(opening));
    const QString before = text.first(start);
    const QByteArray rest = QByteArray(before.count('\n'), '\n') + text.sliced(start).toUtf8();

    QJsonParseError parsing{};
    QJsonDocument::fromJson(rest, &parsing);
    const qsizetype end =
        parsing.error == QJsonParseError::GarbageAtEnd ? parsing.offset : rest.size();
    return {before, rest.first(end), QString::fromUtf8(rest.sliced(end))};
}

} // namespace lightsout
