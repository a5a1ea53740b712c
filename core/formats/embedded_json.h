#pragma once

#include <QString>

namespace lightsout {

/// A JSON object that came in a code fence, a quoted reply or a chat.
struct EmbeddedJson {
    QString before;
    QByteArray object; // on the lines where it stood; if it is damaged, all the rest of the text
    QString after;
};

/// The first object in the text. If none begins anywhere, the whole text is a damaged one.
EmbeddedJson findJsonObject(QString text);

} // namespace lightsout
