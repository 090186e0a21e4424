#include "app/cli/Console.h"

#include "model/core/Error.h"
#include "model/system/ThisProcess.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <chrono>
#include <cstdio>

namespace netloupe::cli {
namespace {

void printDiagnostic(const QString& label, const QString& message)
{
    std::fflush(stdout);
    std::fprintf(stderr, "%s: %s\n", qUtf8Printable(label), qUtf8Printable(escapedText(message)));
}

/// On a terminal, East Asian letters take two columns and combining marks none.
qsizetype columnsOf(const QString& text)
{
    static const QRegularExpression wide(R"([\p{Hangul}\p{Han}\x{3000}-\x{30FF}\x{FF01}-\x{FF60}])");
    static const QRegularExpression unseen(R"(\p{Mn})");
    if (std::ranges::all_of(text, [](QChar letter) { return letter.unicode() < 0x300; }))
        return text.size();
    return text.toUcs4().size() + text.count(wide) - text.count(unseen);
}

} // namespace

QString escapedText(const QString& text)
{
    QString escaped;
    escaped.reserve(text.size());
    for (const QChar character : text) {
        if (character.category() != QChar::Other_Control)
            escaped += character;
        else if (character == '\n')
            escaped += "\\n";
        else
            escaped += "\\x" + QString::number(character.unicode(), 16).rightJustified(2, '0');
    }
    return escaped;
}

void printRaw(QByteArrayView text)
{
    if (!text.empty() && std::fwrite(text.data(), text.size(), 1, stdout) != 1)
        flushOutput();
}

void flushOutput()
{
    if (std::fflush(stdout) != 0 || std::ferror(stdout))
        fail(Tr::tr("The output cannot be written: %1."), qt_error_string());
}

void print(const QString& line)
{
    printRaw(escapedText(line).toUtf8() + '\n');
}

void printJson(const QJsonDocument& json)
{
    printRaw(json.toJson());
}

void printWarning(const QString& message)
{
    printDiagnostic(Tr::tr("warning"), message);
}

void printError(const QString& message)
{
    printDiagnostic(Tr::tr("error"), message);
}

void printTable(const std::vector<QStringList>& rows, const char* alignment, const QString& indent)
{
    // One long name should not push every other row off the screen.
    constexpr qsizetype widestColumn = 60;
    std::vector<qsizetype> widths(qstrlen(alignment));
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column)
            widths.at(column) = std::clamp(columnsOf(row[column]), widths[column], widestColumn);
    }
    for (const QStringList& row : rows) {
        QString line = indent;
        for (qsizetype column = 0; column < row.size(); ++column) {
            const QString& cell = row[column];
            const QString padding(std::max<qsizetype>(widths[column] - columnsOf(cell), 0), ' ');
            if (widths[column] > 0)
                line += (alignment[column] == 'r' ? padding + cell : cell + padding) + "  ";
        }
        while (line.endsWith(' '))
            line.chop(1);
        print(line);
    }
}

TerminalProgress::TerminalProgress()
{
    if (!isErrorOutputTerminal())
        return;
    using Clock = std::chrono::steady_clock;
    m_progress = Progress([this, quietUntil = Clock::now() + std::chrono::milliseconds(500)](double share) {
        const int percent = int(100 * share);
        if (Clock::now() > quietUntil && std::exchange(m_shown, percent) != percent)
            std::fprintf(stderr, "%3d%%\r", percent);
    });
}

TerminalProgress::~TerminalProgress()
{
    if (m_shown >= 0)
        std::fputs("    \r", stderr);
}

} // namespace netloupe::cli
