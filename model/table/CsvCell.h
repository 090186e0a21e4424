#pragma once

#include <QRegularExpression>

namespace netloupe {

/// Text from a file as a cell that a spreadsheet takes as text.
inline QString csvCell(QString text)
{
    static const QRegularExpression startsFormula("^[-=+@\t\r]");
    static const QRegularExpression needsQuotes("[\",;\t\r\n]");
    if (text.contains(startsFormula))
        text.prepend('\'');
    return text.contains(needsQuotes) ? '"' + text.replace('"', "\"\"") + '"' : text;
}

} // namespace netloupe
