#pragma once

#include <QString>

class QLineEdit;
class QPlainTextEdit;

/// The fields for a puzzle's words.
namespace lightsout {

/// It takes no more than a title may hold.
QLineEdit* makeTitleField(const QString& name);
QPlainTextEdit* makePassageField(const QString& name);

/// These emit nothing, and leave the caret alone if the text is there already.
void showText(QLineEdit* field, const std::string& text);
void showText(QPlainTextEdit* field, const std::string& text);

} // namespace lightsout
