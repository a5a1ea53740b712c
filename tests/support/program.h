#pragma once

#include <QJsonObject>
#include <QStringList>

namespace lightsout::test {

/// One run of the real program, with no display.
struct Run {
    int status = -1;
    QByteArray out;
    QString error;

    explicit Run(const QStringList& arguments, const QByteArray& input = {});
    /// The arguments are split as a shell would, with double quotes.
    explicit Run(const char* commandLine, const QByteArray& input = {});

    QList<QJsonObject> answers() const;
    QJsonValue operator[](const char* key) const { return answers().value(0).value(key); }
    /// Rows joined by "/".
    QString rows(const char* key) const;
};

void writeTo(const QString& path, const QByteArray& bytes);
QByteArray contentOf(const QString& path);

} // namespace lightsout::test
