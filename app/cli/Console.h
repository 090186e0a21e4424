#pragma once

#include "model/core/Progress.h"

#include <QStringList>

#include <vector>

class QJsonDocument;

// Standard output and standard error. Control characters, which a file could use to steer the terminal,
// are written as escapes.
namespace netloupe::cli {

void print(const QString& line = {});
void printJson(const QJsonDocument& json);
/// Text that the program made itself, as it is.
void printRaw(QByteArrayView text);
void printWarning(const QString& message);
void printError(const QString& message);
/// Throws Error if the output could not be written.
void flushOutput();

/// `alignment` has `l` or `r` for each column.
void printTable(const std::vector<QStringList>& rows, const char* alignment, const QString& indent = {});

QString escapedText(const QString& text);

/// A percentage on standard error, once the work has taken a while and only on a terminal.
class TerminalProgress {
public:
    TerminalProgress();
    ~TerminalProgress();
    Q_DISABLE_COPY_MOVE(TerminalProgress)

    const Progress& progress() const { return m_progress; }

private:
    Progress m_progress;
    int m_shown = -1;
};

} // namespace netloupe::cli
